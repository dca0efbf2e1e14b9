//! The probability map: every way each ship could lie votes for the squares it covers.
//!
//! Daily challenges replay these shots, so no choice made here may ever change.

use crate::game::{Dice, Position, Square};

/// How many times more a placement counts for each hit that it explains.
const HIT_WEIGHT: u64 = 50;
/// The first shots stray further from the best square, so that no two games open alike.
const OPENING_SHOTS: u32 = 3;
const OPENING_PERCENT: u64 = 90;

pub(super) fn shot(position: &Position, dice: &mut Dice) -> Option<Square> {
    let mut votes = [0u64; 100];
    for laid in position
        .afloat()
        .flat_map(|ship| position.placements(ship))
        .map(|placement| placement.squares())
    {
        let weight = HIT_WEIGHT.pow((laid & position.hits()).len());
        laid.iter()
            .for_each(|square| votes[square.index()] += weight);
    }
    let unknown = position.unknown();
    let best = unknown.iter().map(|square| votes[square.index()]).max()?;
    let opening = (!unknown).len() < OPENING_SHOTS && position.hits().is_empty();
    let percent = if opening { OPENING_PERCENT } else { 100 };
    dice.pick(
        unknown
            .iter()
            .filter(|square| votes[square.index()] * 100 >= best * percent),
    )
}
