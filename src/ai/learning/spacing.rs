//! How a player spaces ships: whether they share a side, or meet at a corner, more or less often
//! than by chance.

use super::evidence::{Verdict, judge};
use super::habit::{Finding, Habit};
use super::lesson::Lesson;
use crate::ai::arrays::{ByPlacement, ByShip};
use crate::ai::placements::Placements;
use crate::game::{Placement, Position, Ship, Squares};

/// The odds of a habit about each kind of contact, before any lesson.
const PRIORS: ByContact<f32> = ByContact {
    side: 0.2,
    corner: 0.1,
};
/// Pairs are judged as if independent, which overrates a strong liking for contact.
const STRONGEST_LIKING: f32 = 8.0;
/// The least chance that one ship is taken to leave room for another. It is a divisor.
const LEAST_ROOM: f32 = 1e-3;

/// One value for ships that share a side, and one for ships that meet only at a corner.
#[derive(Clone, Copy, Debug, Default)]
struct ByContact<T> {
    side: T,
    corner: T,
}

/// The squares on which another ship would be in contact with `ship`.
fn surroundings(ship: Squares) -> ByContact<Squares> {
    let side = ship.neighbours();
    let corner = ship.moved_diagonally() - side - ship;
    ByContact { side, corner }
}

/// Every two ships, once.
fn pairs() -> impl Iterator<Item = [Ship; 2]> {
    Ship::ALL.into_iter().flat_map(|second| {
        let earlier = Ship::ALL.into_iter().take(second.index());
        earlier.map(move |first| [first, second])
    })
}

/// A habit about contact between ships. It multiplies a fleet's weight by a factor for each pair in
/// contact.
#[derive(Debug)]
pub(super) struct Spacing {
    factors: ByContact<f32>,
    /// By [`Ship::index`] of a ship not yet found: what a placement's weight gains on average from
    /// contact with it.
    unseen: Vec<ByPlacement<f32>>,
    pub finding: Finding,
}

impl Spacing {
    /// The habit, if `lessons` show one beyond what the `expected` chances of the placements
    /// explain.
    pub fn learn(lessons: &[Lesson], expected: &ByPlacement<f32>) -> Option<Spacing> {
        let mut contact_with = Vec::new();
        for other in Ship::ALL {
            contact_with.push(chances_of_contact(other, expected));
        }
        let verdicts = judge_contacts(lessons, &contact_with, expected);
        if verdicts.side.evidence < 0.0 {
            return None;
        }
        let factors = ByContact {
            side: verdicts.side.factor.min(STRONGEST_LIKING),
            corner: verdicts.corner.factor.min(STRONGEST_LIKING),
        };
        let unseen = contact_with
            .iter()
            .map(|chances| mean_factors(factors, chances, expected))
            .collect();
        let habit = if factors.side > 1.0 {
            Habit::Touching
        } else {
            Habit::Apart
        };
        let finding = Finding {
            habit,
            evidence: verdicts.side.evidence,
        };
        Some(Spacing {
            factors,
            unseen,
            finding,
        })
    }

    /// The factor of two ships that share a side.
    pub fn side_factor(&self) -> f32 {
        self.factors.side
    }

    /// Multiplies the weight of each placement by the factors of its contacts in `position`.
    pub fn weigh_afloat(&self, position: &Position, weights: &mut ByPlacement<f32>) {
        let hits = position.hits();
        let wrecks: Vec<Squares> = position.sunk().map(Placement::squares).collect();
        for ship in position.afloat() {
            let others: Vec<Ship> = position.afloat().filter(|&other| other != ship).collect();
            let placements = Placements::all(ship).within(position.open());
            placements.each(|placement| {
                let squares = placement.squares();
                let around = surroundings(squares);
                let by_wrecks = self.factor_with_all(around, &wrecks);
                let mut by_hits = self.factor_with(around, hits);
                if squares.meets(hits) {
                    // Two wounded ships each see the other's hits, and would count their liking
                    // twice.
                    by_hits = by_hits.min(by_hits.sqrt());
                }
                let by_other = |other: &Ship| self.unseen[other.index()][placement];
                let by_unseen: f32 = others.iter().map(by_other).product();
                weights[placement] *= by_wrecks * by_hits * by_unseen;
            });
        }
    }

    /// The product of the factors of the contacts between sunk ships.
    pub fn factor_of_wrecks(&self, position: &Position) -> f32 {
        let wrecks: Vec<Squares> = position.sunk().map(Placement::squares).collect();
        let mut factor = 1.0;
        for (index, &wreck) in wrecks.iter().enumerate() {
            factor *= self.factor_with_all(surroundings(wreck), &wrecks[..index]);
        }
        factor
    }

    fn factor_with(&self, around: ByContact<Squares>, other: Squares) -> f32 {
        if around.side.meets(other) {
            self.factors.side
        } else if around.corner.meets(other) {
            self.factors.corner
        } else {
            1.0
        }
    }

    fn factor_with_all(&self, around: ByContact<Squares>, others: &[Squares]) -> f32 {
        others
            .iter()
            .map(|&other| self.factor_with(around, other))
            .product()
    }
}

/// For each placement of another ship, the chance that `other` is in contact with it, given that
/// they do not overlap.
fn chances_of_contact(other: Ship, expected: &ByPlacement<f32>) -> ByContact<ByPlacement<f32>> {
    let mut chances = ByContact {
        side: ByPlacement::filled(0.0),
        corner: ByPlacement::filled(0.0),
    };
    let anywhere = Placements::all(other);
    for ship in Ship::ALL.into_iter().filter(|&ship| ship != other) {
        Placements::all(ship).each(|placement| {
            let squares = placement.squares();
            let around = surroundings(squares);
            let overlap = anywhere.meeting(squares).sum(expected);
            let room = (1.0 - overlap).max(LEAST_ROOM);
            let clear = anywhere.avoiding(squares);
            let at_sides = clear.meeting(around.side);
            let at_corners = clear.avoiding(around.side).meeting(around.corner);
            chances.side[placement] = at_sides.sum(expected) / room;
            chances.corner[placement] = at_corners.sum(expected) / room;
        });
    }
    chances
}

/// Compares the contacts in `lessons` with their chances. Each pair of ships in each fleet is one
/// try.
fn judge_contacts(
    lessons: &[Lesson],
    contact_with: &[ByContact<ByPlacement<f32>>],
    expected: &ByPlacement<f32>,
) -> ByContact<Verdict> {
    let mut seen = ByContact::<f32>::default();
    for lesson in lessons {
        let ships = ByShip(lesson.fleet.placements().map(Placement::squares));
        for [first, second] in pairs() {
            let around = surroundings(ships[first]);
            if around.side.meets(ships[second]) {
                seen.side += lesson.weight;
            } else if around.corner.meets(ships[second]) {
                seen.corner += lesson.weight;
            }
        }
    }
    let mut chances = ByContact::<Vec<f32>>::default();
    for [first, second] in pairs() {
        let contact = &contact_with[second.index()];
        chances.side.push(mean(&contact.side, first, expected));
        chances.corner.push(mean(&contact.corner, first, expected));
    }
    let fleets = Lesson::total_weight(lessons);
    ByContact {
        side: judge(seen.side, fleets, &chances.side, PRIORS.side),
        corner: judge(seen.corner, fleets, &chances.corner, PRIORS.corner),
    }
}

/// For each placement, the mean factor of its contact with a ship that has these `chances` of
/// contact.
fn mean_factors(
    factors: ByContact<f32>,
    chances: &ByContact<ByPlacement<f32>>,
    expected: &ByPlacement<f32>,
) -> ByPlacement<f32> {
    let mut means = ByPlacement::filled(1.0);
    for ship in Ship::ALL {
        Placements::all(ship).each(|placement| {
            let by_side = (factors.side - 1.0) * chances.side[placement];
            let by_corner = (factors.corner - 1.0) * chances.corner[placement];
            means[placement] += by_side + by_corner;
        });
        // Both ships of a pair bear its factor, yet a fleet must bear it only once.
        let excess = mean(&means, ship, expected).sqrt();
        for factor in means.of_mut(ship) {
            *factor /= excess;
        }
    }
    means
}

/// The mean of `values` over the placements of `ship`, which have these `chances`.
fn mean(values: &ByPlacement<f32>, ship: Ship, chances: &ByPlacement<f32>) -> f32 {
    let pairs = values.of(ship).iter().zip(chances.of(ship));
    pairs.map(|(value, chance)| value * chance).sum()
}
