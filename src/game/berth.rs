use super::line::Line;
use super::{Direction, Rules, Square, Squares, Vessel};

/// A vessel lying wholly on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Berth {
    vessel: Vessel,
    start: Square,
    direction: Direction,
}

impl Berth {
    /// The vessel with its top or left end on `start`. If it would leave the grid, it slides back
    /// until it fits.
    pub fn sliding_in(rules: Rules, vessel: Vessel, start: Square, direction: Direction) -> Berth {
        let wanted = Line {
            start,
            direction,
            length: vessel.length(),
        };
        Berth::along(vessel, wanted.slid_in(rules.side()))
    }

    /// The vessel on a line of its length that fits the grid.
    pub(crate) fn along(vessel: Vessel, line: Line) -> Berth {
        let direction = match line.length {
            1 => Direction::Across,
            _ => line.direction,
        };
        Berth {
            vessel,
            start: line.start,
            direction,
        }
    }

    /// Which vessel this is.
    pub fn vessel(self) -> Vessel {
        self.vessel
    }

    /// The top or left end.
    pub fn start(self) -> Square {
        self.start
    }

    /// The way it lies. A vessel of one square always lies across.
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
            length: self.vessel.length(),
        }
    }
}

impl From<Berth> for Squares {
    fn from(berth: Berth) -> Squares {
        berth.squares()
    }
}
