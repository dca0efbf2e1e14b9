//! A number on every square, with sums and products that work on the whole grid at once.
//!
//! Placements of one ship in one direction have their numbers on their first squares. So "for every
//! placement, add its number on its second square" is one addition of two fields, one of them
//! shifted by a step.

use crate::game::{Direction, Ship, Square};
use wide::f32x4;

/// The furthest that a window can slide: from one end of the longest ship to the other, when it
/// lies down.
const LONGEST_SHIFT: usize = (Ship::Carrier.length() as usize - 1) * Direction::Down.step();
/// How many numbers one SIMD instruction works on.
const LANES: usize = 4;

/// A hundred numbers of a field, in reading order.
pub(super) type Window = [f32; Square::COUNT];

/// The squares, then enough zeros for a window to slide over.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub(super) struct Field([f32; Square::COUNT + LONGEST_SHIFT]);

impl Field {
    pub const ZERO: Field = Field([0.0; _]);

    pub fn grid(&self) -> &Window {
        self.shifted(0)
    }

    pub fn grid_mut(&mut self) -> &mut Window {
        self.shifted_mut(0)
    }

    /// For each square, the number that is `shift` squares further on in reading order.
    pub fn shifted(&self, shift: usize) -> &Window {
        let rest = &self.0[shift..];
        rest.first_chunk().expect("a shift within a ship's length")
    }

    pub fn shifted_mut(&mut self, shift: usize) -> &mut Window {
        let rest = &mut self.0[shift..];
        rest.first_chunk_mut()
            .expect("a shift within a ship's length")
    }

    pub fn clear(&mut self) {
        *self.grid_mut() = [0.0; _];
    }

    /// Adds each number of `from` to the `length` squares of the line that starts there.
    pub fn spread(&mut self, from: &Field, length: usize, direction: Direction) {
        let step = direction.step();
        for along in 0..length {
            add(self.shifted_mut(along * step), from.grid(), 1.0);
        }
    }

    /// The reverse: adds to each square `times` the sum of `from` over the `length` squares of the
    /// line that starts there.
    pub fn gather(&mut self, from: &Field, length: usize, direction: Direction, times: f32) {
        let step = direction.step();
        for along in 0..length {
            add(self.grid_mut(), from.shifted(along * step), times);
        }
    }

    pub fn sum(&self) -> f32 {
        let mut sums = f32x4::ZERO;
        for &chunk in self.grid().as_chunks::<LANES>().0 {
            sums += f32x4::from_array(chunk);
        }
        // The order of `wide`'s own reduction, and so its rounding, depends on the processor.
        sums.to_array().iter().sum()
    }
}

// The count spends most of its time in these two. They spell out their SIMD, as a build for size
// would find none.

/// `to += from × times`, square by square.
#[inline(never)]
pub(super) fn add(to: &mut Window, from: &Window, times: f32) {
    let to = to.as_chunks_mut::<LANES>().0;
    let from = from.as_chunks::<LANES>().0;
    let times = f32x4::splat(times);
    for chunk in 0..Square::COUNT / LANES {
        let product = f32x4::from_array(from[chunk]) * times;
        to[chunk] = (f32x4::from_array(to[chunk]) + product).to_array();
    }
}

/// `to += one × other`, square by square.
#[inline(never)]
pub(super) fn add_product(to: &mut Window, one: &Window, other: &Window) {
    let to = to.as_chunks_mut::<LANES>().0;
    let one = one.as_chunks::<LANES>().0;
    let other = other.as_chunks::<LANES>().0;
    for chunk in 0..Square::COUNT / LANES {
        let product = f32x4::from_array(one[chunk]) * f32x4::from_array(other[chunk]);
        to[chunk] = (f32x4::from_array(to[chunk]) + product).to_array();
    }
}
