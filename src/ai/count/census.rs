//! The result of a count.

use crate::ai::arrays::{ByPlacement, BySquare};
use crate::ai::placements::Placements;
use crate::game::Position;

/// The weight of the fleets that agree with a position.
#[derive(Debug)]
pub(in crate::ai) struct Census {
    pub total: f64,
    /// For each placement of a ship afloat, the weight of the fleets that use it. Each ship's add
    /// up to the total.
    pub shares: ByPlacement<f64>,
}

impl Census {
    pub fn empty() -> Census {
        Census {
            total: 0.0,
            shares: ByPlacement::filled(0.0),
        }
    }

    /// Multiplies the weight of every fleet.
    pub fn scale(&mut self, factor: f64) {
        self.total *= factor;
        for share in self.shares.values_mut() {
            *share *= factor;
        }
    }

    /// Adds the fleets of `other`, with their weights multiplied by `factor`.
    pub fn add(&mut self, other: &Census, factor: f64) {
        self.total += factor * other.total;
        let shares = self.shares.values_mut();
        for (share, other) in shares.iter_mut().zip(other.shares.values()) {
            *share += factor * other;
        }
    }

    /// The chance of each placement, if a fleet is drawn by its weight. All are 0 if the total is.
    pub fn chances(&self) -> ByPlacement<f32> {
        let mut chances = ByPlacement::filled(0.0);
        if self.total > 0.0 {
            let per_weight = 1.0 / self.total;
            for (chance, share) in chances.values_mut().iter_mut().zip(self.shares.values()) {
                *chance = (share * per_weight) as f32;
            }
        }
        chances
    }

    /// For each square, the weight of the fleets with a ship afloat on it. `position` is the one
    /// that was counted.
    pub fn covering(&self, position: &Position) -> BySquare<f64> {
        let open = position.open();
        let mut covering = BySquare::filled(0.0);
        for ship in position.afloat() {
            let placements = Placements::all(ship).within(open);
            placements
                .each(|placement| covering.add_along(placement.line(), self.shares[placement]));
        }
        covering
    }
}
