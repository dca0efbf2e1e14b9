//! Draws layouts with weights, so that together they stand for all that agree with a chart.
//!
//! Think of a tree in which each level lays one ship: first those on the hits, then the others,
//! longest first. A budget of leaves is shared out from the root. A branch that is followed only by
//! chance has its weight divided by that chance, which keeps every sum right on average.

use crate::ai::leeway::Leeway;
use crate::game::{Dice, Line};

/// About how many times more layouts a line is in for each hit that it covers: one over the chance
/// that some other ship would be there. A poor guess costs precision, but brings no bias.
const WORTH_OF_A_HIT: f64 = 7.0;

/// One layout of the ships afloat.
pub(super) struct Draw<'a> {
    pub lines: &'a [Line],
    /// How many layouts it stands for.
    pub weight: f64,
}

/// Visits up to `budget` layouts. Branches that lead nowhere use up their share of it.
pub(super) fn each_draw(
    leeway: &Leeway,
    budget: u32,
    dice: &mut Dice,
    visit: &mut dyn FnMut(Draw),
) {
    let mut walk = Walk {
        dice,
        visit,
        laid: Vec::new(),
    };
    walk.descend(leeway, budget, 1.0);
}

struct Walk<'a> {
    dice: &'a mut Dice,
    visit: &'a mut dyn FnMut(Draw),
    laid: Vec<Line>,
}

impl Walk<'_> {
    fn descend(&mut self, leeway: &Leeway, budget: u32, weight: f64) {
        if !leeway.hits.is_empty() {
            self.cover_a_hit(leeway, budget, weight);
        } else if let Some(longest) = leeway.lengths().next() {
            self.lay_anywhere(leeway, longest, budget, weight);
        } else {
            let lines = &self.laid;
            (self.visit)(Draw { lines, weight });
        }
    }

    /// Shares the budget among the lines through a hit, by their promise.
    fn cover_a_hit(&mut self, leeway: &Leeway, budget: u32, weight: f64) {
        let lines = leeway.lines_through_a_hit();
        let promises: Vec<f64> = lines.iter().map(|&line| promise(leeway, line)).collect();
        let leaves_per_promise = f64::from(budget) / promises.iter().sum::<f64>();
        // What rounding down leaves over goes to the next line, from a random start.
        let mut owed = self.dice.fraction();
        for (line, promise) in lines.into_iter().zip(promises) {
            let share = promise * leaves_per_promise;
            owed += share;
            let leaves = owed as u32;
            owed -= f64::from(leaves);
            if leaves > 0 {
                self.follow(leeway, line, leaves, weight / share.min(1.0));
            }
        }
    }

    /// Shares the budget evenly among the lines of one length, or among evenly spaced ones of them.
    fn lay_anywhere(&mut self, leeway: &Leeway, length: u8, budget: u32, weight: f64) {
        let lines = leeway.lines[length];
        let choices = lines.len();
        let followed = choices.min(budget);
        // Ships of one length would be laid in every order, and their layout counted as often.
        let orders = u32::from(leeway.ships[length]);
        let weight = weight * f64::from(choices) / f64::from(followed * orders);
        let offset = self.dice.below(choices);
        for index in 0..followed {
            let line = lines.nth((index * choices + offset) / followed);
            self.follow(leeway, line, budget / followed, weight);
        }
    }

    fn follow(&mut self, leeway: &Leeway, line: Line, budget: u32, weight: f64) {
        self.laid.push(line);
        self.descend(&leeway.after(line), budget, weight);
        self.laid.pop();
    }
}

/// A guess at how many layouts have a ship on `line`, up to a common factor.
fn promise(leeway: &Leeway, line: Line) -> f64 {
    let ships = f64::from(leeway.ships[line.length]);
    let mut promise = ships / f64::from(leeway.lines[line.length].len());
    for _ in 0..(line.squares() & leeway.hits).len() {
        promise *= WORTH_OF_A_HIT;
    }
    promise
}
