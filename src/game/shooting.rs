//! The rules of one shot.

use super::{Ship, Square, Squares, Vessel};

/// Why a shot or its answer is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The square was fired at before.
    #[error("{0} was already fired at")]
    Repeated(Square),
    /// It is the other side's turn.
    #[error("a shot out of turn")]
    OutOfTurn,
    /// The fleet fired at is already sunk.
    #[error("the game is over")]
    Over,
    /// The ship said to be sunk was sunk before, or this shot is not the one that completes it.
    #[error("the {0:?} cannot have been sunk by this shot")]
    FalseSinking(Ship),
    /// The same fault in a [`Chart`](super::Chart), whose ships are vessels.
    #[error("the {} cannot have been sunk by this shot", .0.class())]
    FalseWreck(Vessel),
    /// The square is water that was marked for free round a wreck.
    #[error("{0} is known to be water")]
    Marked(Square),
    /// The square lies outside the grid of these rules.
    #[error("{0} is not on the grid")]
    OffGrid(Square),
    /// A shot is said to have hit where the earlier shots of its volley left no room for a ship.
    #[error("there can be no ship on {0}")]
    FalseHit(Square),
    /// The volley names too few squares, or too many.
    #[error("a volley of {found} shots, where the rules ask for {expected}")]
    VolleySize {
        /// How many the rules ask for.
        expected: usize,
        /// How many it names.
        found: usize,
    },
}

/// A shot needs a ship afloat to look for, and a square that is still `unknown`.
pub(super) fn check_aim(
    square: Square,
    unknown: Squares,
    ships_afloat: usize,
) -> Result<(), ShotError> {
    if ships_afloat == 0 {
        return Err(ShotError::Over);
    }
    if !unknown.contains(square) {
        return Err(ShotError::Repeated(square));
    }
    Ok(())
}

/// Whether a shot at `square` sinks `ship`: it must be the ship's only square that is not among the
/// `hits`. This both answers a shot and tests an answer that was given elsewhere.
pub(super) fn sinks(square: Square, ship: Squares, hits: Squares) -> bool {
    ship - hits == Squares::from(square)
}
