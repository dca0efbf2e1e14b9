//! The coach, who shows the chance of a ship on each square.

use crate::app::job::{Done, Job};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::Position;

#[derive(Default)]
pub struct Coach {
    last: Option<Advice>,
}

struct Advice {
    question: Job,
    chances: Chances,
}

impl Coach {
    /// Nothing until the worker has counted them.
    pub fn chances_in(&self, position: &Position) -> Option<&Chances> {
        let advice = self.last.as_ref()?;
        (advice.question == Job::chances_in(position)).then_some(&advice.chances)
    }

    pub fn job(&self, position: &Position) -> Option<Job> {
        self.chances_in(position)
            .is_none()
            .then(|| Job::chances_in(position))
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        if let Done::Chances(chances) = done {
            self.last = Some(Advice {
                question: job.clone(),
                chances: Chances::clone(chances),
            });
        }
    }
}
