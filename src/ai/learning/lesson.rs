//! Past fleets, and how much each still counts.

use crate::game::Fleet;

/// Only so many of the newest lessons count.
pub const LESSONS_KEPT: usize = 30;
/// So many of the newest lessons count in full…
const FRESH_LESSONS: usize = 10;
/// …and each older one this share of the next.
const FADING: f32 = 0.88;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    pub fleet: Fleet,
    /// From 0 to 1.
    pub weight: f32,
}

impl Lesson {
    /// Takes `fleets` oldest first.
    pub fn newest_first(fleets: &[Fleet]) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        let mut weight = 1.0;
        for (age, &fleet) in kept(fleets).iter().rev().enumerate() {
            if age >= FRESH_LESSONS {
                weight *= FADING;
            }
            lessons.push(Lesson { fleet, weight });
        }
        lessons
    }

    /// How many fresh lessons these are worth.
    pub fn total_weight(lessons: &[Lesson]) -> f32 {
        lessons.iter().map(|lesson| lesson.weight).sum()
    }
}

/// The fleets that count, oldest first.
pub(in crate::ai) fn kept(fleets: &[Fleet]) -> &[Fleet] {
    &fleets[fleets.len().saturating_sub(LESSONS_KEPT)..]
}
