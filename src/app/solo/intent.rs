//! What a player can ask of solo play.

use battaglia_navale::ai::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoloIntent {
    NewGame(Level),
    /// Whether the Admiral studies the player's fleets.
    Learning(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoloQuestion {
    /// The game under way would be lost.
    NewGame(Level),
    /// The Admiral would forget its lessons.
    Forget,
}
