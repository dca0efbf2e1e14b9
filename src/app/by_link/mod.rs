//! A whole game in three links, with no server and nobody online at once.
//!
//! It is downloaded with the screens part. The rest of the page reaches it through [`ByLinkPart`]
//! alone, which is what lets the build leave it out of the first download.

mod arrival;
mod game;
mod held;
pub mod intent;
mod part;
mod seating;
mod state;
pub mod view;

pub use crate::app::formats::letter::LONGEST_MESSAGE;
pub use part::ByLinkPart;
pub use state::load;
