//! Arrays that are indexed by what they describe.

use crate::game::{Direction, Placement, Ship, Square};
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
    /// Adds `value` on every square that `placement` covers.
    pub fn add_under(&mut self, placement: Placement, value: T) {
        let step = placement.direction().step();
        let mut square = placement.start().index();
        for _ in 0..placement.ship().length() {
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

    /// The values of one ship in one direction, by its first square.
    pub fn lying(&self, ship: Ship, direction: Direction) -> &[T; Square::COUNT] {
        &self.0[ship.index()][direction as usize]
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
