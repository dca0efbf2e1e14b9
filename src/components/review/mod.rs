//! The review: the verdict, one board, a slider, and what there is to say.

mod analysis;
mod screen;

pub use screen::Review;
