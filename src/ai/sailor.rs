//! Hunts at random and finishes what it hits, as a child would.

use crate::game::{Dice, Position, Square, Squares};

pub(super) fn shot(position: &Position, dice: &mut Dice) -> Option<Square> {
    let hits = position.hits();
    // The placements that explain the most hits carry on along a line of them.
    let mut most_hits = 0;
    let mut next_to_hits = Squares::default();
    for placement in position.afloat().flat_map(|ship| position.placements(ship)) {
        let squares = placement.squares();
        let explained = squares & hits;
        if explained.len() > most_hits {
            most_hits = explained.len();
            next_to_hits = Squares::default();
        }
        if most_hits > 0 && explained.len() == most_hits {
            next_to_hits |= explained.neighbours() & squares;
        }
    }
    let wanted = if most_hits > 0 {
        next_to_hits
    } else {
        Squares::ALL
    };
    dice.pick((wanted & position.unknown()).iter())
}
