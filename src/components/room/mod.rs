//! A room: its lobby, its tournament, its talk, and a match's result.

mod lobby;
mod qr;
mod result;
mod rows;
mod talk;
mod tournament;

pub use lobby::{lobby, lobby_screen};
pub use result::result;
pub use talk::Talk;
