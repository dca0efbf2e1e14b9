//! A net: shots that between them meet every placement left, so that no ship escapes them.

use battaglia_navale::game::{Placement, Position, Square, Squares};

/// A smallest net that has this shot in it, or any smallest. The search is for small positions.
pub fn smallest(position: &Position, with: Option<Square>) -> Squares {
    let placements = position.afloat().flat_map(|ship| position.placements(ship));
    let placements: Vec<Squares> = placements.map(Placement::squares).collect();
    let begun: Squares = with.into_iter().collect();
    let sizes = 0..=position.unknown().len();
    let mut nets = sizes.filter_map(|shots| completed(begun, shots, &placements));
    nets.next().unwrap_or_default()
}

/// Some square of the first placement that the net misses must join it.
fn completed(net: Squares, shots: u32, placements: &[Squares]) -> Option<Squares> {
    let Some(missed) = placements.iter().find(|placement| !placement.meets(net)) else {
        return Some(net);
    };
    let shots = shots.checked_sub(1)?;
    let mut choices = missed.iter();
    choices.find_map(|square| completed(net | square.into(), shots, placements))
}
