//! The baseline of the exact count: lay every fleet, one by one.

use battaglia_navale::ai;
use battaglia_navale::game::{Placement, Position, Ship, Square, Squares};

#[derive(Debug, PartialEq, Eq)]
pub struct Count {
    /// How many fleets agree with the position.
    pub total: u64,
    /// How many of them cover each square.
    pub covering: [u64; 100],
}

impl From<ai::Count> for Count {
    fn from(count: ai::Count) -> Count {
        let mut covering = [0; 100];
        for square in Square::all() {
            covering[square.index()] = count.covering(square);
        }
        Count {
            total: count.total(),
            covering,
        }
    }
}

pub fn count(position: &Position) -> Count {
    let mut covering = [0; 100];
    let ships: Vec<Ship> = position.afloat().collect();
    let total = lay(&ships, position.open(), position.hits(), &mut covering);
    Count { total, covering }
}

/// The ways to lay `ships` on `free` so that they cover all `hits`. Each way is also added to
/// `covering`.
fn lay(ships: &[Ship], free: Squares, hits: Squares, covering: &mut [u64; 100]) -> u64 {
    let Some((&ship, rest)) = ships.split_first() else {
        return hits.is_empty().into();
    };
    // Each ship afloat keeps at least one square unhit.
    let room_for_hits: u32 = rest.iter().map(|ship| u32::from(ship.length()) - 1).sum();
    let mut total = 0;
    for squares in Placement::within(ship, free).map(Placement::squares) {
        let would_be_sunk = (squares - hits).is_empty();
        if would_be_sunk || (hits - squares).len() > room_for_hits {
            continue;
        }
        let fleets = lay(rest, free - squares, hits - squares, covering);
        if fleets > 0 {
            for square in squares.iter() {
                covering[square.index()] += fleets;
            }
        }
        total += fleets;
    }
    total
}

/// An upper bound on the fleets that [`count`] would have to lay.
pub fn effort(position: &Position) -> u64 {
    position
        .afloat()
        .map(|ship| position.placements(ship).count() as u64)
        .product()
}
