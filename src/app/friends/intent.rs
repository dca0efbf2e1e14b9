//! What a player can do in a room, besides playing at its table.

use crate::room::{Action, Invitation, Key};

#[derive(Clone, Debug, PartialEq)]
pub enum FriendsIntent {
    Act(Action),
    WatchSolo(Key),
    /// Stops watching, or leaves a result.
    ToLobby,
    Say(String),
    /// Opens or closes the chat, where the screen has no room to show it always.
    ShowChat(bool),
    ShowQr(bool),
    /// Takes the room over from another tab.
    PlayHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsQuestion {
    Resign,
    /// The match would end with no winner.
    CallOff,
    StartTournament,
    LeaveTournament,
    Leave,
    /// Another room's link was opened in mid-match.
    ChangeRoom(Invitation),
}
