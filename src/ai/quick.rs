//! What the AI can do without the count, the learning or the Admiral's aim. Nothing here may call
//! those, so that a program which needs only this is linked without them.

use super::{Level, captain, hiding, sailor};
use crate::game::{Dice, Fleet, Position, Square};

/// The shot that [`Opponent::shot`](super::Opponent::shot) gives for the Sailor and the Captain.
/// There is none for the Admiral, or if the position is finished or impossible.
pub fn quick_shot(level: Level, position: &Position, dice: &mut Dice) -> Option<Square> {
    if !has_a_shot(position) {
        return None;
    }
    match level {
        Level::Sailor => sailor::shot(position, dice),
        Level::Captain => captain::shot(position, dice),
        Level::Admiral => None,
    }
}

/// Where a level hides its ships: the fleet that [`Opponent::place`](super::Opponent::place) gives.
pub fn hide(level: Level, dice: &mut Dice) -> Fleet {
    match level {
        Level::Sailor | Level::Captain => Fleet::random(dice),
        Level::Admiral => hiding::fleet(dice),
    }
}

/// Whether a ship is left to find, and some fleet agrees with the answers so far.
pub(super) fn has_a_shot(position: &Position) -> bool {
    !position.is_finished() && position.is_possible()
}
