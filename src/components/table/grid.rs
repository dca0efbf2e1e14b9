//! A board's squares as screen readers meet them, with the listeners for fingers and keys.

use super::gestures::{Gesture, Gestures};
use super::row::Row;
use crate::app::table::view::{BoardView, Cell, Role};
use crate::components::ui::Props;
use battaglia_navale::game::{Square, Squares};
use yew::prelude::*;

#[component]
pub fn Grid(Props { view, ui }: &Props<BoardView>) -> Html {
    let gestures = Gestures {
        grid: use_node_ref(),
        gesture: use_mut_ref(Gesture::default),
        cursor: use_state_eq(first_square),
        ui: ui.clone(),
        role: view.role,
    };
    // The cursor is left on a ship, which the next person to take the device must not find.
    use_effect_with(view.role == Role::Placing, {
        let cursor = gestures.cursor.clone();
        move |_| cursor.set(first_square())
    });
    let grips: Squares = match view.role {
        Role::Placing => view.ships.iter().map(|ship| ship.berth).collect(),
        _ => Squares::default(),
    };
    let row = |(row, cells): (u8, &[Cell])| {
        let labels: Vec<String> = cells.iter().map(|cell| cell.label.clone()).collect();
        let cursor = Some(*gestures.cursor).filter(|cursor| cursor.row() == row);
        html! { <Row {row} {labels} {cursor} {grips} tappable={view.role.is_tappable()} /> }
    };
    html! {
        <div role="grid" aria-label={view.name.clone()} ref={&gestures.grid}
            onclick={gestures.handler(Gestures::click)}
            onkeydown={gestures.handler(Gestures::key_down)}
            onpointerdown={gestures.handler(Gestures::pointer_down)}
            onpointermove={gestures.handler(Gestures::pointer_move)}
            onpointerup={gestures.handler(Gestures::pointer_up)}
            onpointercancel={gestures.handler(Gestures::pointer_cancel)}
            ontouchend={gestures.handler(Gestures::touch_end)}>
            {for (0..).zip(view.cells.chunks(Square::SIDE.into())).map(row)}
        </div>
    }
}

fn first_square() -> Square {
    Square::nearest(0, 0)
}
