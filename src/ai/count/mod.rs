//! The exact count of the fleets that agree with a position.

mod census;
mod rings;
mod series;

pub(super) use census::{Census, Counter};

use super::placements::{Placements, Table, indices};
use crate::game::{Position, Ship, Square, Squares};

/// The weights under which every fleet counts once.
pub(super) fn even_weights() -> Table<f32> {
    [[1.0; 200]; 5]
}

/// How many legal fleets agree with a position, and where they lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    total: u64,
    covering: [u64; 100],
}

impl Count {
    /// How many legal fleets agree with the position. The Cruiser and the Submarine count as different ships.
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
    let census = Counter::default().exact(position, &even_weights());
    Count {
        total: census.total as u64,
        covering: census.covering().map(|fleets| fleets as u64),
    }
}

impl Census {
    /// The chance of each placement; all are 0 if the total is.
    pub fn chances(&self) -> Table<f32> {
        let mut chances = [[0.0; 200]; 5];
        let per_weight = if self.total > 0.0 {
            1.0 / self.total
        } else {
            0.0
        };
        for (chance, share) in chances
            .as_flattened_mut()
            .iter_mut()
            .zip(self.shares.as_flattened())
        {
            *chance = (share * per_weight) as f32;
        }
        chances
    }

    /// The part of the total in which each square holds a ship afloat.
    pub fn covering(&self) -> [f64; 100] {
        let mut covering = [0.0; 100];
        for (ship, shares) in Ship::ALL.into_iter().zip(&self.shares) {
            Placements::within(ship, Squares::ALL).each(|code| {
                indices(ship, code).for_each(|square| covering[square] += shares[code])
            });
        }
        covering
    }
}
