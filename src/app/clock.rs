use battaglia_navale::game::{Challenge, Date};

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

/// The date on the wall calendar at a moment, in a zone so many minutes ahead of UTC.
pub fn local_date(utc_ms: u64, offset: i16) -> Date {
    let days = local_ms(utc_ms, offset).div_euclid(DAY_MS);
    i32::try_from(days)
        .ok()
        .and_then(|days| EPOCH.plus(days))
        .unwrap_or(Challenge::FIRST)
}

fn local_ms(utc_ms: u64, offset: i16) -> i64 {
    (utc_ms as i64).saturating_add(i64::from(offset) * MINUTE_MS)
}

impl Clock {
    pub fn today(self) -> Date {
        local_date(self.utc_ms, self.offset)
    }

    pub fn minutes_to_midnight(self) -> u32 {
        let on_the_wall = DAY_MS - local_ms(self.utc_ms, self.offset).rem_euclid(DAY_MS);
        ((on_the_wall + MINUTE_MS - 1) / MINUTE_MS + i64::from(self.offset - self.midnight_offset))
            .max(1) as u32
    }
}
