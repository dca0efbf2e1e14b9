//! A number on every square. The sums spell out their SIMD, as a build for size would find none by itself.

use wide::f32x4;

/// The hundred squares in reading order.
pub(super) type Window = [f32; 100];

/// The squares, then four rows of zeros, so that a window can slide by the length of any ship.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub(super) struct Field([f32; 140]);

/// A number for each placement of one ship, at its first square: across, then down.
pub(super) type Placed = [Field; 2];

impl Field {
    pub const ZERO: Field = Field([0.0; 140]);

    /// The field as seen from `shift` squares further on.
    pub fn at(&self, shift: usize) -> &Window {
        self.0[shift..]
            .first_chunk()
            .expect("a shift of at most four rows")
    }

    pub fn at_mut(&mut self, shift: usize) -> &mut Window {
        self.0[shift..]
            .first_chunk_mut()
            .expect("a shift of at most four rows")
    }

    pub fn clear(&mut self) {
        *self.at_mut(0) = [0.0; 100];
    }

    /// Adds each number of `from` to the first `squares` squares of the line that starts there.
    pub fn spread(&mut self, from: &Field, squares: usize, step: usize) {
        (0..squares).for_each(|along| add(self.at_mut(along * step), from.at(0), 1.0));
    }

    /// Adds to each square `sign` times the sum of `from` over the first `squares` squares of the line that starts there.
    pub fn gather(&mut self, from: &Field, squares: usize, step: usize, sign: f32) {
        (0..squares).for_each(|along| add(self.at_mut(0), from.at(along * step), sign));
    }

    pub fn sum(&self) -> f32 {
        let mut lanes = [0.0; 4];
        for four in self.at(0).as_chunks::<4>().0 {
            (0..4).for_each(|lane| lanes[lane] += four[lane]);
        }
        lanes.iter().sum()
    }
}

#[inline(never)]
pub(super) fn add(to: &mut Window, from: &Window, times: f32) {
    let (to, from, times) = (
        to.as_chunks_mut().0,
        from.as_chunks().0,
        f32x4::splat(times),
    );
    for at in 0..25 {
        to[at] = (f32x4::from_array(to[at]) + f32x4::from_array(from[at]) * times).to_array();
    }
}

#[inline(never)]
pub(super) fn add_product(to: &mut Window, a: &Window, b: &Window) {
    let (to, a, b) = (to.as_chunks_mut().0, a.as_chunks().0, b.as_chunks().0);
    for at in 0..25 {
        to[at] = (f32x4::from_array(to[at]) + f32x4::from_array(a[at]) * f32x4::from_array(b[at]))
            .to_array();
    }
}
