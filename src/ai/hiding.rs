//! Where the Admiral hides. Any fleet can come up, but those that take long to sink come up more often. Each leaning
//! is mild, as an enemy who has studied it would profit from a strong one.

use super::placements::RIM;
use crate::game::{Dice, Fleet, Placement, Ship, Squares};

/// The weight of each ship in a corner, along the rim, with one end on the rim, and inland. A probability map looks
/// at the centre first.
const PLACES: [[f32; 4]; 5] = [
    [3.8, 2.0, 1.25, 1.0],
    [3.8, 2.0, 1.25, 1.0],
    [2.2, 1.15, 1.15, 1.0],
    [2.2, 1.15, 1.15, 1.0],
    [2.5, 1.5, 1.05, 1.0],
];
/// A game lasts as long as its last ship, so one small ship on the rim is worth more than a second.
const NO_SMALL_SHIP_ON_THE_RIM: f32 = 0.5;
/// Hits across two ships that lie side by side look like a third. It counts for two pairs at most.
const SIDE_BY_SIDE: [f32; 3] = [1.0, 3.2, 10.0];
/// When two small ships touch, finding one gives the other away.
const SMALL_SHIPS_TOUCH: f32 = 0.42;
/// The Destroyer passes for part of a long ship that it touches.
const DESTROYER_BY_A_LONG_SHIP: f32 = 1.8;
/// How many times each ship is offered another place.
const ROUNDS: usize = 50;
const CORNERS: Squares = Squares(1 | 1 << 9 | 1 << 90 | 1 << 99);

/// Draws a fleet by its weight, with the Metropolis method.
pub(super) fn fleet(dice: &mut Dice) -> Fleet {
    let mut fleet = Fleet::random(dice);
    let mut current = weight(&fleet);
    for ship in (0..ROUNDS).flat_map(|_| Ship::ALL) {
        let offer = Placement::from_code(ship, dice.below(200) as u8);
        let Some(moved) = offer.and_then(|placement| fleet.with(placement).ok()) else {
            continue;
        };
        let offered = weight(&moved);
        if dice.below(1000) as f32 * current < 1000.0 * offered {
            (fleet, current) = (moved, offered);
        }
    }
    fleet
}

fn weight(fleet: &Fleet) -> f32 {
    let ships = fleet.placements().map(Placement::squares);
    let small = |ship: usize| Ship::ALL[ship].length() <= 3;
    let (mut weight, mut side_by_side, mut small_on_rim) = (1.0, 0, false);
    for (ship, &squares) in ships.iter().enumerate() {
        let along_rim = !squares.meets(!RIM);
        let place = [squares.meets(CORNERS), along_rim, squares.meets(RIM)]
            .iter()
            .position(|&lies| lies);
        weight *= PLACES[ship][place.unwrap_or(3)];
        small_on_rim |= along_rim && small(ship);
        let around = squares.neighbours();
        for longer in (0..ship).filter(|&longer| around.meets(ships[longer])) {
            side_by_side += usize::from((around & ships[longer]).len() > 1);
            if small(longer) {
                weight *= SMALL_SHIPS_TOUCH;
            } else if ship == Ship::Destroyer.index() {
                weight *= DESTROYER_BY_A_LONG_SHIP;
            }
        }
    }
    weight
        * SIDE_BY_SIDE[side_by_side.min(2)]
        * if small_on_rim {
            1.0
        } else {
            NO_SMALL_SHIP_ON_THE_RIM
        }
}
