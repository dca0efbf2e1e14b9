//! The opponents. Each is handed a [`Position`](crate::game::Position) and nothing else of the enemy, so none can peek.

mod captain;
mod level;
mod opponent;
mod sailor;

pub use level::{Level, LevelError};
pub use opponent::Opponent;
