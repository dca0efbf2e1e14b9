//! A player's style: a weight for every placement, built from the few tastes that the lessons support.

use super::spacing::Spacing;
use super::tastes::Taste;
use super::{Finding, Lesson};
use crate::ai::count::{Census, Counter, even_weights};
use crate::ai::placements::{Placements, Table};
use crate::game::{Position, Squares};

const MOST_TASTES: usize = 6;
/// No weight strays further from 1, which keeps the count's sums well inside the precision of `f32`.
const WEIGHTS: (f32, f32) = (1e-4, 1e4);

/// How a player lays a fleet that is not an old one. The default is no style at all: every fleet equally likely.
#[derive(Debug)]
pub(in crate::ai) struct Style {
    weights: Table<f32>,
    spacing: Option<Spacing>,
    pub(super) findings: Vec<Finding>,
    plain: bool,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            weights: even_weights(),
            spacing: None,
            findings: Vec::new(),
            plain: true,
        }
    }
}

impl Style {
    /// Adopts the best supported taste, judges the others against what that leaves unexplained, and so on.
    pub(super) fn learn(lessons: &[Lesson], counter: &mut Counter) -> Style {
        let mut style = Style::default();
        if lessons.is_empty() {
            return style;
        }
        let (mut tastes, mut adopted) = (Taste::all(), Vec::new());
        let mut expected = style.census(&Position::default(), counter).chances();
        while adopted.len() < MOST_TASTES {
            let verdicts = tastes
                .iter()
                .map(|taste| taste.judge(lessons, &expected, 1.0))
                .enumerate();
            let best = verdicts.max_by(|a, b| a.1.evidence.total_cmp(&b.1.evidence));
            let Some((at, verdict)) = best.filter(|(_, verdict)| verdict.evidence > 0.0) else {
                break;
            };
            let taste = tastes.swap_remove(at);
            style.findings.extend(
                taste
                    .habit(verdict.factor)
                    .map(|habit| (habit, verdict.evidence)),
            );
            style.lean(&taste, verdict.factor);
            adopted.push((taste, verdict.factor));
            expected = style.census(&Position::default(), counter).chances();
            // Tastes overlap, and ships crowd each other out of a favourite place, so each factor is fitted again.
            for (taste, factor) in &mut adopted {
                let refitted = taste.judge(lessons, &expected, *factor).factor;
                style.lean(taste, refitted / *factor);
                *factor = refitted;
                expected = style.census(&Position::default(), counter).chances();
            }
        }
        if let Some((spacing, finding)) = Spacing::learn(lessons, &expected) {
            (style.spacing, style.plain) = (Some(spacing), false);
            style.findings.push(finding);
        }
        style
    }

    fn lean(&mut self, taste: &Taste, factor: f32) {
        self.plain = false;
        for placements in &taste.placements {
            let ship = placements.ship;
            placements.each(|code| self.weights[ship.index()][code] *= factor);
            let all = Placements::within(ship, Squares::ALL);
            let mean = all.sum(&self.weights) / all.len() as f32;
            all.each(|code| self.weights[ship.index()][code] /= mean);
        }
    }

    /// The weight of two ships sharing a side.
    pub fn contact(&self) -> f32 {
        self.spacing
            .as_ref()
            .map_or(1.0, |spacing| spacing.factors[0])
    }

    /// Whether the lessons showed nothing.
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    /// Weighs the fleets of this style that agree with `position`, sunk ships included.
    pub fn census(&self, position: &Position, counter: &mut Counter) -> Census {
        let mut weights = self.weights;
        let contacts = self
            .spacing
            .as_ref()
            .map_or(1.0, |spacing| spacing.weigh(position, &mut weights));
        weights
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight = weight.max(WEIGHTS.0).min(WEIGHTS.1));
        let wrecks = position
            .sunk()
            .map(|wreck| weights[wreck.ship().index()][usize::from(wreck.code())]);
        let sunk = f64::from(contacts) * wrecks.map(f64::from).product::<f64>();
        let mut census = counter.quick(position, &weights);
        census.total *= sunk;
        census
            .shares
            .as_flattened_mut()
            .iter_mut()
            .for_each(|share| *share *= sunk);
        census
    }
}
