//! The exact chances that the worker has counted lately. The coach, a result card and a review all
//! read them here, so no position is counted twice.

use super::job::{Done, Job};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::Position;
use std::collections::VecDeque;

/// More than both sides of the longest game.
const KEPT: usize = 256;
/// Few enough that the computer's next shot does not wait long behind them.
const POSITIONS_A_JOB: usize = 16;

#[derive(Default)]
pub struct Counts {
    /// The oldest first.
    counted: VecDeque<Count>,
}

struct Count {
    position: Position,
    /// Nothing if the worker found it impossible, which is not asked again.
    chances: Option<Chances>,
}

impl Counts {
    /// Nothing until the worker has counted them.
    pub fn chances_in(&self, position: &Position) -> Option<&Chances> {
        self.count_of(position)?.chances.as_ref()
    }

    fn count_of(&self, position: &Position) -> Option<&Count> {
        self.counted
            .iter()
            .rfind(|count| count.position == *position)
    }

    /// The job of counting the first few of `wanted` that are not known yet.
    pub fn job(&self, wanted: &[Position]) -> Option<Job> {
        let positions: Vec<String> = wanted
            .iter()
            .filter(|position| self.count_of(position).is_none())
            .take(POSITIONS_A_JOB)
            .map(Position::to_string)
            .collect();
        (!positions.is_empty()).then_some(Job::Chances { positions })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        let Job::Chances { positions } = job else {
            return;
        };
        let all = match done {
            Done::Chances(all) => all.as_slice(),
            _ => &[],
        };
        for (index, position) in positions.iter().enumerate() {
            if let Ok(position) = position.parse() {
                let chances = all.get(index).cloned();
                self.counted.push_back(Count { position, chances });
            }
        }
        while self.counted.len() > KEPT {
            self.counted.pop_front();
        }
    }
}
