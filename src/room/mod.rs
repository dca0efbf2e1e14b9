//! The friends protocol. See docs/friends.md.
//!
//! There is no I/O here. A [`Room`] takes its person's [`Action`]s and the network's [`Input`]s,
//! time among them. After each, its owner stores [`Room::take_save`], only then carries out
//! [`Room::take_outputs`], and shows [`Room::take_news`].
//!
//! The room itself only routes between four parts, which own their state: `meeting` opens the links,
//! `wire` speaks on them, `lobby` knows the people, and `duel` plays and proves the matches.

mod action;
mod allowance;
mod duel;
mod identity;
mod invitation;
mod io;
mod kept;
mod lobby;
mod meeting;
mod news;
mod saved;
mod saved_v1;
mod state;
mod statement;
mod terms;
#[cfg(test)]
mod tests;
mod wire;

pub use action::Action;
pub use duel::{Cheat, Duel, MatchId, Occasion, Outcome};
pub use identity::Key;
pub use invitation::{Invitation, InvitationError};
pub use io::{Input, LinkId, Output, ServerLoss};
pub use lobby::tournament::{Decision, Pairing, Standing, Tournament};
pub use lobby::{LONGEST_LINE, Offer, Profile, Reaction, Seating, Solo};
pub use meeting::{Connection, Version};
pub use news::News;
pub use saved::Saved;
pub use saved_v1::SavedV1;
pub use state::Room;
pub use terms::{Pace, Terms};
