//! The whole page as a state machine: `update(event) -> effects`, and a view drawn from the state.
//!
//! Time and randomness come in as arguments, and nothing here knows of a browser. [`App`] holds the
//! features and routes to them. docs/architecture.md has the map.

// The features. None imports another.
pub mod academy;
pub mod by_link;
pub mod daily;
pub mod friends;
pub mod new_game;
pub mod record;
pub mod review;
pub mod settings;
pub mod solo;
pub mod two_here;

// What features are built from.
mod clock;
mod context;
mod counts;
mod drill;
mod effect;
mod formats;
pub mod house_rules;
mod intent;
mod job;
mod launch;
mod league;
mod notices;
mod par;
mod parts;
mod place;
pub mod player;
mod server;
mod sheet;
mod shooting;
mod store;
pub mod table;
mod weighing;
pub mod widgets;

// What holds them together.
mod bookmark;
mod event;
mod links;
pub mod page;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod thinker;
mod thinking;
mod update;
mod view;

pub use clock::Clock;
pub use effect::{Alarm, Blow, Cue, Effect, Scope, Source};
pub use event::Event;
pub use formats::backup::LARGEST_BACKUP;
pub use formats::settings::Theme;
pub use friends::{FriendsCode, friends_code};
pub use intent::Intent;
pub use job::{Done, Job};
pub use launch::{Address, Device, Launch, Site};
pub use notices::Notice;
pub use parts::Part;
pub use server::Finding;
pub use sheet::Sheet;
pub use state::{App, ScreensCode, screens_code};
pub use store::{Persistence, Written};
pub use thinker::Thinker;
