//! What the Admiral learns from a player's past fleets: a style, and layouts that may come back.

mod evidence;
mod habit;
mod layouts;
mod spacing;
mod style;
mod tastes;

pub use habit::Habit;
pub(super) use layouts::Layouts;
pub(super) use style::Style;

use super::count::Counter;
use crate::game::Fleet;

/// Only so many of the newest lessons count.
pub const LESSONS_KEPT: usize = 30;
/// So many of the newest lessons count in full, and each older one a share of the next.
const FRESH_LESSONS: usize = 10;
const FADING: f32 = 0.88;
/// The log-odds from which a habit is sure enough to be named to the player.
const WORTH_SAYING: f32 = 2.5;

/// A past fleet, and how much it still counts.
#[derive(Clone, Copy, Debug)]
struct Lesson {
    fleet: Fleet,
    weight: f32,
}

/// A habit, and the log-odds that it is more than chance.
type Finding = (Habit, f32);

/// The lessons that count, oldest first.
pub(super) fn kept(lessons: &[Fleet]) -> &[Fleet] {
    &lessons[lessons.len().saturating_sub(LESSONS_KEPT)..]
}

/// Draws what it can from `fleets`, oldest first.
pub(super) fn study(fleets: &[Fleet], counter: &mut Counter) -> (Style, Layouts) {
    let (mut lessons, mut weight) = (Vec::new(), 1.0);
    for (age, &fleet) in kept(fleets).iter().rev().enumerate() {
        weight *= if age < FRESH_LESSONS { 1.0 } else { FADING };
        lessons.push(Lesson { fleet, weight });
    }
    let (layouts, originals) = Layouts::learn(&lessons);
    (Style::learn(&originals, counter), layouts)
}

/// The habits that `lessons` (oldest first) give good evidence of, strongest first. The Admiral plays on each of
/// them, and also leans a little on hints too faint to be named.
pub fn noticed(lessons: &[Fleet]) -> Vec<Habit> {
    let (style, layouts) = study(lessons, &mut Counter::default());
    let mut findings: Vec<Finding> = style.findings;
    findings.push((Habit::SameLayout, layouts.evidence));
    findings.retain(|&(_, evidence)| evidence >= WORTH_SAYING);
    let mut habits = Vec::new();
    while let Some((habit, _)) = findings.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)) {
        findings.retain(|&(other, _)| other != habit && Some(other) != habit.opposite());
        habits.push(habit);
    }
    habits
}
