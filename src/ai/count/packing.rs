//! The second step of a count: lays ships without overlap, each on one of its own set of
//! placements.
//!
//! There are two ways. One is to try each placement of a ship, and lay the others round it. The
//! other is the expansion, whose cost does not depend on the number of placements, and which is
//! exact for up to four ships.

use super::expansion::Expansion;
use crate::ai::arrays::ByPlacement;
use crate::ai::placements::Placements;
use crate::game::Ship;

const WHOLE_FLEET: usize = Ship::ALL.len();
/// Trying so many placements of a ship is quicker than having it in an expansion of up to four
/// ships…
const WORTH_TRYING: u32 = 3;
/// …or in one of five, which needs no rings.
const WORTH_TRYING_OF_FIVE: u32 = 2;
/// With this many ways to lay five ships, overlaps and all, rings are too few to sway a shot.
const ROOMY: u64 = 500_000;

/// How good a count must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ai) enum Precision {
    Exact,
    /// Exact too, except while five ships have much room: then it leaves out the rings, and is many
    /// times quicker.
    Quick,
}

pub(super) struct Packing<'a> {
    pub expansion: &'a mut Expansion,
    pub weights: &'a ByPlacement<f32>,
    pub precision: Precision,
    /// For each placement, the weight of the fleets found so far that use it.
    pub shares: &'a mut ByPlacement<f64>,
}

impl Packing<'_> {
    /// The weight of the ways to lay `ships`. Each way is also added to the shares of its
    /// placements, multiplied by `outer`: the weight of what was chosen before these ships.
    pub fn weigh(&mut self, ships: &[Placements], outer: f64) -> f64 {
        let Some(tightest) = (0..ships.len()).min_by_key(|&place| ships[place].len()) else {
            // There is one way to lay no ships.
            return 1.0;
        };
        if self.is_worth_trying(ships, ships[tightest].len()) {
            self.try_each_placement(ships, tightest, outer)
        } else {
            self.expansion
                .weigh(ships, self.weights, outer, self.shares)
        }
    }

    /// Whether to try the placements of one of `ships`, which has so many `choices`.
    fn is_worth_trying(&self, ships: &[Placements], choices: u32) -> bool {
        match ships.len() {
            1 => true,
            WHOLE_FLEET if self.precision == Precision::Quick && is_roomy(ships) => {
                choices <= WORTH_TRYING_OF_FIVE
            }
            WHOLE_FLEET => true,
            _ => choices <= WORTH_TRYING,
        }
    }

    /// The same as [`Packing::weigh`], as a sum over the placements of the ship at the place
    /// `tried`.
    fn try_each_placement(&mut self, ships: &[Placements], tried: usize, outer: f64) -> f64 {
        // This runs too often to allocate.
        let mut buffer = [ships[tried]; WHOLE_FLEET - 1];
        let others = &mut buffer[..ships.len() - 1];
        let mut total = 0.0;
        ships[tried].each(|placement| {
            for (index, other) in others.iter_mut().enumerate() {
                let place = if index < tried { index } else { index + 1 };
                *other = ships[place].avoiding(placement.squares());
            }
            let weight = f64::from(self.weights[placement]);
            let share = weight * self.weigh(others, outer * weight);
            self.shares[placement] += outer * share;
            total += share;
        });
        total
    }
}

fn is_roomy(ships: &[Placements]) -> bool {
    let ways: u64 = ships.iter().map(|ship| u64::from(ship.len())).product();
    ways >= ROOMY
}
