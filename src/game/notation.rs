//! Positions and fleets as text: ten rows of ten marks, joined by `/`.

use super::{Fleet, FleetError, Placement, Position, Ship, Square, Squares};
use std::fmt::{self, Write};
use std::str::FromStr;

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
            None if self.hits.contains(square) => 'x',
            None if self.misses.contains(square) => 'o',
            None => '.',
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in Square::all() {
            if square.column() == 0 && square.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark(square))?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        let side = usize::from(Square::SIDE);
        let lengths: Vec<usize> = text.split('/').map(|row| row.chars().count()).collect();
        if lengths.len() != side {
            return Err(NotationError::Rows(lengths.len()));
        }
        if let Some(row) = lengths.iter().position(|&length| length != side) {
            return Err(NotationError::RowLength(row + 1, lengths[row]));
        }
        let (mut position, mut drawn) = (Position::default(), [Squares::default(); 5]);
        for (square, mark) in Square::all().zip(text.chars().filter(|&mark| mark != '/')) {
            match (
                mark,
                Ship::ALL.into_iter().find(|ship| ship.letter() == mark),
            ) {
                ('.', _) => {}
                ('o', _) => position.misses |= square.into(),
                ('x', _) => position.hits |= square.into(),
                (_, Some(ship)) => drawn[ship.index()] |= square.into(),
                (_, None) => return Err(NotationError::Mark(square, mark)),
            }
        }
        for (ship, squares) in Ship::ALL
            .into_iter()
            .zip(drawn)
            .filter(|(_, squares)| !squares.is_empty())
        {
            let wreck = Placement::within(ship, squares).find(|wreck| wreck.squares() == squares);
            position.sunk[ship.index()] = Some(wreck.ok_or(NotationError::Shape(ship))?);
        }
        Ok(position)
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Position {
            sunk: self.placements().map(Some),
            ..Position::default()
        }
        .fmt(f)
    }
}

impl FromStr for Fleet {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Fleet, NotationError> {
        let drawing: Position = text.parse()?;
        if let Some(square) = (drawing.misses | drawing.hits).iter().next() {
            return Err(NotationError::Mark(square, drawing.mark(square)));
        }
        let [a, b, c, d, e] =
            Ship::ALL.map(|ship| drawing.sunk[ship.index()].ok_or(FleetError::Missing(ship)));
        Ok(Fleet::new([a?, b?, c?, d?, e?])?)
    }
}
