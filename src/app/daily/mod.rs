//! The daily challenge: a day's game, its number to beat, the calendar and the streak.

mod days;
pub mod intent;
mod state;
mod streak;
mod summary;
pub mod view;

pub use days::{keep_recent_results, offer_yesterday, recent_results, tidy_results};
pub use state::{Daily, NotOpen};
