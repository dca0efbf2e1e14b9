use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A day of the calendar in the years 1 to 9999. It has no time and no zone, so no clock change can
/// move it.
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
        let month = time::Month::January.nth_next(month - 1);
        match time::Date::from_calendar_date(year as i32, month, day) {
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
        let day_number = self.0.to_julian_day().checked_add(days)?;
        let date = time::Date::from_julian_day(day_number).ok()?;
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
        let mut parts = text.split('-');
        let year = number(parts.next(), 4)?;
        let month = number(parts.next(), 2)?;
        let day = number(parts.next(), 2)?;
        if parts.next().is_some() {
            return Err(DateError);
        }
        Date::new(year, month, day).ok_or(DateError)
    }
}

/// One part of a date, which must be exactly so many `digits`.
fn number<T: FromStr>(part: Option<&str>, digits: usize) -> Result<T, DateError> {
    let part = part.ok_or(DateError)?;
    // `parse` alone would take a sign.
    if part.len() != digits || !part.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DateError);
    }
    part.parse().map_err(|_| DateError)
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
