//! Hunts at random and finishes what it hits, as a child would.

use super::leeway::Leeway;
use crate::game::{Chart, Dice, Square, Squares};

/// The next square of a volley, of which some may be `chosen` already.
pub(super) fn shot(chart: &Chart, chosen: Squares, dice: &mut Dice) -> Option<Square> {
    let left = chart.unknown() - chosen;
    let next_to_hits = next_to_hits(&Leeway::of(chart)) & left;
    let wanted = if next_to_hits.is_empty() {
        left
    } else {
        next_to_hits
    };
    dice.pick(wanted.iter())
}

/// The placements that explain the most hits carry on along a line of them.
fn next_to_hits(leeway: &Leeway) -> Squares {
    let mut most_hits = 0;
    let mut next_to_hits = Squares::default();
    leeway.each_line(|line| {
        let squares = line.squares();
        let explained = squares & leeway.hits;
        if explained.len() > most_hits {
            most_hits = explained.len();
            next_to_hits = Squares::default();
        }
        if explained.len() == most_hits {
            next_to_hits |= explained.neighbours() & squares;
        }
    });
    next_to_hits
}
