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
    sample(sea::mark(Square::nearest(1, 1), Mark::Miss, false))
}

pub fn hit() -> Html {
    sample(sea::mark(Square::nearest(1, 1), Mark::Hit, false))
}

pub fn sunk() -> Html {
    let wreck = berth(Ship::Cruiser, Square::nearest(0, 1), Direction::Across);
    let embers = wreck
        .squares()
        .iter()
        .map(|square| sea::mark(square, Mark::Sunk, false));
    sample(html! { <>{ship(wreck, Look::Sunk)}{for embers}</> })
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
    sea::ship(&DrawnShip { berth, look }, None)
}

fn sample(contents: Html) -> Html {
    html! { <div class="sea sample">{sea::ruling(SIDE)}<div>{contents}</div></div> }
}
