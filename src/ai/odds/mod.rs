//! The chances under any rules, with every legal layout equally likely. They are exact where that
//! is cheap, and estimated from drawn layouts elsewhere. See docs/ai.md.

mod census;
mod crowded;
mod estimate;
mod frontier;
mod sample;
mod search;
mod sweep;

pub(crate) use crowded::random_layout;

use super::arrays::{ByLine, BySquare};
use super::leeway::Leeway;
use crate::game::{Chart, Dice, Square};
use census::Census;
use estimate::Estimate;
use sample::Draw;

/// No estimate comes nearer than this to 0 or 1: draws cannot prove anything certain.
const LEAST_DOUBT: f64 = 1e-6;
/// An estimate is thin if its draws are worth less than this share of their budget.
const THIN: f64 = 0.02;

/// A bound on the work, and so on the time and the memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// For the exact sweep, which is tried first.
    steps: usize,
    draws: u32,
    /// For a second sweep, after a thin estimate. Few layouts make draws fail, and sweeps cheap.
    steps_if_thin: usize,
}

impl Effort {
    /// For the engine's answers.
    pub const THOROUGH: Effort = Effort {
        steps: 120_000,
        draws: 15_000,
        steps_if_thin: 1_000_000,
    };

    /// For each of the dozens of positions in a review, on a phone.
    pub const REVIEW: Effort = Effort {
        steps: 50_000,
        draws: 5_000,
        steps_if_thin: 400_000,
    };

    /// For a shot of the Admiral's.
    pub const SHOT: Effort = Effort {
        steps: 6_000,
        draws: 2_000,
        steps_if_thin: 100_000,
    };

    /// For the millions of shots that fit the Admiral's weights.
    #[cfg(feature = "fitting")]
    pub const FITTING: Effort = Effort {
        steps: 0,
        draws: 300,
        steps_if_thin: 20_000,
    };
}

pub(crate) struct Odds {
    census: Census,
    leeway: Leeway,
    is_exact: bool,
}

impl Odds {
    /// There are none if no layout fits the chart.
    pub fn of(chart: &Chart, effort: Effort, dice: &mut Dice) -> Option<Odds> {
        if chart.has_wrecks_too_close() {
            return None;
        }
        let leeway = Leeway::of(chart);
        let odds = |census: Census, is_exact| {
            (census.total > 0.0).then_some(Odds {
                census,
                leeway,
                is_exact,
            })
        };
        if let Some(census) = sweep::census(&leeway, effort.steps) {
            return odds(census, true);
        }
        let mut estimate = Estimate::new(&leeway);
        sample::each_draw(&leeway, effort.draws, dice, &mut |draw| estimate.add(draw));
        let worth = estimate.worth_in_draws();
        if worth < THIN * f64::from(effort.draws)
            && let Some(census) = sweep::census(&leeway, effort.steps_if_thin)
        {
            return odds(census, true);
        }
        if worth == 0.0 {
            let lines = &search::any_layout(&leeway)?;
            estimate.add(Draw { lines, weight: 1.0 });
        }
        odds(estimate.census(), false)
    }

    /// The same from dice of their own, so that they depend on the chart alone.
    pub fn repeatable(chart: &Chart, effort: Effort) -> Option<Odds> {
        Odds::of(chart, effort, &mut Dice::new(0))
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The chance that a ship lies on exactly each line.
    pub(super) fn by_line(&self) -> ByLine<f32> {
        self.census
            .using
            .map(|using| (using / self.census.total) as f32)
    }

    /// The chance that a ship afloat covers each square, in reading order on the largest grid.
    pub fn by_square(&self) -> [f64; Square::COUNT] {
        let mut covering = BySquare::filled(0.0);
        self.leeway
            .each_line(|line| covering.add_along(line, self.census.using[line]));
        let mut chances = BySquare::filled(0.0);
        for square in self.leeway.reach().iter() {
            let chance = covering[square] / self.census.total;
            chances[square] = if self.leeway.hits.contains(square) {
                1.0
            } else if self.is_exact {
                chance.min(1.0)
            } else {
                chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
            };
        }
        chances.0
    }
}

/// Whether some layout agrees with the chart.
pub(crate) fn is_possible(chart: &Chart) -> bool {
    !chart.has_wrecks_too_close() && search::any_layout(&Leeway::of(chart)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Layout, Roster, Rules, Spacing, TurnRule};

    #[test]
    fn estimates_are_near_the_exact_chances_and_claim_no_false_certainty() {
        let by_draws = Effort {
            steps: 0,
            steps_if_thin: 0,
            ..Effort::THOROUGH
        };
        let by_sweep = Effort {
            steps: usize::MAX,
            ..Effort::THOROUGH
        };
        let dice = &mut Dice::new(1);
        for spacing in [Spacing::Touching, Spacing::Apart] {
            let roster = Roster::custom(8, &[4, 3, 2, 2, 1, 1]).unwrap();
            let layout = Layout::random(Rules::new(roster, spacing, TurnRule::Again), dice);
            let mut chart = Chart::new(layout.rules());
            while !chart.is_finished() {
                let [estimated, exact] =
                    [by_draws, by_sweep].map(|effort| Odds::of(&chart, effort, dice).unwrap());
                assert!(!estimated.is_exact() && exact.is_exact());
                for (estimated, exact) in estimated.by_square().into_iter().zip(exact.by_square()) {
                    assert!((estimated - exact).abs() < 0.015, "{chart}");
                    assert!(estimated.fract() != 0.0 || estimated == exact, "{chart}");
                }
                let square = dice.pick(chart.unknown().iter()).unwrap();
                chart.fire(&layout, square).unwrap();
            }
        }
    }
}
