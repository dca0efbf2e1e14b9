//! Arrays that are indexed by what they describe.

use crate::game::{Direction, Line, Placement, Roster, Ship, Square};
use std::ops::{AddAssign, Index, IndexMut};

/// One value for each ship, in the order of [`Ship::ALL`].
#[derive(Clone, Copy, Debug)]
pub(super) struct ByShip<T>(pub [T; Ship::ALL.len()]);

impl<T: Copy> ByShip<T> {
    pub fn filled(value: T) -> ByShip<T> {
        ByShip([value; Ship::ALL.len()])
    }
}

impl<T> Index<Ship> for ByShip<T> {
    type Output = T;

    fn index(&self, ship: Ship) -> &T {
        &self.0[ship.index()]
    }
}

impl<T> IndexMut<Ship> for ByShip<T> {
    fn index_mut(&mut self, ship: Ship) -> &mut T {
        &mut self.0[ship.index()]
    }
}

/// The lengths that a ship may have.
pub(super) const LENGTHS: [u8; Roster::LONGEST_SHIP as usize] = [1, 2, 3, 4, 5];

/// One value for each of the [`LENGTHS`].
#[derive(Clone, Copy, Debug)]
pub(super) struct ByLength<T>(pub [T; LENGTHS.len()]);

impl<T: Copy> ByLength<T> {
    pub fn filled(value: T) -> ByLength<T> {
        ByLength([value; _])
    }
}

impl<T> Index<u8> for ByLength<T> {
    type Output = T;

    fn index(&self, length: u8) -> &T {
        &self.0[usize::from(length - 1)]
    }
}

impl<T> IndexMut<u8> for ByLength<T> {
    fn index_mut(&mut self, length: u8) -> &mut T {
        &mut self.0[usize::from(length - 1)]
    }
}

/// One value for each direction.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ByDirection<T> {
    pub across: T,
    pub down: T,
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    fn index(&self, direction: Direction) -> &T {
        match direction {
            Direction::Across => &self.across,
            Direction::Down => &self.down,
        }
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        match direction {
            Direction::Across => &mut self.across,
            Direction::Down => &mut self.down,
        }
    }
}

/// One value for each square, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BySquare<T>(pub [T; Square::COUNT]);

impl<T: Copy> BySquare<T> {
    pub fn filled(value: T) -> BySquare<T> {
        BySquare([value; Square::COUNT])
    }
}

impl<T: Copy + AddAssign> BySquare<T> {
    /// Adds `value` on every square of `line`.
    pub fn add_along(&mut self, line: Line, value: T) {
        let step = line.direction.step();
        let mut square = line.start.index();
        for _ in 0..line.length {
            self.0[square] += value;
            square += step;
        }
    }
}

impl<T> Index<Square> for BySquare<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[square.index()]
    }
}

impl<T> IndexMut<Square> for BySquare<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square.index()]
    }
}

/// One value for each placement of each ship: by ship, direction and first square. It also has
/// values for the first squares from which a ship would leave the grid, which no [`Placement`] can
/// reach.
#[derive(Clone, Copy, Debug)]
pub(super) struct ByPlacement<T>([[[T; Square::COUNT]; Direction::BOTH.len()]; Ship::ALL.len()]);

impl<T: Copy> ByPlacement<T> {
    pub fn filled(value: T) -> ByPlacement<T> {
        ByPlacement([[[value; _]; _]; _])
    }

    pub fn values(&self) -> &[T] {
        self.0.as_flattened().as_flattened()
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    /// The values of one ship.
    pub fn of(&self, ship: Ship) -> &[T] {
        self.0[ship.index()].as_flattened()
    }

    pub fn of_mut(&mut self, ship: Ship) -> &mut [T] {
        self.0[ship.index()].as_flattened_mut()
    }
}

impl<T> Index<Placement> for ByPlacement<T> {
    type Output = T;

    fn index(&self, placement: Placement) -> &T {
        let lying = &self.0[placement.ship().index()][placement.direction() as usize];
        &lying[placement.start().index()]
    }
}

impl<T> IndexMut<Placement> for ByPlacement<T> {
    fn index_mut(&mut self, placement: Placement) -> &mut T {
        let lying = &mut self.0[placement.ship().index()][placement.direction() as usize];
        &mut lying[placement.start().index()]
    }
}

/// One value for each line: by length, direction and first square.
#[derive(Clone, Debug)]
pub(super) struct ByLine<T>(ByLength<[[T; Square::COUNT]; Direction::BOTH.len()]>);

impl<T: Copy> ByLine<T> {
    pub fn filled(value: T) -> ByLine<T> {
        ByLine(ByLength::filled([[value; _]; _]))
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> ByLine<U> {
        let of_length = |both: [[T; Square::COUNT]; _]| both.map(|lying| lying.map(&convert));
        ByLine(ByLength(self.0.0.map(of_length)))
    }

    /// The values of one length in one direction, by the first square.
    pub fn lying(&self, length: u8, direction: Direction) -> &[T; Square::COUNT] {
        &self.0[length][direction as usize]
    }
}

impl<T> Index<Line> for ByLine<T> {
    type Output = T;

    fn index(&self, line: Line) -> &T {
        &self.0[line.length][line.direction as usize][line.start.index()]
    }
}

impl<T> IndexMut<Line> for ByLine<T> {
    fn index_mut(&mut self, line: Line) -> &mut T {
        &mut self.0[line.length][line.direction as usize][line.start.index()]
    }
}
