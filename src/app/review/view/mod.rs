//! A review on the screen: the verdict, one board, and beside it the analysis or the practice.

mod analysis;
mod practice;
mod screen;
mod stepper;
mod verdict;

pub use analysis::*;
pub use screen::{Panel, ReviewScreen, ReviewView};
pub use verdict::Verdict;
