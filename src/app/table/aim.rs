//! Choosing a square: the first tap selects it, and the second fires.

use battaglia_navale::game::{Chart, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Nowhere,
    At(Square),
    /// The last tap was on a square that had been fired at before.
    Repeated(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Selected,
    Fired,
    AlreadyFired,
}

impl Aim {
    pub fn tap(&mut self, square: Square, chart: &Chart) -> Tap {
        if !chart.unknown().contains(square) {
            *self = Aim::Repeated(square);
            Tap::AlreadyFired
        } else if *self == Aim::At(square) {
            *self = Aim::Nowhere;
            Tap::Fired
        } else {
            *self = Aim::At(square);
            Tap::Selected
        }
    }

    /// The square that is selected.
    pub fn square(self) -> Option<Square> {
        match self {
            Aim::At(square) => Some(square),
            Aim::Nowhere | Aim::Repeated(_) => None,
        }
    }
}
