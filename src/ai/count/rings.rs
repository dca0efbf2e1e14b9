//! Four ships that cross at the corners of a rectangle. The series takes each such ring away once too often.

use crate::ai::field::{Field, Placed, add_product};
use crate::ai::placements::STEPS;

/// The ships on two opposite sides of a ring, then those on the other two.
const SIDES: [[usize; 4]; 6] = [
    [0, 1, 2, 3],
    [0, 2, 1, 3],
    [0, 3, 1, 2],
    [1, 2, 0, 3],
    [1, 3, 0, 2],
    [2, 3, 0, 1],
];
/// In steps. Opposite sides are equal, so the second longest ship sets the limit.
const LONGEST_SIDE: usize = 3;

/// Adds to `shares` the weight of the rings that each placement is part of.
pub(super) fn add_to(shares: &mut [Placed], lengths: [usize; 4], weights: [&Placed; 4]) {
    let side = |a: usize, b: usize| 1..lengths[a].min(lengths[b]);
    let longest = |ship: usize| lengths[ship].min(LONGEST_SIDE + 1);
    // The weight of a ship's placements that cover both a square and the one so many steps further.
    let mut spans = [const { [const { [Field::ZERO; LONGEST_SIDE] }; 2] }; 4];
    for ship in 0..4 {
        for (way, step) in STEPS.into_iter().enumerate() {
            for reach in 1..longest(ship) {
                spans[ship][way][reach - 1].spread(
                    &weights[ship][way],
                    lengths[ship] - reach,
                    step,
                );
            }
        }
    }
    for (way, step) in STEPS.into_iter().enumerate() {
        // The weight of the other three sides of the rings that such a span closes.
        let mut closing = [const { [Field::ZERO; LONGEST_SIDE] }; 4];
        for [a, b, c, d] in SIDES {
            for (reach, gap) in side(a, b).flat_map(|reach| side(c, d).map(move |gap| (reach, gap)))
            {
                let mut rungs = [0.0; 100];
                for (near, far) in [(c, d), (d, c)] {
                    let [near, far] = [near, far].map(|ship| &spans[ship][1 - way][gap - 1]);
                    add_product(&mut rungs, near.at(0), far.at(reach * step));
                }
                let beyond = gap * STEPS[1 - way];
                for (ship, opposite) in [(a, b), (b, a)] {
                    let (closing, opposite) = (
                        &mut closing[ship][reach - 1],
                        &spans[opposite][way][reach - 1],
                    );
                    add_product(closing.at_mut(0), &rungs, opposite.at(beyond));
                    add_product(closing.at_mut(beyond), &rungs, opposite.at(0));
                }
            }
        }
        for ship in 0..4 {
            let mut rings = Field::ZERO;
            (1..longest(ship)).for_each(|reach| {
                rings.gather(&closing[ship][reach - 1], lengths[ship] - reach, step, 1.0)
            });
            add_product(
                shares[ship][way].at_mut(0),
                rings.at(0),
                weights[ship][way].at(0),
            );
        }
    }
}
