//! Whether any fleet agrees with a position: a search that stops at the first one.

use super::{Placement, Ship};
use crate::game::Squares;

/// Whether `ships` can lie on `free` without overlapping, cover every one of `hits`, and each keep
/// a square unhit.
pub(super) fn fits(ships: &[Ship], free: Squares, hits: Squares) -> bool {
    if is_hopeless(ships, free, hits) {
        return false;
    }
    let Some(&longest) = ships.first() else {
        return true;
    };
    match hits.iter().next() {
        // Any of the ships may be the one on this hit.
        Some(hit) => ships.iter().any(|&ship| {
            let mut placements = Placement::within(ship, free);
            placements.any(|placement| {
                placement.squares().contains(hit) && fits_with(placement, ships, free, hits)
            })
        }),
        // With no hit left to explain, the order of the ships does not matter.
        None => Placement::within(longest, free)
            .any(|placement| fits_with(placement, ships, free, hits)),
    }
}

/// Whether `ships` fit when one of them lies as `placement` says.
fn fits_with(placement: Placement, ships: &[Ship], free: Squares, hits: Squares) -> bool {
    let covered = placement.squares();
    let would_be_sunk = (covered - hits).is_empty();
    if would_be_sunk {
        return false;
    }
    let mut others = ships.to_vec();
    others.retain(|&ship| ship != placement.ship());
    fits(&others, free - covered, hits - covered)
}

/// The quick tests that cut the search short.
fn is_hopeless(ships: &[Ship], free: Squares, hits: Squares) -> bool {
    let squares_needed: u32 = ships.iter().map(|ship| u32::from(ship.length())).sum();
    let most_hits = squares_needed - ships.len() as u32;
    let has_no_room = |&ship: &Ship| Placement::within(ship, free).next().is_none();
    hits.len() > most_hits || free.len() < squares_needed || ships.iter().any(has_no_room)
}
