//! The one board: a drawn sea, with a grid of squares laid over it.

use super::grid::Grid;
use super::sea;
use crate::app::table::view::{BoardView, Role};
use crate::components::ui::Props;
use battaglia_navale::game::Square;
use yew::prelude::*;

#[component]
pub fn Board(Props { view, ui }: &Props<BoardView>) -> Html {
    let class = classes!(
        "board",
        if view.role.is_radar() { "radar" } else { "own" },
        view.lit.then_some("lit"),
        view.role.is_tappable().then_some("tappable"),
        (view.role == Role::Placing).then_some("draggable"),
    );
    let pointed = view.aim.or(view.chosen);
    let letter = |column| char::from(b'A' + column).to_string();
    let number = |row: u8| (row + 1).to_string();
    html! {
        <div {class}>
            <div class="rulers" aria-hidden="true">
                <div class="label">{&view.name}</div>
                <div class="columns">{ruler(letter, pointed.map(Square::column))}</div>
                <div class="rows">{ruler(number, pointed.map(Square::row))}</div>
            </div>
            <div class="sea">
                if view.role.is_radar() { <div class="sweep" /> }
                {sea::drawing(view)}
                if !ui.sketch { <Grid {view} ui={ui.clone()} /> }
            </div>
        </div>
    }
}

fn ruler(name_of: fn(u8) -> String, aimed: Option<u8>) -> Html {
    let mark = |line| {
        let class = (aimed == Some(line)).then_some("aimed");
        html! { <span {class}>{name_of(line)}</span> }
    };
    (0..Square::SIDE).map(mark).collect()
}
