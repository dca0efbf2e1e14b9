//! What a room shows: its sheet, its tables, and a match's result card.

mod card;
pub mod models;
mod seen_match;
pub(super) mod sheet;
pub(super) mod tables;
