//! The worker's one job at a time.

use super::context::Context;
use super::effect::Effect;
use super::job::Job;
use super::parts::Part;

#[derive(Default)]
pub enum Thinking {
    #[default]
    Idle,
    Busy(Job),
    /// The AI could not be loaded for this job, which waits until there is reason to try again.
    Failed(Job),
}

impl Thinking {
    pub fn is_busy(&self) -> bool {
        matches!(self, Thinking::Busy(_))
    }

    /// After a failure only a new shot is worth another try, and another warning: play waits for
    /// it.
    pub fn start(&mut self, job: Job, cx: &mut Context) {
        let is_worth_trying = match self {
            Thinking::Failed(failed) => matches!(job, Job::Shot { .. }) && *failed != job,
            Thinking::Idle | Thinking::Busy(_) => true,
        };
        if is_worth_trying {
            cx.request(Effect::Think(job.clone()));
            *self = Thinking::Busy(job);
        }
    }

    pub fn finish(&mut self, cx: &mut Context) {
        *self = Thinking::Idle;
        cx.withdraw_load_failure(Part::Ai);
    }

    pub fn fail(&mut self, cx: &mut Context) {
        if let Thinking::Busy(job) = self {
            *self = Thinking::Failed(job.clone());
            cx.report_load_failure(Part::Ai);
        }
    }

    pub fn allow_retry(&mut self) {
        if matches!(self, Thinking::Failed(_)) {
            *self = Thinking::Idle;
        }
    }
}
