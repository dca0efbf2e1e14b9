//! The friends protocol: invitations, seats, commitments and resuming. See docs/friends.md.
//!
//! There is no I/O here. A [`Room`] takes [`Input`]s and the passing of time, and gives back [`Output`]s
//! and [`News`].

mod chat;
mod commitment;
mod duel;
mod event;
mod guest;
mod host;
mod identity;
mod invitation;
mod io;
mod link;
mod lobby;
mod news;
mod referee;
mod rendezvous;
mod saved;
mod signal;
mod state;
#[cfg(test)]
mod tests;
mod wire;

pub use chat::LONGEST_LINE;
pub use duel::Duel;
pub use identity::Key;
pub use invitation::{Invitation, InvitationError};
pub use io::{Input, LinkId, Output, ServerLoss};
pub use lobby::{CAPACITY, LONGEST_NAME, Member, Solo, clean, clean_name};
pub use news::News;
pub use referee::{Cheat, Outcome};
pub use rendezvous::Connection;
pub use saved::Saved;
pub use state::Room;
