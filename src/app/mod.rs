//! The whole page as a state machine: `update(state, event) -> effects`, and a view model drawn from the state.
//!
//! Time and randomness come in as arguments, and nothing here knows of a browser.

mod address;
mod bout;
mod clock;
mod daily;
mod event;
mod formats;
mod friends;
mod job;
mod keeping;
mod learning;
mod lease;
mod news;
mod placing;
mod play;
mod record;
mod review;
mod session;
mod settings;
mod state;
mod streak;
#[cfg(test)]
#[path = "../../tests/scenarios/mod.rs"]
mod tests;
mod update;
pub mod view;

pub use address::{Address, Sheet, Tab};
pub use clock::Clock;
pub use event::{Cue, Effect, Event, Intent, Launch, Site};
pub use formats::backup::LARGEST_BACKUP;
pub use job::{Done, Job, Thinker};
pub use settings::Theme;
pub use state::App;
