use super::Square;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u128);

impl Squares {
    /// The whole grid.
    pub const ALL: Squares = Squares((1 << 100) - 1);
    pub(crate) const COLUMN_A: Squares = Squares(Self::ALL.0 / 1023);

    /// Whether `square` is in the set.
    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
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
            let lowest = (rest != 0).then(|| Square(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }

    /// The squares outside the set that share a side with it.
    pub fn neighbours(self) -> Squares {
        let (bits, inland) = (self.0, !Self::COLUMN_A.0);
        (Squares(bits << 10 | bits >> 10 | (bits << 1 & inland) | (bits & inland) >> 1) & Self::ALL)
            - self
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
