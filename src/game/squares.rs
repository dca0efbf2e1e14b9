use super::Square;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

/// A set of squares, one bit each.
///
/// A square's bit is its [`Square::index`], so a shift by 1 moves the set along the rows, and by 10
/// along the columns:
///
/// ```text
///      A  B  C  …  J
///  1   0  1  2  …  9
///  2  10 11 12  … 19
///  …
/// 10  90 91 92  … 99
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u128);

impl Squares {
    /// The whole grid.
    pub const ALL: Squares = Squares::first(Square::COUNT as u8);

    /// ```text
    /// # # # # # # # # # #
    /// . . . . . . . . . .
    /// …
    /// ```
    pub(crate) const ROW_1: Squares = Squares::first(Square::SIDE);

    /// The grid is row 1 repeated from each square of column A, which in bits is their product.
    ///
    /// ```text
    /// # . . . . . . . . .
    /// # . . . . . . . . .
    /// …
    /// ```
    pub(crate) const COLUMN_A: Squares = Squares(Self::ALL.0 / Self::ROW_1.0);

    /// The first `count` squares in reading order.
    pub(crate) const fn first(count: u8) -> Squares {
        Squares((1 << count) - 1)
    }

    /// The first `count` squares of every row. For 3:
    ///
    /// ```text
    /// # # # . . . . . . .
    /// # # # . . . . . . .
    /// …
    /// ```
    pub(crate) const fn left_columns(count: u8) -> Squares {
        Squares(Self::COLUMN_A.0 * Squares::first(count).0)
    }

    /// Whether `square` is in the set.
    pub fn contains(self, square: Square) -> bool {
        (self.0 >> square.0) & 1 == 1
    }

    /// How many squares the set holds.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no square.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    pub fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

    /// The squares in reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = Square(rest.trailing_zeros() as u8);
            // This clears the lowest bit.
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// The squares outside the set that share a side with it.
    pub fn neighbours(self) -> Squares {
        (self.moved_sideways() | self.moved_up_and_down()) - self
    }

    /// The set, and every square that touches it at a side or a corner.
    pub(crate) fn grown(self) -> Squares {
        let widened = self | self.moved_sideways();
        widened | widened.moved_up_and_down()
    }

    /// The squares that are one diagonal step from a square of the set. They may be in it, or
    /// beside it.
    pub(crate) fn moved_diagonally(self) -> Squares {
        self.moved_sideways().moved_up_and_down()
    }

    fn moved_sideways(self) -> Squares {
        // A step sideways must not wrap round between column J and column A.
        let right = Squares(self.0 << 1) - Self::COLUMN_A;
        let left = Squares((self - Self::COLUMN_A).0 >> 1);
        (right | left) & Self::ALL
    }

    fn moved_up_and_down(self) -> Squares {
        let up = Squares(self.0 >> Square::SIDE);
        let down = Squares(self.0 << Square::SIDE);
        (up | down) & Self::ALL
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}

impl<T: Into<Squares>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Squares {
        parts
            .into_iter()
            .fold(Squares::default(), |all, part| all | part.into())
    }
}

impl BitOr for Squares {
    type Output = Squares;

    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl Not for Squares {
    type Output = Squares;

    fn not(self) -> Squares {
        Self::ALL - self
    }
}
