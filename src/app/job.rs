//! The thinking that is handed to a worker, so that the page never stalls.

use super::drill::Drill;
use crate::codes::rules;
use battaglia_navale::ai::review::{Chances, Step};
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{Chart, Date, Dice, Fleet, Rules, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Volley {
        level: Level,
        lessons: Vec<Fleet>,
        chart: ChartText,
        size: usize,
        seed: u64,
    },
    Chances {
        charts: Vec<ChartText>,
    },
    AdmiralsMap {
        lessons: Vec<Fleet>,
        chart: ChartText,
    },
    Habits {
        lessons: Vec<Fleet>,
    },
    Pars {
        dates: Vec<Date>,
    },
    Puzzle {
        /// Its index in the ladder of grades.
        grade: usize,
        seed: u64,
        stream: u32,
    },
    /// A few shots of a finished game, from this index on.
    Weigh {
        game: String,
        replay: String,
        from: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Volley(Vec<Square>),
    Chances(Vec<Chances>),
    Map(Vec<f32>),
    Habits(Vec<Habit>),
    Pars(Vec<u32>),
    /// Its position.
    Puzzle(String),
    Weighed(Vec<WeighedShot>),
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeighedShot {
    pub step: Step,
    /// The one that teaches such a shot.
    pub drill: Drill,
}

/// A chart as it travels to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartText {
    #[serde(with = "rules")]
    rules: Rules,
    text: String,
}

impl ChartText {
    pub fn of(chart: &Chart) -> ChartText {
        ChartText {
            rules: chart.rules(),
            text: chart.to_string(),
        }
    }

    pub fn chart(&self) -> Option<Chart> {
        Chart::parse(self.rules, &self.text).ok()
    }
}

/// Each of the AI's volleys has its own dice, so it can be repeated without the ones before it.
pub fn volley_dice(seed: u64, chart: &Chart) -> Dice {
    Dice::stream(seed, squares_known(chart).into())
}

/// Where no water is marked for free, these are the shots that were fired.
fn squares_known(chart: &Chart) -> u32 {
    (chart.rules().grid() - chart.unknown()).len()
}
