//! Sets of placements as bitboards, and tables with a number for each placement.

use crate::game::{Ship, Square, Squares};

/// How far the next square of a ship is in reading order, across and down.
pub(super) const STEPS: [usize; 2] = [1, 10];

/// A number for every placement, by [`Ship::index`] and `Placement::code`.
pub(super) type Table<T> = [[T; 200]; 5];

/// The squares of the placement of `ship` that has this `Placement::code`.
pub(super) fn laid(ship: Ship, code: usize) -> Squares {
    let length = usize::from(ship.length());
    match code.checked_sub(100) {
        None => Squares(((1 << length) - 1) << code),
        Some(start) => Squares((Squares::COLUMN_A.0 & ((1 << (10 * length)) - 1)) << start),
    }
}

/// The same squares as indices, in reading order.
pub(super) fn indices(ship: Ship, code: usize) -> impl Iterator<Item = usize> {
    let (start, step) = (code % 100, STEPS[code / 100]);
    (0..usize::from(ship.length())).map(move |along| start + along * step)
}

/// The squares whose column and row, counted from 0, pass `test`.
pub(super) fn region(test: impl Fn(u8, u8) -> bool) -> Squares {
    Square::all()
        .filter(|square| test(square.column(), square.row()))
        .collect()
}

/// The grid's outermost squares.
pub(super) const RIM: Squares =
    Squares(1023 | 1023 << 90 | Squares::COLUMN_A.0 | Squares::COLUMN_A.0 << 9);

/// Some placements of one ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placements {
    pub ship: Ship,
    /// The first squares of those across, and of those down.
    starts: [u128; 2],
}

impl Placements {
    pub fn none(ship: Ship) -> Placements {
        Placements {
            ship,
            starts: [0; 2],
        }
    }

    /// Every way to lay `ship` on the squares of `free`.
    pub fn within(ship: Ship, free: Squares) -> Placements {
        let across = Squares::COLUMN_A.0 * ((1 << (11 - ship.length())) - 1);
        let down = Squares::ALL.0 >> (10 * (ship.length() - 1));
        Placements {
            ship,
            starts: [across, down],
        }
        .avoiding(!free)
    }

    /// Those that keep off `squares`.
    pub fn avoiding(mut self, squares: Squares) -> Placements {
        let (mut left, mut up) = (squares.0, squares.0);
        for _ in 0..self.ship.length() {
            self.starts = [self.starts[0] & !left, self.starts[1] & !up];
            (left, up) = (left >> 1, up >> 10);
        }
        self
    }

    /// Those that cover any of `squares`.
    pub fn meeting(self, squares: Squares) -> Placements {
        let clear = self.avoiding(squares).starts;
        Placements {
            starts: [self.starts[0] ^ clear[0], self.starts[1] ^ clear[1]],
            ..self
        }
    }

    /// Those that lie along a row.
    pub fn across(self) -> Placements {
        Placements {
            starts: [self.starts[0], 0],
            ..self
        }
    }

    pub fn contains(self, code: usize) -> bool {
        self.starts[code / 100] >> (code % 100) & 1 == 1
    }

    pub fn insert(&mut self, code: usize) {
        self.starts[code / 100] |= 1 << (code % 100);
    }

    pub fn len(self) -> u32 {
        self.starts[0].count_ones() + self.starts[1].count_ones()
    }

    /// The sum of their numbers in `table`.
    pub fn sum(self, table: &Table<f32>) -> f32 {
        let mut sum = 0.0;
        self.each(|code| sum += table[self.ship.index()][code]);
        sum
    }

    /// Calls `visit` with each `Placement::code`, in rising order.
    pub fn each(self, mut visit: impl FnMut(usize)) {
        let [across, down] = self.starts;
        // Words of 64 bits are much quicker to scan than those of 128.
        for (base, bits) in [
            (0, across),
            (64, across >> 64),
            (100, down),
            (164, down >> 64),
        ] {
            let mut word = bits as u64;
            while word != 0 {
                visit(base + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}
