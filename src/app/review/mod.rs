//! Stepping through a finished game, while the worker fills in what could be known at each shot.

mod frames;
pub mod intent;
mod practice;
mod state;
pub mod view;

pub use state::Review;
