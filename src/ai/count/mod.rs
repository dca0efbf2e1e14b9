//! The exact count of the fleets that agree with a position. docs/ai.md works a small example by
//! hand.
//!
//! Each placement has a weight, and a fleet weighs the product of its ships' weights. With every
//! weight at 1, a sum of weights is a number of fleets. The work goes from the outside in:
//!
//! 1. [`counter`] gives the hits to the ships in every possible way. Each way leaves every ship a set of placements,
//!    and just one rule: no overlap.
//! 2. [`packing`] tries the placements of a ship that has few, until at most four ships are left.
//! 3. [`expansion`] weighs all the ways to lay those at once, with the algebra of [`series`].
//! 4. [`rings`] adds the one pattern of overlaps that the expansion gets wrong.

mod census;
mod counter;
mod expansion;
mod packing;
mod rings;
mod series;
mod ship_set;

pub(super) use census::Census;
pub(super) use counter::Counter;
pub(super) use packing::Precision;

use super::arrays::{ByPlacement, BySquare};
use crate::game::{Position, Square};

/// How many legal fleets agree with a position, and where they lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    total: u64,
    covering: [u64; Square::COUNT],
}

impl Count {
    /// How many legal fleets agree with the position. The Cruiser and the Submarine count as
    /// different ships.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// How many of them have a ship afloat on `square`.
    pub fn covering(&self, square: Square) -> u64 {
        self.covering[square.index()]
    }
}

/// Counts exactly the fleets that agree with `position`.
///
/// ```
/// use battaglia_navale::ai::count;
/// use battaglia_navale::game::Position;
///
/// assert_eq!(count(&Position::default()).total(), 30_093_975_536);
/// ```
pub fn count(position: &Position) -> Count {
    let every_fleet_once = ByPlacement::filled(1.0);
    let census = Counter::default().census(position, &every_fleet_once, Precision::Exact);
    let BySquare(covering) = census.covering(position);
    Count {
        total: census.total as u64,
        covering: covering.map(|fleets| fleets as u64),
    }
}
