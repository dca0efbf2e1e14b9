//! Small pictures of the game, drawn as the table draws it: a corner of a sea, or a whole one.

use crate::app::table::view::{DrawnShip, Look, Mark};
use crate::components::table::sea;
use battaglia_navale::game::{Berth, Dice, Direction, Layout, Rules, Ship, Square, TurnRule};
use yew::prelude::*;

const SIDE: u8 = 3;
/// Any seed will do, so long as a preset always shows the same fleet.
const FLEET_SEED: u64 = 1;
/// The pictured salvo falls on every so many squares of water.
const SALVO_SPREAD: usize = 17;

pub fn aim() -> Html {
    let middle = Square::nearest(1, 1);
    sample(html! { <>{sea::bands(middle)}{sea::reticle(middle)}</> })
}

pub fn salvo() -> Html {
    let squares = [(0, 0), (2, 1), (1, 2)].map(|(column, row)| Square::nearest(column, row));
    sample(squares.map(sea::reticle).into_iter().collect())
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

pub fn touching() -> Html {
    let across = berth(Ship::Cruiser, Square::nearest(0, 0), Direction::Across);
    let down = berth(Ship::Destroyer, Square::nearest(1, 1), Direction::Down);
    sample(html! { <>{ship(across, Look::Afloat)}{ship(down, Look::Afloat)}</> })
}

pub fn apart() -> Html {
    let wreck = berth(Ship::Destroyer, Square::nearest(0, 0), Direction::Across);
    let water = [(2, 0), (0, 1), (1, 1), (2, 1)];
    let marked = water.map(|(column, row)| mark(Square::nearest(column, row), Mark::Marked));
    sample(html! { <>{ship(wreck, Look::Sunk)}{for marked}</> })
}

#[derive(Properties, PartialEq)]
pub struct WholeSeaProps {
    pub rules: Rules,
}

/// A fleet under these rules. It is a component so that the fleet is drawn by lot only once.
#[component]
pub fn WholeSea(&WholeSeaProps { rules }: &WholeSeaProps) -> Html {
    let layout = Layout::random(rules, &mut Dice::new(FLEET_SEED));
    let ships = layout
        .berths()
        .iter()
        .map(|&berth| ship(berth, Look::Afloat));
    let open_water = rules.grid() - layout.squares();
    let shots = if rules.turn() == TurnRule::Salvo {
        rules.vessels().count()
    } else {
        0
    };
    let salvo = open_water.iter().step_by(SALVO_SPREAD).take(shots);
    html! {
        <div class={classes!("sea", "sample", sea::side_class(rules.side()))}>
            <div>{for ships}</div>
            <div>{for salvo.map(sea::reticle)}</div>
        </div>
    }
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
    html! { <div class={classes!("sea", "sample", sea::side_class(SIDE))}>{sea::ruling(SIDE)}<div>{contents}</div></div> }
}
