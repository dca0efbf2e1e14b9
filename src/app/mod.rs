//! The whole page as a state machine: `update(state, event) -> effects`, and a view model drawn from the state.
//!
//! Time and randomness come in as arguments, and nothing here knows of a browser.

mod address;
mod archiving;
mod arranging;
mod bout;
mod clock;
mod daily;
mod erasing;
mod event;
mod formats;
mod friends;
mod job;
mod keeping;
mod learning;
mod lease;
mod links;
mod news;
mod notice;
mod parts;
mod placing;
mod play;
mod record;
mod review;
mod session;
mod settings;
mod shelf;
mod state;
mod streak;
#[cfg(test)]
mod tests;
mod transfer;
mod update;
pub mod view;

pub use address::{Address, Sheet, Tab};
pub use archiving::Persistence;
pub use clock::Clock;
pub use event::{Cue, Device, Effect, Event, Intent, Launch, Site, Source, Written};
pub use formats::backup::LARGEST_BACKUP;
pub use job::{Done, Job, Thinker};
pub use parts::{Part, friends_code};
pub use record::Scope;
pub use settings::Theme;
pub use state::App;
