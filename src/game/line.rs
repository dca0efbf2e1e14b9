//! The geometry of a ship: a straight line of squares.

use super::{Dice, Square, Squares};

/// The way a ship lies from its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    pub(crate) const BOTH: [Direction; 2] = [Direction::Across, Direction::Down];

    /// How far the next square of a line is, in reading order.
    pub(crate) const fn step(self) -> usize {
        match self {
            Direction::Across => 1,
            Direction::Down => Square::SIDE as usize,
        }
    }

    /// The other direction.
    pub fn turned(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// The top or left end.
    pub start: Square,
    pub direction: Direction,
    pub length: u8,
}

impl Line {
    /// A line drawn uniformly from all that fit a grid of this `side`. Daily challenges rest on
    /// this one draw.
    pub fn random(length: u8, side: u8, dice: &mut Dice) -> Line {
        // The lines are numbered: those across, row by row, and then those down, column by column.
        let per_lane = u32::from(side - length + 1);
        let per_direction = u32::from(side) * per_lane;
        let number = dice.below(2 * per_direction);
        let lane = (number % per_direction / per_lane) as i32;
        let offset = (number % per_lane) as i32;
        if number < per_direction {
            Line {
                start: Square::nearest(offset, lane),
                direction: Direction::Across,
                length,
            }
        } else {
            Line {
                start: Square::nearest(lane, offset),
                direction: Direction::Down,
                length,
            }
        }
    }

    /// The line of this `length` that covers exactly these squares.
    pub fn drawn_by(squares: Squares, length: u8) -> Option<Line> {
        let start = squares.iter().next()?;
        let fits = |&direction: &Direction| {
            Line::starts_within(squares, length, direction).contains(start)
        };
        let line = Line {
            start,
            direction: Direction::BOTH.into_iter().find(fits)?,
            length,
        };
        (line.squares() == squares).then_some(line)
    }

    /// The squares where a line can start and lie wholly on `free`.
    pub fn starts_within(free: Squares, length: u8, direction: Direction) -> Squares {
        let mut starts = Line::starts_on_grid(length, direction);
        for along in 0..usize::from(length) {
            starts = starts & Squares(free.0 >> (along * direction.step()));
        }
        starts
    }

    /// The squares where a line can start and not leave the grid.
    pub fn starts_on_grid(length: u8, direction: Direction) -> Squares {
        let per_lane = Square::SIDE - length + 1;
        match direction {
            Direction::Across => Squares::left_columns(per_lane),
            Direction::Down => Squares::first(per_lane * Square::SIDE),
        }
    }

    /// The line moved left or up until it fits a grid of this `side`.
    pub fn slid_in(self, side: u8) -> Line {
        let last_lane = side - 1;
        let last_offset = side - self.length;
        let column = self.start.column();
        let row = self.start.row();
        let (column, row) = match self.direction {
            Direction::Across => (column.min(last_offset), row.min(last_lane)),
            Direction::Down => (column.min(last_lane), row.min(last_offset)),
        };
        Line {
            start: Square::nearest(column.into(), row.into()),
            ..self
        }
    }

    /// The line with rows and columns exchanged.
    pub fn transposed(self) -> Line {
        Line {
            start: Square::nearest(self.start.row().into(), self.start.column().into()),
            direction: self.direction.turned(),
            ..self
        }
    }

    /// The line with left and right exchanged, on a grid of this `side`.
    pub fn mirrored(self, side: u8) -> Line {
        let width = match self.direction {
            Direction::Across => self.length,
            Direction::Down => 1,
        };
        let column = side - width - self.start.column();
        Line {
            start: Square::nearest(column.into(), self.start.row().into()),
            ..self
        }
    }

    /// The squares of a line that fits the grid.
    pub fn squares(self) -> Squares {
        let from_a1 = match self.direction {
            Direction::Across => Squares::first(self.length),
            Direction::Down => Squares::first(self.length * Square::SIDE) & Squares::COLUMN_A,
        };
        Squares(from_a1.0 << self.start.index())
    }
}
