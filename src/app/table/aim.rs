//! Choosing a square: the first tap selects it, and the second fires.

use super::intent::TableIntent;
use crate::app::context::Context;
use crate::app::effect::Cue;
use battaglia_navale::game::{Chart, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Nowhere,
    At(Square),
    /// It was taken in the computer's turn.
    Early(Square),
    /// The last tap came in haste, and was kept from firing.
    HeldBack(Square),
    /// The last tap was on a square that had been fired at, or marked as water.
    Repeated(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Selected,
    Fired,
    AlreadyFired,
}

impl Aim {
    /// Whether this is the second tap on a square, or a click that needs no second.
    pub fn is_confirmed_by(self, intent: TableIntent, cx: &Context) -> bool {
        match intent {
            TableIntent::Click(_) if cx.preferences().one_click => true,
            _ => intent.square().is_some() && intent.square() == self.square(),
        }
    }

    pub fn tap(&mut self, square: Square, is_confirmed: bool, chart: &Chart) -> Tap {
        if !chart.unknown().contains(square) {
            *self = Aim::Repeated(square);
            Tap::AlreadyFired
        } else if is_confirmed {
            *self = Aim::Nowhere;
            Tap::Fired
        } else {
            *self = Aim::At(square);
            Tap::Selected
        }
    }

    /// For a board with no turns: takes a tap, and returns its square if that fires.
    pub fn shot_by(&mut self, tap: TableIntent, chart: &Chart, cx: &mut Context) -> Option<Square> {
        let square = tap.square()?;
        let is_confirmed = self.is_confirmed_by(tap, cx);
        match self.tap(square, is_confirmed, chart) {
            Tap::Fired => return Some(square),
            Tap::Selected => cx.sound(Cue::Aimed),
            Tap::AlreadyFired => {}
        }
        None
    }

    /// The square that is selected.
    pub fn square(self) -> Option<Square> {
        match self {
            Aim::At(square) | Aim::Early(square) | Aim::HeldBack(square) => Some(square),
            Aim::Nowhere | Aim::Repeated(_) => None,
        }
    }
}
