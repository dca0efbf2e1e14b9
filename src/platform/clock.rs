use crate::app::Clock;
use js_sys::Date;

pub fn now() -> Clock {
    let now = Date::new_0();
    let midnight = Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    let offset = |date: &Date| -date.get_timezone_offset() as i16;
    Clock {
        utc_ms: now.get_time() as u64,
        offset: offset(&now),
        midnight_offset: offset(&midnight),
    }
}
