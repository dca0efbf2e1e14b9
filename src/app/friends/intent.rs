//! What a player can do in a room, besides playing at its table.

use crate::room::{Invitation, Key};

#[derive(Clone, Debug, PartialEq)]
pub enum FriendsIntent {
    /// A guest offers to play the next match, or either player asks for a rematch.
    Ready(bool),
    StartMatch(Key),
    BackToSolo,
    Say(String),
    Rename(String),
    /// Takes the room over from another tab.
    PlayHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsQuestion {
    Resign,
    /// The match would end with no winner.
    CallOff,
    Leave,
    /// Another room's link was opened in mid-match.
    ChangeRoom(Invitation),
}
