//! A fleet that the player arranged by hand, for the Admiral to learn from.

use battaglia_navale::game::Fleet;
use serde::{Deserialize, Serialize};

/// It is stored as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u64, Fleet)", into = "(u64, Fleet)")]
pub struct Lesson {
    /// That of its game, so that two tabs that finish the game teach it once.
    pub seed: u64,
    pub fleet: Fleet,
}

impl From<(u64, Fleet)> for Lesson {
    fn from((seed, fleet): (u64, Fleet)) -> Lesson {
        Lesson { seed, fleet }
    }
}

impl From<Lesson> for (u64, Fleet) {
    fn from(lesson: Lesson) -> (u64, Fleet) {
        (lesson.seed, lesson.fleet)
    }
}
