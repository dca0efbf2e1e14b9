use super::{FleetError, Ship, Square, Squares};
use serde::{Deserialize, Serialize};

/// The way a ship lies from its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    /// The other direction.
    pub fn turned(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }
}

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
        let placement = Placement::sliding_in(ship, start, direction);
        (placement.start == start).then_some(placement)
    }

    /// Like [`Placement::new`], but a ship that would leave the grid slides back until it fits.
    pub fn sliding_in(ship: Ship, start: Square, direction: Direction) -> Placement {
        let last_start = Square::SIDE - ship.length();
        let (column, row) = match direction {
            Direction::Across => (start.column().min(last_start), start.row()),
            Direction::Down => (start.column(), start.row().min(last_start)),
        };
        Placement {
            ship,
            start: Square::nearest(column.into(), row.into()),
            direction,
        }
    }

    /// Every way to lay `ship` on the squares of `free`: those across in reading order, then those down.
    pub fn within(ship: Ship, free: Squares) -> impl Iterator<Item = Placement> {
        let length = ship.length();
        let (mut across, mut down) = (
            free.0 & (Squares::COLUMN_A.0 * ((1 << (11 - length)) - 1)),
            free.0,
        );
        for step in 1..length {
            across &= free.0 >> step;
            down &= free.0 >> (Square::SIDE * step);
        }
        let from = move |starts, direction| {
            Squares(starts).iter().map(move |start| Placement {
                ship,
                start,
                direction,
            })
        };
        from(across, Direction::Across).chain(from(down, Direction::Down))
    }

    /// The placement that [`Placement::code`] wrote.
    pub fn from_code(ship: Ship, code: u8) -> Option<Placement> {
        let (start, direction) = if code < 100 {
            (code, Direction::Across)
        } else {
            (code - 100, Direction::Down)
        };
        Placement::new(ship, Square::try_from(start).ok()?, direction)
    }

    /// Where the ship lies, in one byte: the index of its first square, plus 100 if it lies down.
    pub fn code(self) -> u8 {
        self.start.0
            + if self.direction == Direction::Down {
                100
            } else {
                0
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

    /// The way it lies.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The squares it covers.
    pub fn squares(self) -> Squares {
        let length = self.ship.length();
        let shape = match self.direction {
            Direction::Across => (1 << length) - 1,
            Direction::Down => Squares::COLUMN_A.0 & ((1 << (Square::SIDE * length)) - 1),
        };
        Squares(shape << self.start.0)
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
