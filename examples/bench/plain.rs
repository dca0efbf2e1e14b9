//! The baseline of the exact count: lay every fleet, one by one.

use battaglia_navale::game::{Placement, Position, Ship, Squares};

/// How many fleets agree with `position`, and how many of them cover each square.
pub fn count(position: &Position) -> (u64, [u64; 100]) {
    let mut covering = [0; 100];
    let ships: Vec<Ship> = position.afloat().collect();
    (
        lay(&ships, position.open(), position.hits(), &mut covering),
        covering,
    )
}

fn lay(ships: &[Ship], free: Squares, hits: Squares, covering: &mut [u64; 100]) -> u64 {
    let Some((&ship, rest)) = ships.split_first() else {
        return hits.is_empty().into();
    };
    // Each ship afloat keeps at least one square unhit.
    let room: u32 = rest.iter().map(|ship| u32::from(ship.length()) - 1).sum();
    let mut total = 0;
    for squares in Placement::within(ship, free).map(Placement::squares) {
        if !(squares - hits).is_empty() && (hits - squares).len() <= room {
            let fleets = lay(rest, free - squares, hits - squares, covering);
            if fleets > 0 {
                squares
                    .iter()
                    .for_each(|square| covering[square.index()] += fleets);
            }
            total += fleets;
        }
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
