//! Parts of the grid that players favour or avoid.

use crate::game::{Square, Squares};

/// The last column, or the last row, counted from 0.
pub(super) const LAST: u8 = Square::SIDE - 1;

const TOP_AND_BOTTOM: u128 = Squares::ROW_1.0 | Squares::ROW_1.0 << (LAST * Square::SIDE);
const LEFT_AND_RIGHT: u128 = Squares::COLUMN_A.0 | Squares::COLUMN_A.0 << LAST;

/// ```text
/// # # # … # # #
/// # . . … . . #
/// …
/// # . . … . . #
/// # # # … # # #
/// ```
pub(super) const RIM: Squares = Squares(TOP_AND_BOTTOM | LEFT_AND_RIGHT);

/// A1, J1, A10 and J10.
pub(super) const CORNERS: Squares = Squares(TOP_AND_BOTTOM & LEFT_AND_RIGHT);

/// The strips of one depth along the four sides of the grid.
pub(super) struct Strips {
    pub left: Squares,
    pub right: Squares,
    pub top: Squares,
    pub bottom: Squares,
}

impl Strips {
    /// Strips that are so many squares deep.
    pub fn new(depth: u8) -> Strips {
        let rest = Square::SIDE - depth;
        Strips {
            left: Squares::left_columns(depth),
            right: !Squares::left_columns(rest),
            top: Squares::first(depth * Square::SIDE),
            bottom: !Squares::first(rest * Square::SIDE),
        }
    }

    /// The squares that are in none of them.
    pub fn centre(&self) -> Squares {
        !(self.left | self.right | self.top | self.bottom)
    }
}
