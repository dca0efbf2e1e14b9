//! A challenge's table and result card, and the calendar.

mod calendar;
mod card;
mod screen;

pub use calendar::{CalendarDay, CalendarView, DayState, MonthView, streak_tiles};
pub use card::*;
pub use screen::{DailyScreen, resign_question};
