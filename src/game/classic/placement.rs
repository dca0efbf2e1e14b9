use super::{FleetError, Ship};
use crate::game::line::Line;
use crate::game::{Direction, Square, Squares};
use serde::{Deserialize, Serialize};

/// What a placement that lies down adds to its code.
const DOWN_CODES: u8 = 100;

/// A ship lying wholly on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Ship, u8)", into = "(Ship, u8)")]
pub struct Placement {
    ship: Ship,
    start: Square,
    direction: Direction,
}

impl Placement {
    /// The ship with its top or left end on `start`, unless it would leave the grid.
    pub fn new(ship: Ship, start: Square, direction: Direction) -> Option<Placement> {
        if !Placement::starts(ship, direction).contains(start) {
            return None;
        }
        Some(Placement {
            ship,
            start,
            direction,
        })
    }

    /// Like [`Placement::new`], but a ship that would leave the grid slides back until it fits.
    pub fn sliding_in(ship: Ship, start: Square, direction: Direction) -> Placement {
        let wanted = Line {
            start,
            direction,
            length: ship.length(),
        };
        Placement::along(ship, wanted.slid_in(Square::SIDE))
    }

    /// The ship on a line of its length that fits the grid.
    pub(crate) fn along(ship: Ship, line: Line) -> Placement {
        Placement {
            ship,
            start: line.start,
            direction: line.direction,
        }
    }

    /// The squares where `ship` can start on an empty grid.
    fn starts(ship: Ship, direction: Direction) -> Squares {
        Line::starts_on_grid(ship.length(), direction)
    }

    /// Every way to lay `ship` on the squares of `free`: those across in reading order, then those
    /// down.
    pub fn within(ship: Ship, free: Squares) -> impl Iterator<Item = Placement> {
        let lying = move |direction| {
            let starts = Line::starts_within(free, ship.length(), direction);
            starts.iter().map(move |start| Placement {
                ship,
                start,
                direction,
            })
        };
        lying(Direction::Across).chain(lying(Direction::Down))
    }

    /// The placement that [`Placement::code`] wrote.
    pub fn from_code(ship: Ship, code: u8) -> Option<Placement> {
        let (start, direction) = match code.checked_sub(DOWN_CODES) {
            None => (code, Direction::Across),
            Some(start) => (start, Direction::Down),
        };
        Placement::new(ship, Square::try_from(start).ok()?, direction)
    }

    /// Where the ship lies, in one byte: the index of its first square, plus 100 if it lies down.
    pub fn code(self) -> u8 {
        let start = u8::from(self.start);
        match self.direction {
            Direction::Across => start,
            Direction::Down => start + DOWN_CODES,
        }
    }

    /// Which ship this is.
    pub fn ship(self) -> Ship {
        self.ship
    }

    /// The top or left end.
    pub fn start(self) -> Square {
        self.start
    }

    /// The bottom or right end.
    pub(crate) fn end(self) -> Square {
        let steps = self.ship.length() - 1;
        Square(self.start.0 + steps * self.direction.step() as u8)
    }

    /// The way it lies.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The squares it covers.
    pub fn squares(self) -> Squares {
        self.line().squares()
    }

    pub(crate) fn line(self) -> Line {
        Line {
            start: self.start,
            direction: self.direction,
            length: self.ship.length(),
        }
    }
}

impl From<Placement> for Squares {
    fn from(placement: Placement) -> Squares {
        placement.squares()
    }
}

impl TryFrom<(Ship, u8)> for Placement {
    type Error = FleetError;

    fn try_from((ship, code): (Ship, u8)) -> Result<Placement, FleetError> {
        Placement::from_code(ship, code).ok_or(FleetError::OffGrid(ship))
    }
}

impl From<Placement> for (Ship, u8) {
    fn from(placement: Placement) -> (Ship, u8) {
        (placement.ship, placement.code())
    }
}
