//! Chooses a shot. The likeliest square is seldom the best: a miss should also bring the last ship
//! nearer.

use super::merits::{Merits, Phase};
use super::plan::Plan;
use super::survey::Survey;
use crate::ai::arrays::{ByPlacement, BySquare};
use crate::ai::regions::RIM;
use crate::game::{Dice, Position, Square, Squares};

/// What the merit `long` gains in a hunt for ships that never touch.
const LONG_SHIP_APART: f32 = 0.07;
/// No square is considered with less than this share of the best chance.
const LEAST_SHARE: f32 = 0.35;
/// In a hunt, only a habit makes a square likelier than this. What is above counts in full.
const LIKELY: f32 = 0.3;
/// A kind of ship that is less likely than this everywhere counts for less, and for nothing once it
/// is gone.
const UNLIKELY: f32 = 1e-3;
/// Scores this close are a tie, so that rounding does not choose between mirror images.
const TIE: f32 = 2e-4;

/// The best square not fired at, given the chance of each placement and the weight of two ships in
/// `contact`.
pub(super) fn shot(
    position: &Position,
    chances: &ByPlacement<f32>,
    contact: f32,
    dice: &mut Dice,
) -> Option<Square> {
    let survey = Survey::take(position, chances);
    let scorer = Scorer::new(position, &survey, contact);
    let mut candidates = Vec::new();
    let mut top_score = f32::MIN;
    for square in position.unknown().iter() {
        if survey.any[square] >= scorer.best.any * LEAST_SHARE {
            let score = scorer.score(square);
            top_score = top_score.max(score);
            candidates.push(Candidate { square, score });
        }
    }
    candidates.retain(|candidate| candidate.score >= top_score - TIE);
    dice.pick(candidates.iter().map(|candidate| candidate.square))
}

struct Candidate {
    square: Square,
    score: f32,
}

/// All that is needed to score the squares of one position.
struct Scorer<'a> {
    is_hunting: bool,
    unknown: Squares,
    survey: &'a Survey,
    best: BestChances,
    plan: Plan,
    worth: Merits,
}

/// The most that any square not fired at has, in four maps of the survey. Merits are measured
/// against these.
struct BestChances {
    any: f32,
    two: f32,
    three: f32,
    long: f32,
}

impl<'a> Scorer<'a> {
    fn new(position: &Position, survey: &'a Survey, contact: f32) -> Scorer<'a> {
        let unknown = position.unknown();
        let is_hunting = position.hits().is_empty();

        // Where ships keep apart, a sinking clears the water round it for free. So it pays to look
        // for the long ones first, and to finish a ship at its likeliest square.
        let apart = (1.0 - contact).max(0.0);
        let mut worth = Phase::of(position).worth();
        if is_hunting {
            worth.long += apart * LONG_SHIP_APART;
        } else {
            worth.scale_all_but_chance(1.0 - apart);
        }

        let best = BestChances {
            any: highest(&survey.any, unknown),
            two: highest(&survey.unhit_two, unknown).max(UNLIKELY),
            three: highest(&survey.unhit_three, unknown).max(UNLIKELY),
            long: highest(&survey.unhit_long, unknown).max(UNLIKELY),
        };
        let plan = Plan::new(position, &survey.unhit);
        Scorer {
            is_hunting,
            unknown,
            survey,
            best,
            plan,
            worth,
        }
    }

    fn score(&self, square: Square) -> f32 {
        let score = self.merits(square).score(&self.worth);
        if self.is_hunting {
            let from_a_habit = (self.survey.any[square] - LIKELY).max(0.0);
            score + from_a_habit
        } else {
            score
        }
    }

    fn merits(&self, square: Square) -> Merits {
        let survey = self.survey;
        let chance = survey.any[square];
        // A hunt compares small chances. Beside a hit they are large, and what a miss would tell
        // counts for less.
        let unit = if self.is_hunting { self.best.any } else { 1.0 };
        let on_miss = if self.is_hunting { 1.0 } else { 1.0 - chance };
        let across = survey.across[square];
        let down = chance - across;
        let unknown_neighbours = Squares::from(square).neighbours() & self.unknown;
        Merits {
            chance: chance / unit,
            two: survey.unhit_two[square] / self.best.two * on_miss,
            three: survey.unhit_three[square] / self.best.three * on_miss,
            long: survey.unhit_long[square] / self.best.long * on_miss,
            gain: self.plan.gain[square] * on_miss,
            plan: self.plan.membership[square] * on_miss,
            split: across.min(down) / unit,
            room: unknown_neighbours.len() as f32 / 4.0 * on_miss,
            rim: f32::from(RIM.contains(square)) * on_miss,
            sinks: survey.sinking[square],
            short: survey.wounded_destroyer[square],
        }
    }
}

fn highest(map: &BySquare<f32>, among: Squares) -> f32 {
    among.iter().map(|square| map[square]).fold(0.0, f32::max)
}
