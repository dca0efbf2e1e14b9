//! What the Admiral learns from a player's past fleets: a style, and layouts that may come back.

mod evidence;
mod habit;
mod layouts;
mod lesson;
mod spacing;
mod style;
mod symmetry;
mod tastes;

pub use habit::Habit;
pub(super) use layouts::Layouts;
pub use lesson::LESSONS_KEPT;
pub(super) use lesson::kept;
pub(super) use style::Style;

use super::count::Counter;
use crate::game::Fleet;
use habit::Finding;
use layouts::Repeats;
use lesson::Lesson;

/// The log-odds from which a habit is sure enough to be named to the player: about 12 to 1.
const WORTH_SAYING: f32 = 2.5;

/// All that can be drawn from a player's past fleets.
pub(super) struct Study {
    pub style: Style,
    pub layouts: Layouts,
}

impl Study {
    /// Takes `fleets` oldest first.
    pub fn of(fleets: &[Fleet], counter: &mut Counter) -> Study {
        let repeats = Repeats::among(&Lesson::newest_first(fleets));
        Study {
            style: Style::learn(&repeats.originals, counter),
            layouts: Layouts::learn(repeats),
        }
    }
}

/// The habits that `lessons` (oldest first) give good evidence of, strongest first. The Admiral
/// plays on each of them, and also leans a little on hints too faint to be named.
pub fn noticed(lessons: &[Fleet]) -> Vec<Habit> {
    let study = Study::of(lessons, &mut Counter::default());
    let mut findings = study.style.findings;
    findings.push(study.layouts.finding);
    findings.retain(|finding| finding.evidence >= WORTH_SAYING);
    let mut habits = Vec::new();
    while let Some(habit) = strongest(&findings) {
        // Each habit is named once, and never beside its opposite.
        findings.retain(|other| other.habit != habit && Some(other.habit) != habit.opposite());
        habits.push(habit);
    }
    habits
}

fn strongest(findings: &[Finding]) -> Option<Habit> {
    let finding = findings
        .iter()
        .max_by(|a, b| a.evidence.total_cmp(&b.evidence))?;
    Some(finding.habit)
}
