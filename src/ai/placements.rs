//! Sets of placements: the [`Lines`] of one of the five classic ships.

use super::arrays::ByPlacement;
use super::lines::Lines;
use crate::game::{Placement, Ship, Squares};

/// Some placements of one ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placements {
    pub ship: Ship,
    lines: Lines,
}

impl Placements {
    pub fn none(ship: Ship) -> Placements {
        let lines = Lines::none(ship.length());
        Placements { ship, lines }
    }

    /// Every way to lay `ship` on an empty grid.
    pub fn all(ship: Ship) -> Placements {
        let lines = Lines::all(ship.length());
        Placements { ship, lines }
    }

    /// Those that lie wholly on `squares`.
    pub fn within(mut self, squares: Squares) -> Placements {
        self.lines = self.lines.within(squares);
        self
    }

    /// Those that keep off `squares`.
    pub fn avoiding(mut self, squares: Squares) -> Placements {
        self.lines = self.lines.avoiding(squares);
        self
    }

    /// Those that cover any of `squares`.
    pub fn meeting(mut self, squares: Squares) -> Placements {
        self.lines = self.lines.meeting(squares);
        self
    }

    /// Those that lie along a row.
    pub fn across(mut self) -> Placements {
        self.lines.starts.down = Squares::default();
        self
    }

    /// `placement` must be of the same ship.
    pub fn contains(self, placement: Placement) -> bool {
        self.lines.contains(placement.line())
    }

    /// `placement` must be of the same ship.
    pub fn insert(&mut self, placement: Placement) {
        self.lines.insert(placement.line());
    }

    pub fn len(self) -> u32 {
        self.lines.len()
    }

    /// The sum of their `values`.
    pub fn sum(self, values: &ByPlacement<f32>) -> f32 {
        let mut sum = 0.0;
        self.each(|placement| sum += values[placement]);
        sum
    }

    /// Visits those across in reading order, then those down.
    pub fn each(self, mut visit: impl FnMut(Placement)) {
        self.lines
            .each(|line| visit(Placement::along(self.ship, line)));
    }
}
