//! The daily challenge: a day's hunt, the calendar, the streak and the league.

mod attempt;
mod comparison;
mod days;
pub mod intent;
mod receiving;
mod standings;
mod state;
mod streak;
mod summary;
pub mod view;

pub use days::{keep_recent_results, offer_yesterday, recent_results, tidy_results};
pub use receiving::receive_result;
pub use state::{Daily, NotOpen};
pub use streak::awaits_today;
