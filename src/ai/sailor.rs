//! Hunts at random and finishes what it hits, as a child would.

use super::leeway::Leeway;
use crate::game::{Chart, Dice, Square, Squares};

/// The next square of a volley, of which some may be `chosen` already.
pub(super) fn shot(chart: &Chart, chosen: Squares, dice: &mut Dice) -> Option<Square> {
    let left = chart.unknown() - chosen;
    // Ships of one square leave so much to luck that this Sailor would be nearly a Captain. So in
    // their fleet it does not see which way a ship lies, and tries every side of its hits.
    let next_to_hits = if chart.rules().has_patrol_boats() {
        chart.hits().neighbours() & left
    } else {
        along_hits(&Leeway::of(chart)) & left
    };
    let wanted = if next_to_hits.is_empty() {
        left
    } else {
        next_to_hits
    };
    dice.pick(wanted.iter())
}

/// The placements that explain the most hits carry on along a line of them.
fn along_hits(leeway: &Leeway) -> Squares {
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
