//! The time, and the device's time zone.

use crate::app::Clock;
use js_sys::Date;

pub fn now() -> Clock {
    let now = Date::new_0();
    Clock {
        utc_ms: now.get_time() as u64,
        offset: minutes_ahead_of_utc(&now),
        midnight_offset: minutes_ahead_of_utc(&next_midnight(&now)),
    }
}

/// JavaScript carries a day past the month's end over into the next month.
fn next_midnight(now: &Date) -> Date {
    let month = now.get_month() as i32;
    let tomorrow = now.get_date() as i32 + 1;
    Date::new_with_year_month_day(now.get_full_year(), month, tomorrow)
}

/// JavaScript counts the minutes behind.
fn minutes_ahead_of_utc(moment: &Date) -> i16 {
    -moment.get_timezone_offset() as i16
}
