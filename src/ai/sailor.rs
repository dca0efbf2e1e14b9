//! Hunts at random and finishes what it hits, as a child would.

use crate::game::{Dice, Placement, Position, Square, Squares};

pub(super) fn shot(position: &Position, dice: &mut Dice) -> Option<Square> {
    let (hits, unknown) = (position.hits(), position.unknown());
    let placements = || {
        position
            .afloat()
            .flat_map(|ship| position.placements(ship))
            .map(Placement::squares)
    };
    // Following the placements that explain the most hits carries on along a line of them.
    let explained = |laid: &Squares| (*laid & hits).len();
    let most = placements().map(|laid| explained(&laid)).max()?;
    let next_to_hits = |laid: Squares| (laid & hits).neighbours() & laid;
    let wanted: Squares = match most {
        0 => unknown,
        _ => placements()
            .filter(|laid| explained(laid) == most)
            .map(next_to_hits)
            .collect(),
    };
    dice.pick((wanted & unknown).iter())
}
