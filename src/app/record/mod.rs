//! The player's record: finished games, what they add up to, and carrying them to another browser.

mod besides_games;
mod import;
pub mod intent;
mod state;
mod totals;
pub mod view;

pub use state::Record;
