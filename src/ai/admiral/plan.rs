//! Looks ahead to the whole hunt: which few squares would, between them, find every ship not yet hit?
//!
//! Each square is in the plan to some degree. It gains from each placement through it that the rest of the plan
//! would miss, and joins as its gain passes a price. Repeating this settles on a checkerboard while the Destroyer is
//! afloat, in the colour that suits each part of the grid, and on a wider net afterwards.

use crate::ai::field::{Field, Window};
use crate::ai::placements::{STEPS, Table};
use crate::game::Ship;
use std::array::from_fn;

const ROUNDS: usize = 16;
/// How much it matters to cover each ship. A net for the small ones catches the large ones anyway.
const IMPORTANCE: [f32; 5] = [0.05, 0.1, 0.2, 0.2, 1.0];
/// The gain at which a square is half in the plan, as a share of the best gain with no plan.
const PRICE: f32 = 0.38;
const STEEPNESS: f32 = 9.0;
/// No square is ever wholly in the plan, so each can still be argued out of it.
const FIRMNESS: f32 = 0.98;

pub(super) struct Plan {
    /// What each square covers that the rest of the plan does not, from 0 to 1.
    pub gain: Window,
    /// How far each square is in the plan, from 0 to 1.
    pub part: Window,
}

impl Plan {
    /// The plan against `ships`, given the chance of each placement that has no hit on it.
    pub fn new(ships: &[Ship], unhit: &Table<f32>) -> Plan {
        let (mut left_out, mut gain, mut unit) = (Field::ZERO, [0.0; 100], None);
        *left_out.at_mut(0) = [1.0; 100];
        for _ in 0..=ROUNDS {
            let mut missed = Field::ZERO;
            for &ship in ships {
                let length = usize::from(ship.length());
                for (chances, step) in unhit[ship.index()].as_chunks::<100>().0.iter().zip(STEPS) {
                    let mut escaping = Field::ZERO;
                    let window = escaping.at_mut(0);
                    *window = from_fn(|start| chances[start] * IMPORTANCE[ship.index()]);
                    for along in 0..length {
                        window
                            .iter_mut()
                            .zip(left_out.at(along * step))
                            .for_each(|(chance, out)| *chance *= out);
                    }
                    missed.spread(&escaping, length, step);
                }
            }
            let unit =
                *unit.get_or_insert_with(|| missed.at(0).iter().copied().fold(1e-4, f32::max));
            for ((gain, out), missed) in gain.iter_mut().zip(left_out.at_mut(0)).zip(missed.at(0)) {
                *gain = missed / (*out * unit);
                let excess = STEEPNESS * (*gain - PRICE);
                let wanted = FIRMNESS * 0.5 * (1.0 + excess / (1.0 + excess * excess).sqrt());
                // Half steps, or neighbours would join and leave in turn for ever.
                *out = 0.5 * (*out + 1.0 - wanted);
            }
        }
        Plan {
            gain,
            part: left_out.at(0).map(|out| 1.0 - out),
        }
    }
}
