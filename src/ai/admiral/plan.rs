//! Looks ahead to the whole hunt: which few squares would, between them, find every ship not yet
//! hit?
//!
//! Each square is in the plan to some degree. It gains from each placement through it that the rest
//! of the plan would miss, and joins as its gain passes a price. Repeating this settles on a
//! checkerboard while the Destroyer is afloat, in the colour that suits each part of the grid, and
//! on a wider net afterwards.

use crate::ai::arrays::{ByLength, ByLine, BySquare};
use crate::ai::field::{Field, Window};
use crate::ai::leeway::Leeway;
use crate::game::{Direction, Square};

/// How many times every square reconsiders. A fixed number keeps the work bounded.
const ROUNDS: usize = 17;
/// How much it matters to cover a ship of each length. A net for the small ones catches the large
/// ones anyway, and none is fine enough for a ship of one square.
const IMPORTANCE: ByLength<f32> = ByLength([0.0, 1.0, 0.2, 0.1, 0.05]);
/// The gain at which a square is half in the plan, as a share of the best gain with no plan.
const PRICE: f32 = 0.38;
/// How sharply a square joins as its gain passes the price.
const STEEPNESS: f32 = 9.0;
/// No square is ever wholly in the plan, so each can still be argued out of it.
const FIRMNESS: f32 = 0.98;
/// The least that gains are measured against, for when every ship is already hit.
const LEAST_UNIT: f32 = 1e-4;

pub(super) struct Plan {
    /// What each square covers that the rest of the plan does not, from 0 to 1.
    pub gain: BySquare<f32>,
    /// How far each square is in the plan, from 0 to 1.
    pub membership: BySquare<f32>,
}

impl Plan {
    /// The plan against the ships afloat, given the chance of each placement that has no hit on it.
    pub fn new(leeway: &Leeway, unhit: &ByLine<f32>) -> Plan {
        // One less the membership: think of it as the chance that the square is never fired at.
        let mut left_out = Field::ZERO;
        left_out.grid_mut().fill(1.0);
        let mut gain = [0.0; Square::COUNT];
        let mut unit = LEAST_UNIT;
        for round in 0..ROUNDS {
            let missed = missed_by_plan(leeway, unhit, &left_out);
            let missed = missed.grid();
            if round == 0 {
                unit = missed.iter().copied().fold(LEAST_UNIT, f32::max);
            }
            for (square, left_out) in left_out.grid_mut().iter_mut().enumerate() {
                // Dividing takes the square's own part out of the plan.
                gain[square] = missed[square] / (*left_out * unit);
                // Half steps, or neighbours would join and leave in turn for ever.
                *left_out = 0.5 * (*left_out + 1.0 - membership_at(gain[square]));
            }
        }
        Plan {
            gain: BySquare(gain),
            membership: BySquare(left_out.grid().map(|left_out| 1.0 - left_out)),
        }
    }
}

/// For each square, the chance of the placements through it that the plan would miss, by their
/// ships' importance.
fn missed_by_plan(leeway: &Leeway, unhit: &ByLine<f32>, left_out: &Field) -> Field {
    let mut missed = Field::ZERO;
    for length in leeway.lengths() {
        let importance = IMPORTANCE[length];
        for direction in Direction::BOTH {
            let chances = unhit.lying(length, direction);
            let mut escaping = Field::ZERO;
            *escaping.grid_mut() = std::array::from_fn(|start| chances[start] * importance);
            // A placement escapes if all of its squares are left out.
            for along in 0..usize::from(length) {
                multiply(
                    escaping.grid_mut(),
                    left_out.shifted(along * direction.step()),
                );
            }
            missed.spread(&escaping, length.into(), direction);
        }
    }
    missed
}

fn multiply(window: &mut Window, factors: &Window) {
    for (number, factor) in window.iter_mut().zip(factors) {
        *number *= factor;
    }
}

/// How far a square with this gain belongs in the plan: an S-shaped curve from 0 to [`FIRMNESS`].
fn membership_at(gain: f32) -> f32 {
    let excess = STEEPNESS * (gain - PRICE);
    FIRMNESS * 0.5 * (1.0 + excess / (1.0 + excess * excess).sqrt())
}
