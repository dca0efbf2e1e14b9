//! The eight ways to turn or mirror the grid.

use crate::ai::regions::LAST;
use crate::game::{Placement, Square};

/// Up to three mirrorings, made in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    left_to_right: bool,
    top_to_bottom: bool,
    /// In the diagonal from A1 to J10, which swaps rows and columns.
    diagonal: bool,
}

impl Symmetry {
    pub const COUNT: usize = 8;
    pub const IDENTITY: Symmetry = Symmetry {
        left_to_right: false,
        top_to_bottom: false,
        diagonal: false,
    };

    pub fn all() -> [Symmetry; Symmetry::COUNT] {
        std::array::from_fn(|bits| Symmetry {
            left_to_right: bits & 0b001 != 0,
            top_to_bottom: bits & 0b010 != 0,
            diagonal: bits & 0b100 != 0,
        })
    }

    /// Where `placement` lands.
    pub fn image(self, placement: Placement) -> Placement {
        // The ship's two ends may change places.
        let first = placement.start();
        let last = placement.end();
        let start = self.moved(first).min(self.moved(last));
        let mut direction = placement.direction();
        if self.diagonal {
            direction = direction.turned();
        }
        Placement::sliding_in(placement.ship(), start, direction)
    }

    fn moved(self, square: Square) -> Square {
        let mut column = square.column();
        let mut row = square.row();
        if self.left_to_right {
            column = LAST - column;
        }
        if self.top_to_bottom {
            row = LAST - row;
        }
        if self.diagonal {
            std::mem::swap(&mut column, &mut row);
        }
        Square::new(column, row).expect("a symmetry keeps to the grid")
    }
}
