//! The last step of a count: four ships that cross at the corners of a rectangle.
//!
//! The expansion takes each such ring away once too often, so their weight is added back. Seen as a
//! ladder, a ring has two rails that lie one way, and two rungs that lie the other. The ships may
//! stick out past the corners.
//!
//! ```text
//!       ← reach →
//!   ────┼───────┼──   rail   ↑
//!       │       │           gap
//!     ──┼───────┼     rail   ↓
//!      rung    rung
//! ```

use crate::ai::arrays::ByDirection;
use crate::ai::field::{Field, Window, add_product};
use crate::game::Direction;
use std::ops::RangeInclusive;

/// How many ships make a ring.
pub(super) const SHIPS: usize = 4;
/// In steps from corner to corner. Opposite sides are equal, so the second longest ship sets the
/// limit.
const LONGEST_SIDE: usize = 3;
/// Every choice of two ships for the rails. In reverse order, these are the two that are left for
/// the rungs.
const PAIRS: [Pair; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// The places of two ships on opposite sides.
type Pair = [usize; 2];

/// One of the four ships.
pub(super) struct RingShip<'a> {
    pub length: usize,
    /// The weight of each placement, on its first square.
    pub weights: ByDirection<&'a Field>,
}

/// A number for each stretch from one corner to the next: by its steps, and then on its first
/// corner.
struct Stretches([Field; LONGEST_SIDE]);

impl Stretches {
    const ZERO: Stretches = Stretches([Field::ZERO; LONGEST_SIDE]);

    fn of(&self, steps: usize) -> &Field {
        &self.0[steps - 1]
    }

    fn of_mut(&mut self, steps: usize) -> &mut Field {
        &mut self.0[steps - 1]
    }
}

/// For each placement of each ship, the weight of the ways in which the other three close a ring
/// with it.
pub(super) fn closed_by(ships: &[RingShip; SHIPS]) -> [ByDirection<Field>; SHIPS] {
    let mut spans = ByDirection {
        across: [Stretches::ZERO; SHIPS],
        down: [Stretches::ZERO; SHIPS],
    };
    for direction in Direction::BOTH {
        for (ship, spans) in ships.iter().zip(&mut spans[direction]) {
            ship.add_spans(spans, direction);
        }
    }
    let mut rings = [const {
        ByDirection {
            across: Field::ZERO,
            down: Field::ZERO,
        }
    }; SHIPS];
    for direction in Direction::BOTH {
        let closings = closings(ships, &spans, direction);
        for (place, ship) in ships.iter().enumerate() {
            // A placement is a rail on any stretch that it covers.
            for reach in ship.reaches() {
                let closing = closings[place].of(reach);
                rings[place][direction].gather(closing, ship.length - reach, direction, 1.0);
            }
        }
    }
    rings
}

impl RingShip<'_> {
    /// How many steps a side can have that this ship lies on.
    fn reaches(&self) -> RangeInclusive<usize> {
        1..=LONGEST_SIDE.min(self.length - 1)
    }

    /// Adds to each stretch its span: the weight of the placements that cover both of its corners.
    fn add_spans(&self, spans: &mut Stretches, direction: Direction) {
        let weights = self.weights[direction];
        for reach in self.reaches() {
            let span = spans.of_mut(reach);
            span.spread(weights, self.length - reach, direction);
        }
    }
}

/// For each ship as a rail on each stretch in `direction`, the weight of the other three sides.
fn closings(
    ships: &[RingShip; SHIPS],
    spans: &ByDirection<[Stretches; SHIPS]>,
    direction: Direction,
) -> [Stretches; SHIPS] {
    let crosswise = direction.turned();
    let mut closings = [Stretches::ZERO; SHIPS];
    for (&rails, &rungs) in PAIRS.iter().zip(PAIRS.iter().rev()) {
        for reach in shorter(ships, rails).reaches() {
            for gap in shorter(ships, rungs).reaches() {
                let rung_spans = rungs.map(|rung| spans[crosswise][rung].of(gap));
                let both_rungs = either_way_round(rung_spans, reach * direction.step());
                let to_far_rail = gap * crosswise.step();
                let [one, other] = rails;
                for [rail, opposite] in [[one, other], [other, one]] {
                    let closing = closings[rail].of_mut(reach);
                    let opposite = spans[direction][opposite].of(reach);
                    // The ship is the rail through the ring's first corner, or else the far one.
                    add_product(
                        closing.grid_mut(),
                        &both_rungs,
                        opposite.shifted(to_far_rail),
                    );
                    add_product(
                        closing.shifted_mut(to_far_rail),
                        &both_rungs,
                        opposite.grid(),
                    );
                }
            }
        }
    }
    closings
}

fn shorter<'a>(ships: &'a [RingShip<'a>; SHIPS], [one, other]: Pair) -> &'a RingShip<'a> {
    std::cmp::min_by_key(&ships[one], &ships[other], |ship| ship.length)
}

/// For each square, the weight of one rung starting there and the other `apart` squares further on.
fn either_way_round([one, other]: [&Field; 2], apart: usize) -> Window {
    let mut both = [0.0; _];
    add_product(&mut both, one.grid(), other.shifted(apart));
    add_product(&mut both, other.grid(), one.shifted(apart));
    both
}
