//! A drill on screen, or a set of the player's own mistakes: one shot in each of a few positions.

use super::exercises::{self, Exercise, Verdict};
use crate::app::context::Context;
use crate::app::drill::Drill;
use crate::app::effect::{Blow, Cue};
use crate::app::job::Job;
use crate::app::store::{Key, Kind};
use crate::app::table::Aim;
use crate::app::table::intent::TableIntent;
use battaglia_navale::game::{Chart, Square};

pub struct Drilling {
    /// Nothing for the player's own mistakes.
    pub drill: Option<Drill>,
    pub exercises: Vec<Exercise>,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
    /// The index of the exercise on show. One past the last is the result.
    pub at: usize,
    pub stage: Stage,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Asking(Aim),
    /// The worker is still counting.
    Fired(Square),
    Judged(Verdict),
}

impl Drilling {
    /// It goes on from where it was left, unless that was its end.
    pub fn of(drill: Drill, cx: &mut Context) -> Drilling {
        let exercises = exercises::of(drill);
        let saved: Option<Vec<bool>> = cx.store.load(&key_of(drill));
        let marks = saved.filter(|marks| marks.len() < exercises.len());
        Drilling::new(Some(drill), exercises, marks.unwrap_or_default())
    }

    pub fn of_mistakes(exercises: Vec<Exercise>) -> Drilling {
        Drilling::new(None, exercises, Vec::new())
    }

    fn new(drill: Option<Drill>, exercises: Vec<Exercise>, marks: Vec<bool>) -> Drilling {
        Drilling {
            drill,
            exercises,
            at: marks.len(),
            marks,
            stage: Stage::Asking(Aim::Nowhere),
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercises.get(self.at)
    }

    pub fn right_answers(&self) -> usize {
        self.marks.iter().filter(|&&is_right| is_right).count()
    }

    pub fn tap(&mut self, tap: TableIntent, cx: &mut Context) {
        if let Stage::Asking(aim) = &mut self.stage
            && let Some(exercise) = self.exercises.get(self.at)
            && let Some(square) = aim.shot_by(tap, &exercise.chart, cx)
        {
            self.stage = Stage::Fired(square);
        }
    }

    /// Judges the shot that was fired, once it can. Returns whether it was right.
    pub fn judge(&mut self, cx: &mut Context) -> Option<bool> {
        let Stage::Fired(square) = self.stage else {
            return None;
        };
        let verdict = self.exercise()?.judge(square, &cx.counts)?;
        let is_right = verdict.is_right();
        self.stage = Stage::Judged(verdict);
        self.marks.push(is_right);
        if let Some(drill) = self.drill {
            cx.store.save(&key_of(drill), &self.marks);
        }
        let blow = if is_right { Blow::Hit } else { Blow::Miss };
        cx.cue(Cue::Outgoing(blow));
        Some(is_right)
    }

    pub fn go_on(&mut self) {
        if let Stage::Judged(_) = self.stage {
            self.at += 1;
            self.stage = Stage::Asking(Aim::Nowhere);
        }
    }

    pub fn job(&self, cx: &Context) -> Option<Job> {
        let to_come = self.exercises.iter().skip(self.at);
        let counted = to_come.filter(|exercise| exercise.needs_chances());
        let charts: Vec<&Chart> = counted.map(|exercise| &exercise.chart).collect();
        cx.counts.job(&charts)
    }
}

fn key_of(drill: Drill) -> Key {
    Kind::Drill.key_for(drill.name())
}
