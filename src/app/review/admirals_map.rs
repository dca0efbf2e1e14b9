//! The chances as the Admiral saw them, from what earlier games had taught it.

use crate::app::job::{Done, Job};

pub struct AdmiralsMap {
    /// Whether it is shown in place of the plain count.
    pub is_wanted: bool,
    last: Option<Drawn>,
}

struct Drawn {
    question: Job,
    /// By square.
    chances: Vec<f32>,
}

impl AdmiralsMap {
    pub fn new() -> AdmiralsMap {
        AdmiralsMap {
            is_wanted: true,
            last: None,
        }
    }

    /// Nothing until the worker has answered this very question.
    pub fn answer_to(&self, question: &Job) -> Option<&[f32]> {
        let drawn = self.last.as_ref()?;
        (drawn.question == *question).then_some(&drawn.chances)
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        match (job, done) {
            (Job::AdmiralsMap { .. }, Done::Map(chances)) => {
                self.last = Some(Drawn {
                    question: job.clone(),
                    chances: chances.clone(),
                });
            }
            (Job::AdmiralsMap { .. }, _) => self.is_wanted = false,
            _ => {}
        }
    }
}
