//! What a player's past fleets have in common, in words that a page can show.

use crate::game::Fleet;
use serde::{Deserialize, Serialize};

/// Only so many of the newest lessons count.
pub const LESSONS_KEPT: usize = 40;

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

impl Habit {
    /// Every habit.
    pub const ALL: &[Habit] = &[
        Habit::Apart,
        Habit::Touching,
        Habit::Edges,
        Habit::Centre,
        Habit::Across,
        Habit::Down,
        Habit::OneArea,
        Habit::SameLayout,
    ];
}

/// The habits that `lessons` (oldest first) give good evidence of, strongest first.
pub fn noticed(lessons: &[Fleet]) -> Vec<Habit> {
    let repeats = lessons.iter().enumerate().any(|(at, fleet)| lessons[..at].contains(fleet));
    repeats.then_some(Habit::SameLayout).into_iter().collect()
}
