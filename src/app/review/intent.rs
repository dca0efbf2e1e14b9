//! What a player can do in a review.

use battaglia_navale::game::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewIntent {
    /// Shows a challenge that the viewer has not played yet.
    Spoil,
    /// Shows the shot of this index. One past the last is the end of the game.
    Step(usize),
    ShowSide(Side),
    /// Whether the Admiral's shots are shown on its own map, or on the plain count.
    AdmiralsMap(bool),
    /// Tries again from before the shot of this index.
    Practise(usize),
}
