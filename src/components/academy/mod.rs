//! The Academy: its first page, a position to fire in, and the end of a drill.

mod chart;
mod exercise;
mod home;
mod insignia;

pub use exercise::{DrillEnd, Exercise};
pub use home::Home;
