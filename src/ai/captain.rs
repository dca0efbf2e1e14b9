//! The probability map: every way each ship could lie votes for the squares it covers.
//!
//! Daily challenges replay these shots, so no choice made here may ever change.

use super::arrays::BySquare;
use crate::game::{Dice, Position, Square};

/// How many times more a placement counts for each hit that it explains.
const HIT_WEIGHT: u64 = 50;
/// Until a hit, so many first shots may stray from the best square, so that no two games open
/// alike…
const OPENING_SHOTS: u32 = 3;
/// …to any square that has this percentage of its votes.
const OPENING_PERCENT: u64 = 90;

pub(super) fn shot(position: &Position, dice: &mut Dice) -> Option<Square> {
    let votes = votes(position);
    let unknown = position.unknown();
    let most_votes = unknown.iter().map(|square| votes[square]).max()?;
    let shots_fired = (!unknown).len();
    let is_opening = shots_fired < OPENING_SHOTS && position.hits().is_empty();
    let percent = if is_opening { OPENING_PERCENT } else { 100 };
    let has_enough = |&square: &Square| votes[square] * 100 >= most_votes * percent;
    dice.pick(unknown.iter().filter(has_enough))
}

fn votes(position: &Position) -> BySquare<u64> {
    let mut votes = BySquare::filled(0);
    for ship in position.afloat() {
        for placement in position.placements(ship) {
            let explained = placement.squares() & position.hits();
            votes.add_under(placement, HIT_WEIGHT.pow(explained.len()));
        }
    }
    votes
}
