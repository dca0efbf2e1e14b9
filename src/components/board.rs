//! The one board: a drawn sea, with a grid of squares laid over it.

use super::controls::{group, text};
use super::{Ui, grid::Grid, sea};
use crate::app::view::BoardView;
use battaglia_navale::game::Square;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: Rc<BoardView>,
    pub ui: Ui,
}

#[component]
pub(super) fn Board(Props { view, ui }: &Props) -> Html {
    let ruler = |class, line_of: fn(Square) -> u8, name: fn(u8) -> String| {
        let aimed = view.aim.or(view.chosen).map(line_of);
        let mark = |line| {
            text(
                "span",
                if aimed == Some(line) { "aimed" } else { "" },
                &name(line),
            )
        };
        group("div", class, (0..Square::SIDE).map(mark).collect())
    };
    let class = classes!(
        "board",
        if view.radar { "radar" } else { "own" },
        view.lit.then_some("lit"),
        view.tappable.then_some("tappable"),
        view.draggable.then_some("draggable"),
    );
    html! {
        <div {class}>
            <div class="rulers" aria-hidden="true">
                {text("div", "label", &view.name)}
                {ruler("columns", Square::column, |column| char::from(b'A' + column).into())}
                {ruler("rows", Square::row, |row| (row + 1).to_string())}
            </div>
            <div class="sea">
                if view.radar { <div class="sweep" /> }
                {sea::drawing(view)}
                if !ui.sketch { <Grid view={view.clone()} ui={ui.clone()} /> }
            </div>
        </div>
    }
}
