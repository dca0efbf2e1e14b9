//! Sets of placements, one bit each, so that a few shifts test all of a ship's placements at once.

use super::arrays::{ByDirection, ByPlacement};
use crate::game::{Direction, Placement, Ship, Square, Squares};

/// Some placements of one ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placements {
    pub ship: Ship,
    /// Their first squares.
    starts: ByDirection<Squares>,
}

impl Placements {
    pub fn none(ship: Ship) -> Placements {
        Placements {
            ship,
            starts: ByDirection::default(),
        }
    }

    /// Every way to lay `ship` on an empty grid.
    pub fn all(ship: Ship) -> Placements {
        let starts = ByDirection {
            across: Placement::starts(ship, Direction::Across),
            down: Placement::starts(ship, Direction::Down),
        };
        Placements { ship, starts }
    }

    /// Those that lie wholly on `squares`.
    pub fn within(self, squares: Squares) -> Placements {
        self.avoiding(!squares)
    }

    /// Those that keep off `squares`.
    pub fn avoiding(mut self, squares: Squares) -> Placements {
        // A ship covers a square if it starts there, or less than its length to the left or above.
        // A bit that wraps round into the row above lands where no ship across can start.
        let mut moved_left = squares.0;
        let mut moved_up = squares.0;
        for _ in 0..self.ship.length() {
            self.starts.across.0 &= !moved_left;
            self.starts.down.0 &= !moved_up;
            moved_left >>= 1;
            moved_up >>= Square::SIDE;
        }
        self
    }

    /// Those that cover any of `squares`.
    pub fn meeting(mut self, squares: Squares) -> Placements {
        let clear = self.avoiding(squares).starts;
        self.starts.across = self.starts.across - clear.across;
        self.starts.down = self.starts.down - clear.down;
        self
    }

    /// Those that lie along a row.
    pub fn across(mut self) -> Placements {
        self.starts.down = Squares::default();
        self
    }

    /// `placement` must be of the same ship.
    pub fn contains(self, placement: Placement) -> bool {
        self.starts[placement.direction()].contains(placement.start())
    }

    /// `placement` must be of the same ship.
    pub fn insert(&mut self, placement: Placement) {
        self.starts[placement.direction()] |= placement.start().into();
    }

    pub fn len(self) -> u32 {
        self.starts.across.len() + self.starts.down.len()
    }

    /// The sum of their `values`.
    pub fn sum(self, values: &ByPlacement<f32>) -> f32 {
        let mut sum = 0.0;
        self.each(|placement| sum += values[placement]);
        sum
    }

    /// Visits those across in reading order, then those down.
    pub fn each(self, mut visit: impl FnMut(Placement)) {
        for direction in Direction::BOTH {
            // This is the AI's innermost loop, and words of 64 bits are much quicker to scan than
            // one of 128.
            for first_bit in [0, u64::BITS] {
                let mut word = (self.starts[direction].0 >> first_bit) as u64;
                while word != 0 {
                    let start = first_bit + word.trailing_zeros();
                    visit(Placement::unchecked(self.ship, start as u8, direction));
                    // This clears the lowest bit.
                    word &= word - 1;
                }
            }
        }
    }
}
