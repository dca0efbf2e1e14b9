//! The baseline for hiding: a probability map that has studied where its enemy hides.

use crate::habits::touching_pairs;
use battaglia_navale::game::{Dice, Fleet, Position, Square};

pub struct Spy {
    /// How often each ship was seen at each placement, against how often it would be by chance.
    weights: [[f64; 200]; 5],
    /// The odds that a fleet has ships that touch, against the odds by chance.
    touching: f64,
}

impl Spy {
    pub fn new(studied: &[Fleet], dice: &mut Dice) -> Spy {
        let mut weights = [[0.0; 200]; 5];
        for placement in studied.iter().flat_map(Fleet::placements) {
            let placements = 20.0 * f64::from(11 - placement.ship().length());
            weights[placement.ship().index()][usize::from(placement.code())] +=
                placements / studied.len() as f64;
        }
        let odds = |fleets: &[Fleet]| {
            let touching = fleets
                .iter()
                .filter(|fleet| touching_pairs(fleet) > 0)
                .count();
            (touching + 1) as f64 / (fleets.len() - touching + 1) as f64
        };
        let uniform: Vec<Fleet> = studied.iter().map(|_| Fleet::random(dice)).collect();
        Spy {
            weights,
            touching: odds(studied) / odds(&uniform),
        }
    }

    pub fn shot(&self, position: &Position, dice: &mut Dice) -> Option<Square> {
        let found = !position.unknown() - position.misses();
        let mut votes = [0.0; 100];
        for placement in position.afloat().flat_map(|ship| position.placements(ship)) {
            let squares = placement.squares();
            let weight = (self.weights[placement.ship().index()][usize::from(placement.code())]
                + 1e-3)
                * if squares.neighbours().meets(found) {
                    self.touching
                } else {
                    1.0
                }
                * 50f64.powi((squares & position.hits()).len() as i32);
            squares
                .iter()
                .for_each(|square| votes[square.index()] += weight);
        }
        let best = position
            .unknown()
            .iter()
            .map(|square| votes[square.index()])
            .fold(0.0, f64::max);
        dice.pick(
            position
                .unknown()
                .iter()
                .filter(|square| votes[square.index()] == best),
        )
    }
}
