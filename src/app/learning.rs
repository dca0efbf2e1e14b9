//! What the Admiral is taught of the player, and the habits that it finds there.

use super::App;
use super::bout::{Bout, PLAYER};
use super::job::{Done, Job};
use battaglia_navale::ai::{self, Habit, LESSONS_KEPT, Level};
use battaglia_navale::game::Fleet;

/// Lessons, and the habits that the worker found in them.
pub type Study = (Vec<Fleet>, Vec<Habit>);

impl App {
    pub(super) fn lessons_for_admiral(&self) -> Vec<Fleet> {
        self.lessons
            .iter()
            .filter(|_| self.context.settings().learning)
            .map(|(_, fleet)| *fleet)
            .collect()
    }

    /// What the Admiral knows is fixed by the first shot; until then it follows the settings.
    pub(super) fn brief_admiral(&mut self) {
        if !self.solo.is_begun() && self.solo.level() == Level::Admiral {
            self.solo.facts.lessons = self.lessons_for_admiral();
            self.save_bout(&self.solo.clone());
        }
    }

    pub(super) fn learn_from(&mut self, bout: &Bout) {
        let lesson = (bout.facts.seed, bout.fleet(PLAYER));
        if self.context.settings().learning
            && bout.facts.arranged
            && !self.lessons.contains(&lesson)
        {
            self.lessons.push(lesson);
            self.lessons
                .drain(..self.lessons.len().saturating_sub(LESSONS_KEPT));
            self.save_lessons();
        }
    }

    pub(super) fn forget(&mut self) {
        self.lessons.clear();
        self.save_lessons();
        self.brief_admiral();
        self.mention(self.words().forgotten(), None);
    }

    /// The worker has usually got there first, as a study is too slow for the main thread.
    pub(super) fn habits_in(&self, lessons: &[Fleet]) -> Vec<Habit> {
        let known = self.studies.iter().find(|(studied, _)| studied == lessons);
        known.map_or_else(|| ai::noticed(lessons), |(_, habits)| habits.clone())
    }

    pub(super) fn habit_played_on(&self, bout: &Bout) -> Option<Habit> {
        self.habits_in(&bout.facts.lessons).first().copied()
    }

    /// Those of the game in hand, and those of the next.
    fn lessons_in_use(&self) -> [Vec<Fleet>; 2] {
        [self.solo.facts.lessons.clone(), self.lessons_for_admiral()]
    }

    pub(super) fn study_job(&self) -> Option<Job> {
        let new = |lessons: &Vec<Fleet>| {
            !lessons.is_empty() && self.studies.iter().all(|study| study.0 != *lessons)
        };
        self.lessons_in_use()
            .into_iter()
            .find(new)
            .map(|lessons| Job::Habits { lessons })
    }

    pub(super) fn take_study(&mut self, job: &Job, done: &Done) {
        if let (Job::Habits { lessons }, Done::Habits(habits)) = (job, done) {
            let in_use = self.lessons_in_use();
            self.studies.retain(|(studied, _)| in_use.contains(studied));
            self.studies.push((lessons.clone(), habits.clone()));
        }
    }
}
