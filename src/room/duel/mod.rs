//! Matches and their proofs. A match is a matter between its two players, which anyone can check.

mod clock;
pub mod commitment;
pub mod event;
mod header;
mod matches;
mod plausible;
mod referee;
pub mod release_1;
mod state;
mod verdict;

pub use event::{Progress, Rivalry, SignedEvent};
pub use header::{Header, MatchId, Occasion};
pub use matches::{LastWords, Matches};
pub use state::{Duel, Transcript};
pub use verdict::{Cheat, Outcome};
