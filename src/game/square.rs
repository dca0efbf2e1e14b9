use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// One of the grid's hundred squares.
///
/// ```
/// use battaglia_navale::game::Square;
///
/// let square: Square = "B7".parse()?;
/// assert_eq!((square.column(), square.row(), square.index()), (1, 6, 61));
/// # Ok::<(), battaglia_navale::game::SquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Square(pub(super) u8);

/// A name or number that is no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square from A1 to J10")]
pub struct SquareError;

impl Square {
    /// Squares along one side of the grid.
    pub const SIDE: u8 = 10;

    /// Squares in the grid.
    pub(crate) const COUNT: usize = (Self::SIDE * Self::SIDE) as usize;

    /// The square at a column and a row, both counted from 0.
    pub fn new(column: u8, row: u8) -> Option<Square> {
        (column < Self::SIDE && row < Self::SIDE).then(|| Square(row * Self::SIDE + column))
    }

    /// The square of the grid closest to a column and a row that may lie outside it.
    pub fn nearest(column: i32, row: i32) -> Square {
        let inside = |line: i32| line.clamp(0, i32::from(Self::SIDE) - 1) as u8;
        Square(inside(row) * Self::SIDE + inside(column))
    }

    /// The square at a place in reading order that is known to be below 100.
    pub(crate) fn unchecked(index: u8) -> Square {
        Square(index)
    }

    /// Every square in reading order: A1, B1 … J10.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..Self::COUNT as u8).map(Square)
    }

    /// The place in reading order, from 0 to 99.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The column, with A as 0.
    pub fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// The row, with the top one as 0.
    pub fn row(self) -> u8 {
        self.0 / Self::SIDE
    }
}

impl TryFrom<u8> for Square {
    type Error = SquareError;

    fn try_from(index: u8) -> Result<Square, SquareError> {
        Square::new(index % Self::SIDE, index / Self::SIDE).ok_or(SquareError)
    }
}

impl From<Square> for u8 {
    fn from(square: Square) -> u8 {
        square.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(name: &str) -> Result<Square, SquareError> {
        let (letter, row) = match *name.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return Err(SquareError),
        };
        Square::new(letter.to_ascii_uppercase().wrapping_sub(b'A'), row).ok_or(SquareError)
    }
}
