//! Sets of lines, one bit each, so that a few shifts test all the ways to lay a ship at once.

use super::arrays::ByDirection;
use crate::game::{Direction, Line, Square, Squares};

/// Some lines of one length. A line of one square lies across.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    pub length: u8,
    /// Their first squares.
    pub starts: ByDirection<Squares>,
}

impl Lines {
    pub fn none(length: u8) -> Lines {
        Lines {
            length,
            starts: ByDirection::default(),
        }
    }

    /// Every line of this length on the largest grid.
    pub fn all(length: u8) -> Lines {
        let mut lines = Lines::none(length);
        lines.starts.across = Line::starts_on_grid(length, Direction::Across);
        if length > 1 {
            lines.starts.down = Line::starts_on_grid(length, Direction::Down);
        }
        lines
    }

    /// Those that lie wholly on `squares`.
    pub fn within(self, squares: Squares) -> Lines {
        self.avoiding(!squares)
    }

    /// Those that keep off `squares`.
    pub fn avoiding(mut self, squares: Squares) -> Lines {
        // A line covers a square if it starts there, or less than its length to the left or above.
        // A bit that wraps round into the row above lands where no line across can start.
        let mut moved_left = squares.0;
        let mut moved_up = squares.0;
        for _ in 0..self.length {
            self.starts.across.0 &= !moved_left;
            self.starts.down.0 &= !moved_up;
            moved_left >>= 1;
            moved_up >>= Square::SIDE;
        }
        self
    }

    /// Those that cover any of `squares`.
    pub fn meeting(self, squares: Squares) -> Lines {
        self.without(self.avoiding(squares))
    }

    /// Those that are not among `others`.
    pub fn without(mut self, others: Lines) -> Lines {
        self.starts.across = self.starts.across - others.starts.across;
        self.starts.down = self.starts.down - others.starts.down;
        self
    }

    pub fn contains(self, line: Line) -> bool {
        self.starts[line.direction].contains(line.start)
    }

    pub fn insert(&mut self, line: Line) {
        self.starts[line.direction] |= line.start.into();
    }

    pub fn len(self) -> u32 {
        self.starts.across.len() + self.starts.down.len()
    }

    /// The squares that any of them covers.
    pub fn squares(self) -> Squares {
        let mut covered = 0;
        let mut moved_right = self.starts.across.0;
        let mut moved_down = self.starts.down.0;
        for _ in 0..self.length {
            covered |= moved_right | moved_down;
            moved_right <<= 1;
            moved_down <<= Square::SIDE;
        }
        Squares(covered)
    }

    /// The line at this place in the order of [`Lines::each`], which must be below their number.
    pub fn nth(self, place: u32) -> Line {
        let across = self.starts.across.len();
        if place < across {
            self.line(nth_bit(self.starts.across.0, place), Direction::Across)
        } else {
            self.line(nth_bit(self.starts.down.0, place - across), Direction::Down)
        }
    }

    /// Visits those across in reading order, then those down.
    pub fn each(self, mut visit: impl FnMut(Line)) {
        for direction in Direction::BOTH {
            // This is the AI's innermost loop, and words of 64 bits are much quicker to scan than
            // one of 128.
            for first_bit in [0, u64::BITS] {
                let mut word = (self.starts[direction].0 >> first_bit) as u64;
                while word != 0 {
                    visit(self.line(first_bit + word.trailing_zeros(), direction));
                    // This clears the lowest bit.
                    word &= word - 1;
                }
            }
        }
    }

    fn line(self, start: u32, direction: Direction) -> Line {
        Line {
            start: Square::unchecked(start as u8),
            direction,
            length: self.length,
        }
    }
}

/// Where the set bit with `place` others below it is, found by halving.
fn nth_bit(bits: u128, mut place: u32) -> u32 {
    let mut word = bits as u64;
    let mut bit = 0;
    if place >= word.count_ones() {
        place -= word.count_ones();
        word = (bits >> u64::BITS) as u64;
        bit = u64::BITS;
    }
    for half in [32, 16, 8, 4, 2, 1] {
        let in_lower_half = (word & ((1 << half) - 1)).count_ones();
        if place >= in_lower_half {
            place -= in_lower_half;
            word >>= half;
            bit += half;
        }
    }
    bit
}
