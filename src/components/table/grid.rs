//! A board's squares as screen readers meet them, with the listeners for fingers and keys.

use super::gestures::{Gesture, Gestures};
use super::row::Row;
use crate::app::table::view::{BoardView, Cell, DrawnShip, Role};
use crate::components::ui::Props;
use battaglia_navale::game::{Square, Squares};
use yew::prelude::*;

#[component]
pub fn Grid(Props { view, ui }: &Props<BoardView>) -> Html {
    let is_movable = |ship: &&DrawnShip| view.role == Role::Placing && !ship.look.is_ghost();
    let movable = view.ships.iter().filter(is_movable).map(|ship| ship.berth);
    let gestures = Gestures {
        grid: use_node_ref(),
        gesture: use_mut_ref(Gesture::default),
        cursor: use_state_eq(first_square),
        ui: ui.clone(),
        role: view.role,
        side: view.rules.side(),
        movable: movable.collect(),
    };
    // The cursor is left on a ship, which the next person to take the device must not find.
    // On a smaller grid its square may be gone.
    use_effect_with((view.role == Role::Placing, gestures.side), {
        let cursor = gestures.cursor.clone();
        move |_| cursor.set(first_square())
    });
    let grips: Squares = gestures.movable.iter().copied().collect();
    let tappable = view.role.is_tappable();
    let row = |(row, cells): (u8, &[Cell])| {
        let cursor = Some(*gestures.cursor).filter(|cursor| cursor.row() == row);
        html! { <Row cells={cells.to_vec()} {cursor} {grips} {tappable} words={ui.words} /> }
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
            {for (0..).zip(view.cells.chunks(gestures.side.into())).map(row)}
        </div>
    }
}

fn first_square() -> Square {
    Square::nearest(0, 0)
}
