//! A player's style: a weight for every placement, built from the few tastes that the lessons
//! support.

use super::evidence::Verdict;
use super::habit::Finding;
use super::lesson::Lesson;
use super::spacing::Spacing;
use super::tastes::Taste;
use crate::ai::arrays::ByPlacement;
use crate::ai::count::{Census, Counter, Precision};
use crate::ai::placements::Placements;
use crate::game::Position;

/// Each taste costs several counts, so their number bounds the work.
const MOST_TASTES: usize = 6;
/// No weight strays further from 1, which keeps the count's sums well inside the precision of
/// `f32`.
const LEAST_WEIGHT: f32 = 1e-4;
const GREATEST_WEIGHT: f32 = 1e4;

/// How a player lays a fleet that is not an old one. The default is no style at all: every fleet
/// equally likely.
#[derive(Debug)]
pub(in crate::ai) struct Style {
    /// What the tastes make of each placement.
    weights: ByPlacement<f32>,
    has_tastes: bool,
    spacing: Option<Spacing>,
    pub(super) findings: Vec<Finding>,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            weights: ByPlacement::filled(1.0),
            has_tastes: false,
            spacing: None,
            findings: Vec::new(),
        }
    }
}

/// A taste that the style has, and the factor that it now puts on its placements.
struct Adopted {
    taste: Taste,
    factor: f32,
}

impl Style {
    /// Adopts the best supported taste, judges the others against what that leaves unexplained, and
    /// so on.
    pub(super) fn learn(lessons: &[Lesson], counter: &mut Counter) -> Style {
        let mut style = Style::default();
        if lessons.is_empty() {
            return style;
        }
        let mut tastes = Taste::all();
        let mut adopted = Vec::new();
        let mut expected = style.expected(counter);
        while adopted.len() < MOST_TASTES {
            let Some((taste, verdict)) = take_best(&mut tastes, lessons, &expected) else {
                break;
            };
            if let Some(habit) = taste.habit(verdict.factor) {
                style.findings.push(Finding {
                    habit,
                    evidence: verdict.evidence,
                });
            }
            style.lean(&taste, verdict.factor);
            adopted.push(Adopted {
                taste,
                factor: verdict.factor,
            });
            expected = style.expected(counter);

            // Tastes overlap, and ships crowd each other out of a favourite place, so each factor
            // is fitted again.
            for Adopted { taste, factor } in &mut adopted {
                let refitted = taste.judge(lessons, &expected, *factor).factor;
                style.lean(taste, refitted / *factor);
                *factor = refitted;
                expected = style.expected(counter);
            }
        }
        if let Some(spacing) = Spacing::learn(lessons, &expected) {
            style.findings.push(spacing.finding);
            style.spacing = Some(spacing);
        }
        style
    }

    /// The chance of each placement before any shot.
    fn expected(&self, counter: &mut Counter) -> ByPlacement<f32> {
        self.census(&Position::default(), counter).chances()
    }

    /// Multiplies the weights of the taste's placements, and brings each ship's mean weight back to 1.
    fn lean(&mut self, taste: &Taste, factor: f32) {
        self.has_tastes = true;
        for placements in &taste.placements {
            placements.each(|placement| self.weights[placement] *= factor);
            let all = Placements::all(placements.ship);
            let mean = all.sum(&self.weights) / all.len() as f32;
            all.each(|placement| self.weights[placement] /= mean);
        }
    }

    /// The weight of two ships sharing a side.
    pub fn contact(&self) -> f32 {
        self.spacing.as_ref().map_or(1.0, Spacing::side_factor)
    }

    /// Whether the lessons showed nothing.
    pub fn is_plain(&self) -> bool {
        !self.has_tastes && self.spacing.is_none()
    }

    /// Weighs the fleets of this style that agree with `position`, sunk ships included.
    pub fn census(&self, position: &Position, counter: &mut Counter) -> Census {
        let mut weights = self.weights;
        let mut between_wrecks = 1.0;
        if let Some(spacing) = &self.spacing {
            spacing.weigh_afloat(position, &mut weights);
            between_wrecks = spacing.factor_of_wrecks(position);
        }
        #[expect(clippy::manual_clamp, reason = "`clamp` would let a NaN through")]
        for weight in weights.values_mut() {
            *weight = weight.max(LEAST_WEIGHT).min(GREATEST_WEIGHT);
        }
        let of_wrecks: f64 = position
            .sunk()
            .map(|wreck| f64::from(weights[wreck]))
            .product();
        let mut census = counter.census(position, &weights, Precision::Quick);
        census.scale(f64::from(between_wrecks) * of_wrecks);
        census
    }
}

/// Removes the taste that `lessons` support best, if it is likelier than not.
fn take_best(
    tastes: &mut Vec<Taste>,
    lessons: &[Lesson],
    expected: &ByPlacement<f32>,
) -> Option<(Taste, Verdict)> {
    let verdicts = tastes
        .iter()
        .map(|taste| taste.judge(lessons, expected, 1.0));
    let (index, verdict) = verdicts
        .enumerate()
        .max_by(|(_, a), (_, b)| a.evidence.total_cmp(&b.evidence))?;
    if verdict.evidence > 0.0 {
        Some((tastes.swap_remove(index), verdict))
    } else {
        None
    }
}
