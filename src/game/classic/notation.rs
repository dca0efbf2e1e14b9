//! Positions and fleets as text: the notation of charts, with errors in the classic types.

use super::{Fleet, FleetError, Position, Ship};
use crate::game::{Chart, ChartError, Layout, Notation, Rules, Square};
use std::fmt;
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

fn classic_error(error: ChartError) -> NotationError {
    match error {
        ChartError::Rows { found, .. } => NotationError::Rows(found),
        ChartError::RowLength { row, found, .. } => NotationError::RowLength(row, found),
        ChartError::Mark(square, mark) => NotationError::Mark(square, mark),
        ChartError::Shape(vessel, _) => NotationError::Shape(Ship::ALL[vessel.index()]),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Chart::from(self).fmt(f)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        Position::read(&Notation::usual(Rules::CLASSIC), text)
    }
}

impl Position {
    /// `notation` must be of the five classic ships.
    pub(crate) fn read(notation: &Notation, text: &str) -> Result<Position, NotationError> {
        let chart = notation.read(text).map_err(classic_error)?;
        Ok(Position::of_five_ships(&chart))
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Layout::from(*self).fmt(f)
    }
}

impl FromStr for Fleet {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Fleet, NotationError> {
        Fleet::read(&Notation::usual(Rules::CLASSIC), text)
    }
}

impl Fleet {
    /// `notation` must be of the five classic ships.
    pub(crate) fn read(notation: &Notation, text: &str) -> Result<Fleet, NotationError> {
        let chart = notation.read(text).map_err(classic_error)?;
        if let Some(square) = (chart.misses() | chart.hits()).iter().next() {
            let mark = notation.mark(&chart, square);
            return Err(NotationError::Mark(square, mark));
        }
        let drawing = Position::of_five_ships(&chart);
        let fleet =
            Fleet::try_from_fn(|ship| drawing.wreck(ship).ok_or(FleetError::Missing(ship)))?;
        Ok(fleet)
    }
}
