//! What a room has on screen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomScreen {
    /// The room before it is still being left.
    Entering,
    /// Another tab holds the room.
    Elsewhere,
    /// A guest's first moments, before it is known what there is to see.
    Connecting,
    Lobby,
    /// Someone else's solo game.
    Watching,
    /// The player's own, or one that they watch.
    Match,
}
