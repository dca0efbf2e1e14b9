//! Where the Admiral hides. Any fleet can come up, but those that take long to sink come up more
//! often. Each leaning is mild, as an enemy who has studied it would profit from a strong one.

use super::regions::{CORNERS, RIM};
use crate::game::{Dice, Fleet, Placement, Ship, Squares};

/// The longest that a small ship is.
const SMALL: u8 = 3;
/// A game lasts as long as its last ship, so one small ship on the rim is worth more than a second.
const NO_SMALL_SHIP_ON_THE_RIM: f32 = 0.5;
/// Hits across two ships that lie side by side look like a third. By the number of such pairs: 0, 1
/// or more.
const SIDE_BY_SIDE: [f32; 3] = [1.0, 3.2, 10.0];
/// When two small ships touch, finding one gives the other away.
const SMALL_SHIPS_TOUCH: f32 = 0.42;
/// The Destroyer passes for part of a long ship that it touches.
const DESTROYER_BY_A_LONG_SHIP: f32 = 1.8;
/// How many times each ship is offered another place.
const ROUNDS: usize = 50;
/// An offer is taken with a chance that is rounded up to one part in so many.
const CHANCE_PARTS: u32 = 1000;

/// Draws a fleet by its weight, with the Metropolis method: a move to a heavier fleet is always
/// made, and one to a lighter fleet with the ratio of their weights as its chance.
pub(super) fn fleet(dice: &mut Dice) -> Fleet {
    let mut fleet = Fleet::random(dice);
    let mut current = weight(&fleet);
    for _ in 0..ROUNDS {
        for ship in Ship::ALL {
            let Some(moved) = offer(&fleet, ship, dice) else {
                continue;
            };
            let offered = weight(&moved);
            let roll = dice.below(CHANCE_PARTS) as f32;
            if roll * current < CHANCE_PARTS as f32 * offered {
                fleet = moved;
                current = offered;
            }
        }
    }
    fleet
}

/// The fleet with `ship` moved at random, unless that takes it off the grid or onto another ship.
fn offer(fleet: &Fleet, ship: Ship, dice: &mut Dice) -> Option<Fleet> {
    let code = dice.below(Placement::CODES.into()) as u8;
    let placement = Placement::from_code(ship, code)?;
    fleet.with(placement).ok()
}

fn weight(fleet: &Fleet) -> f32 {
    let ships = fleet.placements().map(Placement::squares);
    let mut weight = 1.0;
    let mut pairs_side_by_side = 0;
    let mut has_small_ship_on_rim = false;
    for ship in Ship::ALL {
        let squares = ships[ship.index()];
        weight *= weight_of_place(ship, squares);
        has_small_ship_on_rim |= ship.length() <= SMALL && is_along_rim(squares);
        let around = squares.neighbours();
        for &longer in &Ship::ALL[..ship.index()] {
            let other = ships[longer.index()];
            if !around.meets(other) {
                continue;
            }
            if (around & other).len() > 1 {
                pairs_side_by_side += 1;
            }
            if longer.length() <= SMALL {
                weight *= SMALL_SHIPS_TOUCH;
            } else if ship == Ship::Destroyer {
                weight *= DESTROYER_BY_A_LONG_SHIP;
            }
        }
    }
    weight *= SIDE_BY_SIDE[pairs_side_by_side.min(SIDE_BY_SIDE.len() - 1)];
    if !has_small_ship_on_rim {
        weight *= NO_SMALL_SHIP_ON_THE_RIM;
    }
    weight
}

/// A probability map looks at the centre first, so a ship weighs more the further out it lies.
fn weight_of_place(ship: Ship, squares: Squares) -> f32 {
    let [in_corner, along_rim, end_on_rim] = match ship {
        Ship::Carrier | Ship::Battleship => [3.8, 2.0, 1.25],
        Ship::Cruiser | Ship::Submarine => [2.2, 1.15, 1.15],
        Ship::Destroyer => [2.5, 1.5, 1.05],
    };
    if squares.meets(CORNERS) {
        in_corner
    } else if is_along_rim(squares) {
        along_rim
    } else if squares.meets(RIM) {
        end_on_rim
    } else {
        1.0
    }
}

fn is_along_rim(squares: Squares) -> bool {
    !squares.meets(!RIM)
}
