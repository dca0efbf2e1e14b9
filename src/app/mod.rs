//! The whole page as a state machine: `update(state, event) -> effects`, and a view model drawn from the state.
//!
//! Time and randomness come in as arguments, and nothing here knows of a browser.

mod address;
mod archiving;
mod arranging;
mod bout;
mod clock;
mod context;
mod daily;
mod effect;
mod erasing;
mod event;
mod formats;
mod friends;
mod intent;
mod job;
mod keeping;
mod learning;
mod lease;
mod links;
mod news;
mod notice;
mod notices;
mod parts;
mod placing;
mod play;
mod record;
mod review;
mod session;
mod settings;
mod state;
mod store;
mod streak;
#[cfg(test)]
mod tests;
mod transfer;
mod update;
pub mod view;
mod widgets;

pub use address::{Address, Sheet, Tab};
pub use clock::Clock;
pub use effect::{Alarm, Cue, Effect, Scope, Source};
pub use event::{Device, Event, Launch, Persistence, Site, Written};
pub use formats::backup::LARGEST_BACKUP;
pub use intent::Intent;
pub use job::{Done, Job, Thinker};
pub use parts::{Part, friends_code};
pub use settings::Theme;
pub use state::App;
