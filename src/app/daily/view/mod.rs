//! A challenge's hunt and its result, the calendar, and the league.

mod calendar;
mod league_table;
mod pars;
mod result;
mod rival;
mod screen;
mod week;

pub use calendar::{CalendarDay, CalendarView, DayState, MonthView, streak_tiles};
pub use league_table::{LeagueRow, LeagueSheet, LeagueTable};
pub use result::DailyResult;
pub use rival::{ComparedGame, RivalView};
pub use screen::{DailyScreen, resign_question};
pub use week::{WeekDay, WeekView};
