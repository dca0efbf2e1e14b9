//! Which puzzle is which, and those that the worker has found ahead of need.

use crate::app::job::{Done, Job};
use battaglia_navale::ai::puzzle::{Grade, Puzzle};
use battaglia_navale::game::{Challenge, Date};

// Everyone must get the same puzzles, so these never change. tests/fixtures/puzzles.txt pins them.
const LADDER_SEED: u64 = u64::from_le_bytes(*b"bn-steps");
const DAILY_SEED: u64 = u64::from_le_bytes(*b"bn-enigm");
const PUZZLES_A_LEVEL: u32 = 3;
/// Each later day of the week is a level higher.
const MONDAYS_LEVEL: usize = 2;

/// Today's, and the ladder's next two, with room to spare.
const KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ticket {
    /// The one that follows so many solved ones.
    Ladder(u32),
    Daily(Date),
}

#[derive(Default)]
pub struct Stock {
    /// The oldest first. A job that gave no puzzle is not asked again.
    found: Vec<(Job, Option<Puzzle>)>,
}

impl Ticket {
    /// From 1. The last has no end.
    pub fn level(self) -> usize {
        match self {
            Ticket::Ladder(solved) => {
                let level = (solved / PUZZLES_A_LEVEL) as usize + 1;
                level.min(Grade::LADDER.len())
            }
            Ticket::Daily(date) => MONDAYS_LEVEL + usize::from(date.weekday()),
        }
    }

    fn job(self) -> Job {
        let (seed, stream) = match self {
            Ticket::Ladder(solved) => (LADDER_SEED, solved),
            Ticket::Daily(date) => (DAILY_SEED, date.days_since(Challenge::FIRST) as u32),
        };
        Job::Puzzle {
            grade: self.level() - 1,
            seed,
            stream,
        }
    }
}

impl Stock {
    pub fn get(&self, ticket: Ticket) -> Option<&Puzzle> {
        self.answer_to(&ticket.job())?.as_ref()
    }

    /// Nothing if the worker has answered already.
    pub fn job(&self, ticket: Ticket) -> Option<Job> {
        Some(ticket.job()).filter(|job| self.answer_to(job).is_none())
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        let Job::Puzzle { .. } = job else { return };
        let position = match done {
            Done::Puzzle(position) => position.parse().ok(),
            _ => None,
        };
        if self.found.len() == KEPT {
            self.found.remove(0);
        }
        let puzzle = position.and_then(|position| Puzzle::new(position).ok());
        self.found.push((job.clone(), puzzle));
    }

    fn answer_to(&self, job: &Job) -> Option<&Option<Puzzle>> {
        let found = self.found.iter().find(|(done, _)| done == job);
        found.map(|(_, puzzle)| puzzle)
    }
}
