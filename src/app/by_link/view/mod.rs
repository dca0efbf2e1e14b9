//! The list of games by link, the page of a letter, and the tables.

pub(super) mod list;
pub mod models;
pub(super) mod pages;
mod scores;
pub(super) mod sharing;
pub(super) mod tables;
