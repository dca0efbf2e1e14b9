//! What the Admiral is taught of the player, and the habits that the worker finds there.

use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::lesson::Lesson;
use crate::app::store::Kind;
use battaglia_navale::ai::{Habit, LESSONS_KEPT};
use battaglia_navale::game::Fleet;

pub struct Learning {
    /// Oldest first.
    lessons: Vec<Lesson>,
    studies: Vec<Study>,
}

/// Some lessons, and the habits in them from the strongest down.
struct Study {
    lessons: Vec<Fleet>,
    habits: Vec<Habit>,
}

impl Learning {
    pub fn load(cx: &mut Context) -> Learning {
        Learning {
            lessons: cx.store.load(&Kind::Lessons.key()).unwrap_or_default(),
            studies: Vec::new(),
        }
    }

    pub fn follow_other_tab(&mut self, cx: &Context) -> Result<(), Unreadable> {
        self.lessons = cx
            .store
            .peek(&Kind::Lessons.key())
            .ok_or(Unreadable::Damaged)?;
        Ok(())
    }

    pub fn lesson_count(&self) -> usize {
        self.lessons.len()
    }

    /// What the Admiral would know in a game begun now.
    pub fn lessons_for_next_game(&self, cx: &Context) -> Vec<Fleet> {
        if !cx.settings().learning {
            return Vec::new();
        }
        self.lessons.iter().map(|lesson| lesson.fleet).collect()
    }

    pub fn learn(&mut self, lesson: Lesson, cx: &mut Context) {
        if !cx.settings().learning || self.lessons.contains(&lesson) {
            return;
        }
        self.lessons.push(lesson);
        let surplus = self.lessons.len().saturating_sub(LESSONS_KEPT);
        self.lessons.drain(..surplus);
        self.save(cx);
    }

    pub fn forget(&mut self, cx: &mut Context) {
        self.lessons.clear();
        self.save(cx);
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

    fn save(&self, cx: &mut Context) {
        cx.store.save(&Kind::Lessons.key(), &self.lessons);
    }
}
