//! The Academy on the screen: its first page, a puzzle, and a drill.

pub(super) mod drill;
pub(super) mod home;
pub mod models;
pub(super) mod puzzle;
mod rank;
mod shared;

pub(super) use rank::name as rank_name;
pub(super) use shared::waiting;
