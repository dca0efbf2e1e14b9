//! The baseline for hiding: a probability map that has studied where its enemy hides.

use crate::players::touching_pairs;
use battaglia_navale::game::{Dice, Fleet, Placement, Position, Ship, Square, Squares};

/// How many times more a placement counts for each hit that it explains.
const HIT_WEIGHT: f64 = 50.0;
/// Added to every weight, as a placement that was never seen may still come up.
const NEVER_SEEN: f64 = 1e-3;

pub struct Spy {
    /// By ship and [`Placement::code`]: how often it was seen, against how often it would be by
    /// chance.
    weights: [[f64; 200]; 5],
    /// The odds that a fleet has ships that touch, against the odds by chance.
    touching: f64,
}

impl Spy {
    pub fn new(studied: &[Fleet], dice: &mut Dice) -> Spy {
        let mut weights = [[0.0; 200]; 5];
        for ship in Ship::ALL {
            let choices = Placement::within(ship, Squares::ALL).count();
            for fleet in studied {
                let code = usize::from(fleet.placement(ship).code());
                weights[ship.index()][code] += choices as f64 / studied.len() as f64;
            }
        }
        let uniform: Vec<Fleet> = studied.iter().map(|_| Fleet::random(dice)).collect();
        let touching = odds_of_touching(studied) / odds_of_touching(&uniform);
        Spy { weights, touching }
    }

    pub fn shot(&self, position: &Position, dice: &mut Dice) -> Option<Square> {
        let mut votes = [0.0; 100];
        for placement in position.afloat().flat_map(|ship| position.placements(ship)) {
            let weight = self.weight(placement, position);
            for square in placement.squares().iter() {
                votes[square.index()] += weight;
            }
        }
        let unknown = position.unknown();
        let most = unknown
            .iter()
            .map(|square| votes[square.index()])
            .fold(0.0, f64::max);
        dice.pick(
            unknown
                .iter()
                .filter(|square| votes[square.index()] == most),
        )
    }

    fn weight(&self, placement: Placement, position: &Position) -> f64 {
        let seen = self.weights[placement.ship().index()][usize::from(placement.code())];
        let mut weight = seen + NEVER_SEEN;
        let squares = placement.squares();
        let ships_found = !position.unknown() - position.misses();
        if squares.neighbours().meets(ships_found) {
            weight *= self.touching;
        }
        let explained = squares & position.hits();
        weight * HIT_WEIGHT.powi(explained.len() as i32)
    }
}

/// With one fleet more of each kind, so that the odds are never 0 or infinite.
fn odds_of_touching(fleets: &[Fleet]) -> f64 {
    let touching = fleets
        .iter()
        .filter(|fleet| touching_pairs(fleet) > 0)
        .count();
    let apart = fleets.len() - touching;
    (touching + 1) as f64 / (apart + 1) as f64
}
