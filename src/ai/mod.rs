//! The opponents. Each is handed a [`Position`](crate::game::Position) and nothing else of the
//! enemy, so none can peek. docs/ai.md explains the methods.

mod admiral;
mod arrays;
mod captain;
mod count;
mod field;
mod hiding;
mod learning;
mod level;
mod opponent;
mod placements;
mod quick;
mod regions;
pub mod review;
mod sailor;

pub use count::{Count, count};
pub use learning::{Habit, LESSONS_KEPT, noticed};
pub use level::{Level, LevelError};
pub use opponent::Opponent;
pub use quick::{hide, quick_shot};
