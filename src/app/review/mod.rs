//! Stepping through a finished game, while the worker fills in what could be known at each shot.

mod admirals_map;
pub mod intent;
mod moments;
mod practice;
mod state;
pub mod view;

pub use state::{Review, SavedPlace};
