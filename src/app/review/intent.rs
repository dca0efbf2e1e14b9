//! What a player can do in a review.

use battaglia_navale::game::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewIntent {
    /// Shows a challenge that the viewer has not played yet.
    Spoil,
    /// Shows the shot of this index, with its map. One past the last is the end of the game.
    Step(usize),
    /// Starts or stops the game playing itself back.
    Play(bool),
    ShowSide(Side),
    /// Whether every square has its figure, or only those that matter.
    AllFigures(bool),
    /// Whether the Admiral's shots are shown on its own map, or on the plain count.
    AdmiralsMap(bool),
    /// Tries again from before the shot of this index.
    Practise(usize),
}
