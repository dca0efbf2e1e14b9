//! The chance of a ship on each square, by the best method that the rules allow.

use super::count::count;
use super::odds::{Effort, Odds};
use crate::game::{Chart, Position, Square};

pub(crate) struct Map {
    /// By [`Square::index`]. A chance is exactly 0 or 1 only if it is certain.
    pub by_square: [f64; Square::COUNT],
    pub is_exact: bool,
}

/// There are none if no layout fits the chart. They depend on nothing else.
pub(crate) fn chances(chart: &Chart, effort: Effort) -> Option<Map> {
    if !chart.rules().has_classic_layouts() {
        let odds = Odds::repeatable(chart, effort)?;
        return Some(Map {
            by_square: odds.by_square(),
            is_exact: odds.is_exact(),
        });
    }
    let count = count(&Position::of_five_ships(chart));
    let mut by_square = [0.0; _];
    for square in Square::all() {
        by_square[square.index()] = count.covering(square) as f64 / count.total() as f64;
    }
    (count.total() > 0).then_some(Map {
        by_square,
        is_exact: true,
    })
}
