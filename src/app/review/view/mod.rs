//! A review on the screen: one board, and beside it the analysis or the practice.

mod analysis;
mod screen;

pub use analysis::*;
pub use screen::{Panel, ReviewScreen, ReviewView, Stepper};
