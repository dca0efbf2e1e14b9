//! What a room shows: its lobby, its talk, its tables, and a match's result card.

mod card;
pub mod lobby;
pub mod models;
pub(super) mod offers;
pub mod questions;
mod seen_match;
pub(super) mod tables;
pub mod talk;
pub mod terms;
pub(super) mod tournament;
