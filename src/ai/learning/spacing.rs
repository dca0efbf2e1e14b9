//! How a player spaces ships: whether they share a side, or meet at a corner, more or less often than by chance.

use super::evidence::judge;
use super::{Finding, Habit, Lesson};
use crate::ai::placements::{Placements, Table, laid};
use crate::game::{Position, Ship, Squares};

/// The odds, before any lesson, of a habit about sides and of one about corners.
const PRIORS: [f32; 2] = [0.2, 0.1];
/// Pairs are judged as if independent, which overrates a strong liking for contact.
const STRONGEST_LIKING: f32 = 8.0;

/// The squares that share a side with a ship, and those that meet it only at a corner.
fn surroundings(ship: Squares) -> [Squares; 2] {
    let wide = Squares(
        ship.0 | (ship.0 << 1 & !Squares::COLUMN_A.0) | (ship.0 & !Squares::COLUMN_A.0) >> 1,
    ) & Squares::ALL;
    let sides = ship.neighbours();
    [
        sides,
        (Squares(wide.0 << 10 | wide.0 >> 10) & Squares::ALL) - sides - ship,
    ]
}

/// Whether `other` is at the sides (0) or only at the corners (1) of these surroundings.
fn contact(surroundings: [Squares; 2], other: Squares) -> Option<usize> {
    surroundings.iter().position(|around| around.meets(other))
}

/// A habit about contact between ships.
#[derive(Debug)]
pub(super) struct Spacing {
    /// The weight of each contact, by side and by corner.
    pub factors: [f32; 2],
    /// By the other ship: the mean weight of a placement's contact with it, while it is not yet found.
    unseen: Vec<Table<f32>>,
}

impl Spacing {
    /// The habit, if `lessons` show one beyond what the `expected` chances of the placements explain.
    pub fn learn(lessons: &[Lesson], expected: &Table<f32>) -> Option<(Spacing, Finding)> {
        let mut seen = [0.0; 2];
        for lesson in lessons {
            let ships = lesson
                .fleet
                .placements()
                .map(|placement| placement.squares());
            for (a, b) in pairs() {
                contact(surroundings(ships[a]), ships[b])
                    .into_iter()
                    .for_each(|kind| seen[kind] += lesson.weight);
            }
        }
        let near = chances_of_contact(expected);
        let mean = |table: &Table<f32>, ship: usize| {
            (0..200)
                .map(|code| table[ship][code] * expected[ship][code])
                .sum()
        };
        let [side, corner] = [0, 1].map(|kind| {
            let chances: Vec<f32> = pairs().map(|(a, b)| mean(&near[b][kind], a)).collect();
            judge(
                seen[kind],
                lessons.iter().map(|lesson| lesson.weight).sum(),
                &chances,
                PRIORS[kind],
            )
        });
        if side.evidence < 0.0 {
            return None;
        }
        let factors = [side.factor, corner.factor].map(|factor| factor.min(STRONGEST_LIKING));
        let mut unseen = vec![[[1.0; 200]; 5]; 5];
        for (table, near) in unseen.iter_mut().zip(&near) {
            for ship in 0..5 {
                for (code, weight) in table[ship].iter_mut().enumerate() {
                    *weight += (factors[0] - 1.0) * near[0][ship][code]
                        + (factors[1] - 1.0) * near[1][ship][code];
                }
                // Both ships of a pair bear its weight, yet a fleet must bear it only once.
                let twice: f32 = mean(table, ship);
                table[ship]
                    .iter_mut()
                    .for_each(|weight| *weight /= twice.sqrt());
            }
        }
        let habit = if side.factor > 1.0 {
            Habit::Touching
        } else {
            Habit::Apart
        };
        Some((Spacing { factors, unseen }, (habit, side.evidence)))
    }

    /// Weighs each placement by its contacts in `position`, and returns the weight of those between sunk ships.
    pub fn weigh(&self, position: &Position, weights: &mut Table<f32>) -> f32 {
        let wrecks: Vec<Squares> = position.sunk().map(|wreck| wreck.squares()).collect();
        let factor = |around, other| contact(around, other).map_or(1.0, |kind| self.factors[kind]);
        let with = |around, others: &[Squares]| {
            others
                .iter()
                .map(|&other| factor(around, other))
                .product::<f32>()
        };
        for ship in position.afloat() {
            let others: Vec<Ship> = position.afloat().filter(|&other| other != ship).collect();
            Placements::within(ship, position.open()).each(|code| {
                let squares = laid(ship, code);
                let around = surroundings(squares);
                let by_hits = factor(around, position.hits());
                // Two wounded ships each see the other's hits, and would count their liking twice.
                let by_hits = if squares.meets(position.hits()) {
                    by_hits.min(by_hits.sqrt())
                } else {
                    by_hits
                };
                let unseen: f32 = others
                    .iter()
                    .map(|other| self.unseen[other.index()][ship.index()][code])
                    .product();
                weights[ship.index()][code] *= with(around, &wrecks) * by_hits * unseen;
            });
        }
        (0..wrecks.len())
            .map(|at| with(surroundings(wrecks[at]), &wrecks[..at]))
            .product()
    }
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..5).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// By the other ship and the kind of contact: its chance for each placement.
fn chances_of_contact(expected: &Table<f32>) -> Vec<[Table<f32>; 2]> {
    let mut near = vec![[[[0.0; 200]; 5]; 2]; 5];
    for (ship, other) in pairs()
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .map(|(a, b)| (Ship::ALL[a], Ship::ALL[b]))
    {
        let anywhere = Placements::within(other, Squares::ALL);
        Placements::within(ship, Squares::ALL).each(|code| {
            let squares = laid(ship, code);
            let ([sides, corners], clear) = (surroundings(squares), anywhere.avoiding(squares));
            let room = (1.0 - anywhere.meeting(squares).sum(expected)).max(1e-3);
            for (kind, placements) in [clear.meeting(sides), clear.avoiding(sides).meeting(corners)]
                .into_iter()
                .enumerate()
            {
                near[other.index()][kind][ship.index()][code] = placements.sum(expected) / room;
            }
        });
    }
    near
}
