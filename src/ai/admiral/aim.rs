//! Chooses a shot. The likeliest square is seldom the best: a miss should also bring the last ship
//! nearer.

use super::appraisal::{Appraisal, Candidate, Task};
use super::merits::{Merit, Merits};
use super::survey::Outlook;
use super::weights::Weights;
use crate::ai::volley::square_by_square;
use crate::game::{Dice, Square};

/// What the merit `Long` gains in a hunt for ships that never touch.
const LONG_SHIP_APART: f32 = 0.07;
/// In a hunt for the five ships, only a habit makes a square likelier than this. What is above
/// counts in full.
const LIKELY: f32 = 0.3;
/// Scores this close are a tie, so that rounding does not choose between mirror images.
const TIE: f32 = 2e-4;

/// What the Admiral believes of a player whose fleets it has studied.
#[derive(Clone, Copy)]
pub(super) struct Leaning {
    /// From 0 to 1: how far the player keeps ships apart though the rules let them touch.
    pub apart: f32,
}

/// The best `size` squares not fired at.
pub(super) fn volley(
    outlook: &Outlook,
    leaning: Option<Leaning>,
    size: usize,
    dice: &mut Dice,
) -> Option<Vec<Square>> {
    let weights = Weights::of(outlook.chart.rules());
    let task = Task::of(outlook, size);
    square_by_square(outlook.chart, size, |chosen| {
        let Appraisal { phase, candidates } = Appraisal::of(outlook, task, chosen);
        let worth = weights.worth(phase);
        let score = |candidate: &Candidate| match leaning {
            Some(leaning) => leaning.score(candidate, worth, task),
            None => candidate.merits.score(&worth),
        };
        let top_score = candidates.iter().map(score).fold(f32::MIN, f32::max);
        let best = candidates
            .iter()
            .filter(|candidate| score(candidate) >= top_score - TIE);
        dice.pick(best.map(|candidate| candidate.square))
    })
}

impl Leaning {
    /// Where ships keep apart, a sinking clears the water round it for free. So it pays to look for
    /// the long ones first, and to finish a ship at its likeliest square.
    fn score(self, candidate: &Candidate, mut worth: Merits, task: Task) -> f32 {
        let mut from_a_habit = 0.0;
        match task {
            Task::Hunt => {
                worth[Merit::Long] += self.apart * LONG_SHIP_APART;
                from_a_habit = (candidate.chance - LIKELY).max(0.0);
            }
            Task::Finish => {
                for merit in Merit::ALL
                    .into_iter()
                    .filter(|&merit| merit != Merit::Chance)
                {
                    worth[merit] *= 1.0 - self.apart;
                }
            }
            Task::Salvo => {}
        }
        candidate.merits.score(&worth) + from_a_habit
    }
}
