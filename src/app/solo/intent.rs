//! What a player can ask of solo play.

use battaglia_navale::ai::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoloIntent {
    /// From a result. Should another tab have begun a game meanwhile, the sheet asks first.
    NewGame(Level),
    /// Whether the Admiral studies the player's fleets.
    Learning(bool),
}
