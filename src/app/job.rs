//! The thinking that is handed to a worker, so that the page never stalls.

use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{Date, Dice, Fleet, Position, Square};
use serde::{Deserialize, Serialize};

/// Positions travel in their text notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Shot {
        level: Level,
        lessons: Vec<Fleet>,
        position: String,
        seed: u64,
    },
    Chances {
        positions: Vec<String>,
    },
    AdmiralsMap {
        lessons: Vec<Fleet>,
        position: String,
    },
    Habits {
        lessons: Vec<Fleet>,
    },
    ToBeat {
        date: Date,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Shot(Square),
    Chances(Vec<Chances>),
    Map(Vec<f32>),
    Habits(Vec<Habit>),
    ToBeat(u32),
    Impossible,
}

/// Each of the AI's shots has its own dice, so it can be repeated without the ones before it.
pub fn shot_dice(seed: u64, position: &Position) -> Dice {
    Dice::stream(seed, shots_fired(position).into())
}

pub fn shots_fired(position: &Position) -> u32 {
    (!position.unknown()).len()
}
