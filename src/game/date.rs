use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A day of the calendar in the years 1 to 9999. It has no time and no zone, so no clock change can move it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

/// A text that is no date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date of the calendar, written as YYYY-MM-DD")]
pub struct DateError;

impl Date {
    /// The date, if the calendar has it. January is month 1.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        if year < 1 || month < 1 || month > 12 {
            return None;
        }
        match time::Date::from_calendar_date(
            year as i32,
            time::Month::December.nth_next(month),
            day,
        ) {
            Ok(date) => Some(Date(date)),
            Err(_) => None,
        }
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.0.year() as u16
    }

    /// The month, from 1.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// The day of the week, with Monday as 0.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// The date so many days later, or earlier if `days` is negative.
    pub fn plus(self, days: i32) -> Option<Date> {
        let date = time::Date::from_julian_day(self.0.to_julian_day().checked_add(days)?).ok()?;
        (date.year() >= 1).then_some(Date(date))
    }

    /// How many days this date is after `earlier`.
    pub fn days_since(self, earlier: Date) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:04}-{:02}-{:02}",
            self.year(),
            self.month(),
            self.day()
        )
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        let expected = |(at, byte): (usize, u8)| {
            if at == 4 || at == 7 {
                byte == b'-'
            } else {
                byte.is_ascii_digit()
            }
        };
        if text.len() != 10 || !text.bytes().enumerate().all(expected) {
            return Err(DateError);
        }
        match (text[..4].parse(), text[5..7].parse(), text[8..].parse()) {
            (Ok(year), Ok(month), Ok(day)) => Date::new(year, month, day).ok_or(DateError),
            _ => Err(DateError),
        }
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Date, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
