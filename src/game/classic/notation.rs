//! Positions and fleets as text: ten rows of ten marks, joined by `/`.

use super::{Fleet, FleetError, Placement, Position, Ship};
use crate::game::{Square, Squares};
use std::fmt::{self, Write};
use std::str::FromStr;

const UNKNOWN: char = '.';
const MISS: char = 'o';
const HIT: char = 'x';
const ROW_BREAK: char = '/';

/// Why a text is no position, or no fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// There are this many rows.
    #[error("expected 10 rows joined by '/', found {0}")]
    Rows(usize),
    /// This row, counted from 1, has this many squares.
    #[error("row {0} has {1} squares, not 10")]
    RowLength(usize, usize),
    /// The square bears a mark that means nothing here.
    #[error("unexpected mark {1:?} at {0}")]
    Mark(Square, char),
    /// The ship's letters do not draw it.
    #[error("the {0:?} must be {length} squares in a straight line", length = .0.length())]
    Shape(Ship),
    /// The ships drawn are no fleet.
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

impl Position {
    fn mark(&self, square: Square) -> char {
        match self.sunk().find(|wreck| wreck.squares().contains(square)) {
            Some(wreck) => wreck.ship().letter(),
            None if self.hits.contains(square) => HIT,
            None if self.misses.contains(square) => MISS,
            None => UNKNOWN,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in Square::all() {
            if square.column() == 0 && square.row() > 0 {
                f.write_char(ROW_BREAK)?;
            }
            f.write_char(self.mark(square))?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        check_size(text)?;
        let mut position = Position::default();
        let mut lettered = [Squares::default(); Ship::ALL.len()];
        let marks = text.chars().filter(|&mark| mark != ROW_BREAK);
        for (square, mark) in Square::all().zip(marks) {
            match mark {
                UNKNOWN => {}
                MISS => position.misses |= square.into(),
                HIT => position.hits |= square.into(),
                letter => {
                    let ship = ship_written(letter).ok_or(NotationError::Mark(square, letter))?;
                    lettered[ship.index()] |= square.into();
                }
            }
        }
        for ship in Ship::ALL {
            let squares = lettered[ship.index()];
            if !squares.is_empty() {
                position.sunk[ship.index()] = Some(placement_on(ship, squares)?);
            }
        }
        Ok(position)
    }
}

/// There must be ten rows of ten marks.
fn check_size(text: &str) -> Result<(), NotationError> {
    let side = usize::from(Square::SIDE);
    let rows = text.split(ROW_BREAK).count();
    if rows != side {
        return Err(NotationError::Rows(rows));
    }
    for (index, row) in text.split(ROW_BREAK).enumerate() {
        let length = row.chars().count();
        if length != side {
            return Err(NotationError::RowLength(index + 1, length));
        }
    }
    Ok(())
}

fn ship_written(letter: char) -> Option<Ship> {
    Ship::ALL.into_iter().find(|ship| ship.letter() == letter)
}

/// The placement that covers exactly these squares.
fn placement_on(ship: Ship, squares: Squares) -> Result<Placement, NotationError> {
    Placement::within(ship, squares)
        .find(|placement| placement.squares() == squares)
        .ok_or(NotationError::Shape(ship))
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A fleet is written as the position in which all of it is sunk.
        let drawing = Position {
            sunk: self.placements().map(Some),
            ..Position::default()
        };
        drawing.fmt(f)
    }
}

impl FromStr for Fleet {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Fleet, NotationError> {
        let drawing: Position = text.parse()?;
        if let Some(square) = (drawing.misses | drawing.hits).iter().next() {
            return Err(NotationError::Mark(square, drawing.mark(square)));
        }
        let fleet =
            Fleet::try_from_fn(|ship| drawing.wreck(ship).ok_or(FleetError::Missing(ship)))?;
        Ok(fleet)
    }
}
