//! What the Admiral is taught of the player, and the habits that the worker finds there.

use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::lesson::Lesson;
use crate::app::store::Kind;
use battaglia_navale::ai::{Habit, LESSONS_KEPT};
use battaglia_navale::game::{Fleet, Roster, Rules, Spacing};

/// Ships that had to keep apart would pass for a habit where they may touch, so each spacing has
/// its own lessons.
pub struct Learning {
    touching: Lessons,
    apart: Lessons,
    studies: Vec<Study>,
}

struct Lessons {
    kind: Kind,
    /// Oldest first.
    kept: Vec<Lesson>,
}

/// Some lessons, and the habits in them from the strongest down.
struct Study {
    lessons: Vec<Fleet>,
    habits: Vec<Habit>,
}

/// Habits are learned for the fleet of five ships alone.
pub fn is_possible_under(rules: Rules) -> bool {
    rules.roster() == Roster::FIVE
}

impl Learning {
    pub fn load(cx: &mut Context) -> Learning {
        Learning {
            touching: Lessons::load(Kind::Lessons, cx),
            apart: Lessons::load(Kind::LessonsApart, cx),
            studies: Vec::new(),
        }
    }

    pub fn follow_other_tab(&mut self, kind: Kind, cx: &Context) -> Result<(), Unreadable> {
        for lessons in [&mut self.touching, &mut self.apart] {
            if lessons.kind == kind {
                lessons.kept = cx.store.peek(&kind.key()).ok_or(Unreadable::Damaged)?;
            }
        }
        Ok(())
    }

    pub fn has_any_lesson(&self) -> bool {
        !self.touching.kept.is_empty() || !self.apart.kept.is_empty()
    }

    fn lessons_under(&self, rules: Rules) -> &[Lesson] {
        match rules.spacing() {
            _ if !is_possible_under(rules) => &[],
            Spacing::Apart => &self.apart.kept,
            _ => &self.touching.kept,
        }
    }

    /// What the Admiral would know in a game begun now.
    pub fn lessons_for_next_game(&self, rules: Rules, cx: &Context) -> Vec<Fleet> {
        if !cx.settings().learning {
            return Vec::new();
        }
        let lessons = self.lessons_under(rules).iter();
        lessons.map(|lesson| lesson.fleet).collect()
    }

    pub fn learn(&mut self, lesson: Lesson, rules: Rules, cx: &mut Context) {
        if !cx.settings().learning {
            return;
        }
        match rules.spacing() {
            Spacing::Apart => self.apart.add(lesson, cx),
            _ => self.touching.add(lesson, cx),
        }
    }

    pub fn forget(&mut self, cx: &mut Context) {
        for lessons in [&mut self.touching, &mut self.apart] {
            lessons.kept.clear();
            lessons.save(cx);
        }
    }

    /// Those that these rules leave to the player. Nothing until the worker has studied the lessons.
    pub fn habits_under(&self, rules: Rules, lessons: &[Fleet]) -> Option<Vec<Habit>> {
        let is_forced = |habit| habit == Habit::Apart && rules.spacing() == Spacing::Apart;
        let habits = self.habits_in(lessons)?.iter().copied();
        Some(habits.filter(|&habit| !is_forced(habit)).collect())
    }

    /// Nothing until the worker has studied these lessons.
    pub fn habits_in(&self, lessons: &[Fleet]) -> Option<&[Habit]> {
        if lessons.is_empty() {
            return Some(&[]);
        }
        let study = self.studies.iter().find(|study| study.lessons == lessons)?;
        Some(&study.habits)
    }

    pub fn note_habits(&mut self, lessons: &[Fleet], habits: &[Habit]) {
        self.studies.push(Study {
            lessons: lessons.to_vec(),
            habits: habits.to_vec(),
        });
    }

    pub fn keep_only_studies_of(&mut self, in_use: &[Vec<Fleet>]) {
        self.studies.retain(|study| in_use.contains(&study.lessons));
    }
}

impl Lessons {
    fn load(kind: Kind, cx: &mut Context) -> Lessons {
        let kept = cx.store.load(&kind.key()).unwrap_or_default();
        Lessons { kind, kept }
    }

    fn add(&mut self, lesson: Lesson, cx: &mut Context) {
        if self.kept.contains(&lesson) {
            return;
        }
        self.kept.push(lesson);
        let surplus = self.kept.len().saturating_sub(LESSONS_KEPT);
        self.kept.drain(..surplus);
        self.save(cx);
    }

    fn save(&self, cx: &mut Context) {
        cx.store.save(&self.kind.key(), &self.kept);
    }
}
