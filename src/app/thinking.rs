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
    /// With a job that the player did not ask for, and so is not told of if it fails.
    BusyUnasked,
    /// The AI could not be loaded for this job, which waits until there is reason to try again.
    Failed(Job),
}

impl Thinking {
    pub fn is_busy(&self) -> bool {
        matches!(self, Thinking::Busy(_) | Thinking::BusyUnasked)
    }

    /// After a failure only a new shot is worth another try, and another warning: play waits for
    /// it.
    pub fn start(&mut self, job: Job, cx: &mut Context) {
        let is_worth_trying = match self {
            Thinking::Failed(failed) => matches!(job, Job::Volley { .. }) && *failed != job,
            Thinking::Idle | Thinking::Busy(_) | Thinking::BusyUnasked => true,
        };
        if is_worth_trying {
            cx.request(Effect::Think(job.clone()));
            *self = Thinking::Busy(job);
        }
    }

    pub fn start_unasked(&mut self, job: Job, cx: &mut Context) {
        if !cx.is_ai_missing {
            cx.request(Effect::Think(job));
            *self = Thinking::BusyUnasked;
        }
    }

    pub fn finish(&mut self, cx: &mut Context) {
        cx.is_ai_missing = false;
        *self = Thinking::Idle;
        cx.withdraw_load_failure(Part::Ai);
    }

    pub fn fail(&mut self, cx: &mut Context) {
        cx.is_ai_missing = true;
        match self {
            Thinking::Busy(job) => {
                *self = Thinking::Failed(job.clone());
                cx.report_load_failure(Part::Ai);
            }
            Thinking::BusyUnasked => *self = Thinking::Idle,
            Thinking::Idle | Thinking::Failed(_) => {}
        }
    }

    pub fn allow_retry(&mut self, cx: &mut Context) {
        cx.is_ai_missing = false;
        if matches!(self, Thinking::Failed(_)) {
            *self = Thinking::Idle;
        }
    }
}
