//! Where the Admiral hides. Any fleet can come up, but those that take long to sink come up more
//! often. Each leaning is mild, as an enemy who has studied it would profit from a strong one.

use super::regions::{corners, rim};
use crate::game::{Berth, Dice, Direction, Layout, Rules, Spacing, Square, Squares, Vessel};

/// The longest that a small ship is.
const SMALL: u8 = 3;
const DESTROYER: u8 = 2;
/// A game lasts as long as its last ship, so one small ship on the rim is worth more than a second.
const NO_SMALL_SHIP_ON_THE_RIM: f32 = 0.5;
/// Hits across two ships that lie side by side look like a third. By the number of such pairs: 0, 1
/// or more.
const SIDE_BY_SIDE: [f32; 3] = [1.0, 3.2, 10.0];
/// When two small ships touch, finding one gives the other away.
const SMALL_SHIPS_TOUCH: f32 = 0.42;
/// A destroyer passes for part of a long ship that it touches.
const DESTROYER_BY_A_LONG_SHIP: f32 = 1.8;
/// Where ships keep apart, each square of water that a wreck marks saves the enemy a shot.
const MARKED_SQUARE: f32 = 0.8;
/// The same if ships of one square are to be found, for which nearly all other water is searched.
const MARKED_SQUARE_BY_PATROL_BOATS: f32 = 0.82;
/// How many times each ship is offered another place.
const ROUNDS: usize = 50;
/// An offer is taken with a chance that is rounded up to one part in so many.
const CHANCE_PARTS: u32 = 1000;

/// Draws a layout by its weight, with the Metropolis method: a move to a heavier layout is always
/// made, and one to a lighter layout with the ratio of their weights as its chance.
pub(super) fn rearrange(mut layout: Layout, dice: &mut Dice) -> Layout {
    let mut current = weight(&layout);
    for _ in 0..ROUNDS {
        for vessel in layout.rules().vessels() {
            let Some(moved) = offer(&layout, vessel, dice) else {
                continue;
            };
            let offered = weight(&moved);
            let roll = dice.below(CHANCE_PARTS) as f32;
            if roll * current < CHANCE_PARTS as f32 * offered {
                layout = moved;
                current = offered;
            }
        }
    }
    layout
}

/// The layout with `vessel` moved at random, unless the rules forbid its new place.
fn offer(layout: &Layout, vessel: Vessel, dice: &mut Dice) -> Option<Layout> {
    let code = dice.below(2 * Square::COUNT as u32) as usize;
    let start = Square::unchecked((code % Square::COUNT) as u8);
    let direction = Direction::BOTH[code / Square::COUNT];
    let berth = Berth::sliding_in(layout.rules(), vessel, start, direction);
    if berth.start() != start {
        return None;
    }
    layout.with(berth).ok()
}

fn weight(layout: &Layout) -> f32 {
    match layout.rules().spacing() {
        Spacing::Touching => weight_of_places(layout) * weight_of_contacts(layout),
        Spacing::Apart => weight_of_marked_water(layout),
    }
}

fn weight_of_places(layout: &Layout) -> f32 {
    let rules = layout.rules();
    let mut weight = 1.0;
    let mut has_small_ship_on_rim = false;
    for &berth in layout.berths() {
        weight *= weight_of_place(rules, berth);
        has_small_ship_on_rim |= berth.vessel().length() <= SMALL && is_along_rim(rules, berth);
    }
    if !has_small_ship_on_rim {
        weight *= NO_SMALL_SHIP_ON_THE_RIM;
    }
    weight
}

/// A probability map looks at the centre first, so a ship weighs more the further out it lies.
fn weight_of_place(rules: Rules, berth: Berth) -> f32 {
    let [in_corner, along_rim, end_on_rim] = match berth.vessel().length() {
        4.. => [3.8, 2.0, 1.25],
        3 => [2.2, 1.15, 1.15],
        2 => [2.5, 1.5, 1.05],
        _ => [1.3, 1.15, 1.0],
    };
    if berth.squares().meets(corners(rules.side())) {
        in_corner
    } else if is_along_rim(rules, berth) {
        along_rim
    } else if berth.squares().meets(rim(rules.side())) {
        end_on_rim
    } else {
        1.0
    }
}

fn is_along_rim(rules: Rules, berth: Berth) -> bool {
    !berth.squares().meets(!rim(rules.side()))
}

fn weight_of_contacts(layout: &Layout) -> f32 {
    let mut weight = 1.0;
    let mut pairs_side_by_side = 0;
    for (index, berth) in layout.berths().iter().enumerate() {
        let around = berth.squares().neighbours();
        for longer in &layout.berths()[..index] {
            let contact = around & longer.squares();
            if contact.is_empty() {
                continue;
            }
            if contact.len() > 1 {
                pairs_side_by_side += 1;
            }
            if longer.vessel().length() <= SMALL {
                weight *= SMALL_SHIPS_TOUCH;
            } else if berth.vessel().length() == DESTROYER {
                weight *= DESTROYER_BY_A_LONG_SHIP;
            }
        }
    }
    weight * SIDE_BY_SIDE[pairs_side_by_side.min(SIDE_BY_SIDE.len() - 1)]
}

/// Ships mark the least water on the rim, and where they share it with a neighbour. Those of one
/// square are found last, so their water saves little.
fn weight_of_marked_water(layout: &Layout) -> f32 {
    let is_long = |berth: &&Berth| berth.vessel().length() > 1;
    let long_ships: Squares = layout.berths().iter().filter(is_long).copied().collect();
    let per_square = if layout.rules().has_patrol_boats() {
        MARKED_SQUARE_BY_PATROL_BOATS
    } else {
        MARKED_SQUARE
    };
    let marked = layout.rules().water_round(long_ships);
    libm::powf(per_square, marked.len() as f32)
}
