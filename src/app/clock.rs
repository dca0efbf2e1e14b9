//! Time as the page knows it. It is always handed in, and never read.

use battaglia_navale::game::{Challenge, Date};
use serde::{Deserialize, Serialize};

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
const EPOCH: Date = Date::new(1970, 1, 1).expect("a date of the calendar");

/// The moment of an event, and where on Earth it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub utc_ms: u64,
    /// Local time less UTC, in minutes.
    pub offset: i16,
    /// The same at the coming midnight, by when the clocks may have changed.
    pub midnight_offset: i16,
}

/// When something happened, and in which zone. It is stored as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u64, i16)", into = "(u64, i16)")]
pub struct Timestamp {
    pub utc_ms: u64,
    /// Local time less UTC, in minutes.
    pub offset: i16,
}

impl Clock {
    pub fn now(self) -> Timestamp {
        Timestamp {
            utc_ms: self.utc_ms,
            offset: self.offset,
        }
    }

    pub fn today(self) -> Date {
        self.now().date()
    }

    /// Rounded up, so that it is never 0.
    pub fn minutes_to_midnight(self) -> u32 {
        let ms_on_the_wall = DAY_MS - self.now().local_ms().rem_euclid(DAY_MS);
        let minutes_on_the_wall = (ms_on_the_wall + MINUTE_MS - 1) / MINUTE_MS;
        let clock_change = i64::from(self.midnight_offset - self.offset);
        (minutes_on_the_wall - clock_change).max(1) as u32
    }
}

impl Timestamp {
    /// The date on the wall calendar. A time beyond the calendar counts as the first challenge's.
    pub fn date(self) -> Date {
        let days = i32::try_from(self.local_ms().div_euclid(DAY_MS)).ok();
        days.and_then(|days| EPOCH.plus(days))
            .unwrap_or(Challenge::FIRST)
    }

    fn local_ms(self) -> i64 {
        (self.utc_ms as i64).saturating_add(i64::from(self.offset) * MINUTE_MS)
    }
}

impl From<(u64, i16)> for Timestamp {
    fn from((utc_ms, offset): (u64, i16)) -> Timestamp {
        Timestamp { utc_ms, offset }
    }
}

impl From<Timestamp> for (u64, i16) {
    fn from(time: Timestamp) -> (u64, i16) {
        (time.utc_ms, time.offset)
    }
}
