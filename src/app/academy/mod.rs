//! The Academy: puzzles with no luck in them, drills, and the player's rank. See docs/academy.md.
//!
//! It comes with the screens part, so the rest of the page knows it only as [`AcademyPart`].

mod assessor;
mod drilling;
mod exercises;
pub mod intent;
mod mistakes;
mod net;
mod part;
mod rank;
mod recent;
mod solving;
mod state;
mod stock;
pub mod view;

pub use part::AcademyPart;
pub use state::load;
