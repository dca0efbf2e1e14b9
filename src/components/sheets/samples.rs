//! Small pictures of the game, drawn as the table draws it, on a corner of a sea.

use crate::app::table::view::{DrawnShip, Look, Mark};
use crate::components::table::sea;
use battaglia_navale::game::{Berth, Direction, Rules, Ship, Square};
use yew::prelude::*;

/// `.sample` in web/styles/rules.css has the same.
const SIDE: u8 = 3;

pub fn aim() -> Html {
    let middle = Square::nearest(1, 1);
    sample(html! { <>{sea::bands(middle)}{sea::reticle(middle)}</> })
}

pub fn miss() -> Html {
    sample(mark(Square::nearest(1, 1), Mark::Miss))
}

pub fn hit() -> Html {
    sample(mark(Square::nearest(1, 1), Mark::Hit))
}

pub fn sunk() -> Html {
    let wreck = berth(Ship::Cruiser, Square::nearest(0, 1), Direction::Across);
    sample(ship(wreck, Look::Sunk))
}

pub fn fleet() -> Html {
    let across = berth(Ship::Cruiser, Square::nearest(0, 0), Direction::Across);
    let down = berth(Ship::Destroyer, Square::nearest(1, 1), Direction::Down);
    sample(html! { <>{ship(across, Look::Afloat)}{ship(down, Look::Afloat)}</> })
}

fn berth(ship: Ship, start: Square, direction: Direction) -> Berth {
    Berth::sliding_in(Rules::CLASSIC, ship.into(), start, direction)
}

fn ship(berth: Berth, look: Look) -> Html {
    html! { <sea::Ship ship={DrawnShip { berth, look }} /> }
}

fn mark(square: Square, mark: Mark) -> Html {
    html! { <sea::MarkOn {square} {mark} /> }
}

fn sample(contents: Html) -> Html {
    html! { <div class="sea sample">{sea::ruling(SIDE)}<div>{contents}</div></div> }
}
