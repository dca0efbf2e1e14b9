//! What a player's past fleets have in common, in words that a page can show.

use serde::{Deserialize, Serialize};

/// Something a player does more often than chance would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Ships seldom or never touch.
    Apart,
    /// Ships often touch.
    Touching,
    /// Ships lie on the rim.
    Edges,
    /// Ships keep away from the rim.
    Centre,
    /// Ships lie along rows.
    Across,
    /// Ships lie along columns.
    Down,
    /// Ships favour one part of the grid, such as a half or a corner.
    OneArea,
    /// An earlier layout comes back, perhaps mirrored or with a ship or two moved.
    SameLayout,
}

/// A habit that the lessons hint at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub habit: Habit,
    /// The log-odds that it is more than chance.
    pub evidence: f32,
}

impl Habit {
    /// The habit that says the reverse.
    pub(super) fn opposite(self) -> Option<Habit> {
        match self {
            Habit::Apart => Some(Habit::Touching),
            Habit::Touching => Some(Habit::Apart),
            Habit::Edges => Some(Habit::Centre),
            Habit::Centre => Some(Habit::Edges),
            Habit::Across => Some(Habit::Down),
            Habit::Down => Some(Habit::Across),
            Habit::OneArea | Habit::SameLayout => None,
        }
    }
}
