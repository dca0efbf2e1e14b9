//! Parts of the grid that players favour or avoid.

use crate::game::{Square, Squares};

/// The last column, or the last row, counted from 0.
pub(super) const LAST: u8 = Square::SIDE - 1;

/// On a grid of this `side`:
///
/// ```text
/// # # # … # # #
/// # . . … . . #
/// …
/// # . . … . . #
/// # # # … # # #
/// ```
pub(super) const fn rim(side: u8) -> Squares {
    Squares(top_and_bottom(side) | left_and_right(side))
}

pub(super) const fn corners(side: u8) -> Squares {
    Squares(top_and_bottom(side) & left_and_right(side))
}

pub(super) const RIM: Squares = rim(Square::SIDE);

/// A1, J1, A10 and J10.
pub(super) const CORNERS: Squares = corners(Square::SIDE);

const fn top_and_bottom(side: u8) -> u128 {
    let top = Squares::first(side).0;
    top | top << ((side - 1) * Square::SIDE)
}

const fn left_and_right(side: u8) -> u128 {
    let left = Squares::COLUMN_A.0 & Squares::first(side * Square::SIDE).0;
    left | left << (side - 1)
}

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
