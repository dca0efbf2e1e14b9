//! Draws layouts with weights, so that together they stand for all that agree with a chart.
//!
//! A whole crowd of layouts grows together, one ship at a time: first those on the hits, then the
//! others, longest first. At each step the places in the next crowd are shared out by how many
//! layouts each draft promises. One that goes on only by chance has its weight divided by that
//! chance, which keeps every sum right on average. So a poor guess costs precision, but brings no
//! bias.

use crate::ai::leeway::Leeway;
use crate::game::{Dice, Direction, Line, Roster, Square};

/// About how many times fewer layouts there are for each hit that is left to cover.
const COST_OF_A_HIT: f64 = 7.0;
/// A larger budget is spent on several crowds, which keeps each within 2 MB.
const LARGEST_CROWD: u32 = 5_000;

/// One layout of the ships afloat.
pub(super) struct Draw<'a> {
    pub lines: &'a [Line],
    /// How many layouts it stands for.
    pub weight: f64,
}

/// Visits up to `budget` layouts.
pub(super) fn each_draw(
    leeway: &Leeway,
    budget: u32,
    dice: &mut Dice,
    visit: &mut dyn FnMut(Draw),
) {
    let crowds = budget.div_ceil(LARGEST_CROWD);
    let ships: u8 = leeway.ships.0.iter().sum();
    let (mut crowd, mut next) = (Vec::new(), Vec::new());
    for _ in 0..crowds {
        crowd.push(Draft::empty(leeway, 1.0 / f64::from(crowds)));
        for _ in 0..ships {
            lay_one_more_ship(&crowd, budget / crowds, dice, &mut next);
            crowd.clear();
            std::mem::swap(&mut crowd, &mut next);
        }
        for draft in crowd.iter().filter(|draft| draft.rest.hits.is_empty()) {
            visit(Draw {
                lines: &draft.lines[..draft.laid],
                weight: draft.weight,
            });
        }
        crowd.clear();
    }
}

fn lay_one_more_ship(crowd: &[Draft], places: u32, dice: &mut Dice, next: &mut Vec<Draft>) {
    let promises: Vec<f64> = crowd.iter().map(Draft::promise).collect();
    for (draft, share) in crowd.iter().zip(share_out(places, &promises, dice)) {
        let Some(Share { places, chance }) = share else {
            continue;
        };
        let weight = draft.weight / chance;
        if draft.rest.hits.is_empty() {
            draft.lay_anywhere(places, weight, dice, next);
        } else {
            draft.cover_a_hit(places, weight, dice, next);
        }
    }
}

/// A layout of which some ships are laid.
#[derive(Clone, Copy)]
struct Draft {
    lines: [Line; Roster::MOST_SHIPS],
    /// How many of the lines are in use.
    laid: usize,
    rest: Leeway,
    weight: f64,
}

impl Draft {
    fn empty(leeway: &Leeway, weight: f64) -> Draft {
        let unused = Line {
            start: Square::unchecked(0),
            direction: Direction::Across,
            length: 1,
        };
        Draft {
            lines: [unused; _],
            laid: 0,
            rest: *leeway,
            weight,
        }
    }

    fn with(&self, line: Line, weight: f64) -> Draft {
        let mut lines = self.lines;
        lines[self.laid] = line;
        Draft {
            lines,
            laid: self.laid + 1,
            rest: self.rest.after(line),
            weight,
        }
    }

    /// A guess at how many layouts it stands for: as if the ships left could not meet.
    fn promise(&self) -> f64 {
        let mut promise = self.weight;
        for length in self.rest.lengths() {
            let lines = f64::from(self.rest.lines[length].len());
            for ship in 1..=self.rest.ships[length] {
                promise *= lines / f64::from(ship);
            }
        }
        (0..self.rest.hits.len()).fold(promise, |promise, _| promise / COST_OF_A_HIT)
    }

    /// Goes on with some of the lines through a hit, the likelier ones more often.
    fn cover_a_hit(&self, places: u32, weight: f64, dice: &mut Dice, next: &mut Vec<Draft>) {
        let lines = self.rest.lines_through_a_hit();
        let promises: Vec<f64> = lines.iter().map(|&line| self.gain_by(line)).collect();
        for (line, share) in lines.into_iter().zip(share_out(places, &promises, dice)) {
            if let Some(Share { chance, .. }) = share {
                next.push(self.with(line, weight / chance));
            }
        }
    }

    /// Roughly the factor by which a ship on `line` changes the promise.
    fn gain_by(&self, line: Line) -> f64 {
        let ships = f64::from(self.rest.ships[line.length]);
        let gain = ships / f64::from(self.rest.lines[line.length].len());
        let hits = line.squares() & self.rest.hits;
        (0..hits.len()).fold(gain, |gain, _| gain * COST_OF_A_HIT)
    }

    /// Goes on with every line of the longest ship left, or with evenly spaced ones of them.
    fn lay_anywhere(&self, places: u32, weight: f64, dice: &mut Dice, next: &mut Vec<Draft>) {
        let Some(length) = self.rest.lengths().next() else {
            return;
        };
        let lines = self.rest.lines[length];
        let choices = lines.len();
        let followed = choices.min(places);
        // Ships of one length would be laid in every order, and their layout counted as often.
        let orders = u32::from(self.rest.ships[length]);
        let weight = weight * f64::from(choices) / f64::from(followed * orders);
        let offset = dice.below(choices);
        for index in 0..followed {
            next.push(self.with(lines.nth((index * choices + offset) / followed), weight));
        }
    }
}

struct Share {
    places: u32,
    /// The chance that there was to be any place at all.
    chance: f64,
}

/// Shares `places` in proportion to `promises`. What rounding down leaves over goes to the next,
/// from a random start.
fn share_out<'a>(
    places: u32,
    promises: &'a [f64],
    dice: &mut Dice,
) -> impl Iterator<Item = Option<Share>> + use<'a> {
    let total: f64 = promises.iter().sum();
    let places_per_promise = if total > 0.0 {
        f64::from(places) / total
    } else {
        0.0
    };
    let mut owed = dice.fraction();
    promises.iter().map(move |promise| {
        let due = promise * places_per_promise;
        owed += due;
        let places = owed as u32;
        owed -= f64::from(places);
        let chance = due.min(1.0);
        (places > 0).then_some(Share { places, chance })
    })
}
