//! The one board: a drawn sea, with a grid of squares laid over it.

use super::grid::Grid;
use super::{sea, strikes};
use crate::app::table::view::{BoardView, Cell, Mark, Role};
use crate::components::timing;
use crate::components::ui::Props;
use battaglia_navale::game::Square;
use yew::prelude::*;

/// Fires flicker for this long after the last shot on a board, and then the page falls still.
const LIVELY_MS: u32 = 20_000;

#[component]
pub fn Board(Props { view, ui }: &Props<BoardView>) -> Html {
    let is_shot = |cell: &&Cell| matches!(cell.mark, Some(Mark::Miss | Mark::Hit | Mark::Sunk));
    let shots = view.cells.iter().filter(is_shot).count();
    let is_lively = timing::use_is_recent(shots, LIVELY_MS);
    let side = view.rules.side();
    let class = classes!(
        "board",
        sea::side_class(side),
        if view.role.is_radar() { "radar" } else { "own" },
        view.role.is_tappable().then_some("tappable"),
        (view.role == Role::Placing).then_some("draggable"),
        is_lively.then_some("lively"),
        rocking(view),
    );
    let pointed = view.aim.or(view.chosen);
    html! {
        <div {class}>
            <Rulers {side} {pointed} />
            <div class="sea">
                {sea::layers(view)}
                if !ui.sketch { <Grid {view} ui={ui.clone()} /> }
            </div>
            {strikes::stage(view, ui.words)}
        </div>
    }
}

/// A hit rocks one's own sea. It does so to each side by turns, as only a change starts it again.
fn rocking(view: &BoardView) -> Option<&'static str> {
    let told = view.strikes.iter().rfind(|strike| strike.is_told)?;
    let is_struck = told.impact.reply.is_hit() && view.role == Role::OwnFleet;
    let struck = view
        .cells
        .iter()
        .filter(|cell| matches!(cell.mark, Some(Mark::Hit | Mark::Sunk)));
    is_struck.then(|| match struck.count() % 2 {
        0 => "rocking-left",
        _ => "rocking-right",
    })
}

#[derive(Properties, PartialEq)]
struct RulersProps {
    side: u8,
    pointed: Option<Square>,
}

#[component]
fn Rulers(&RulersProps { side, pointed }: &RulersProps) -> Html {
    let letter = |column| char::from(b'A' + column).to_string();
    let number = |row: u8| (row + 1).to_string();
    html! {
        <div class="rulers" aria-hidden="true">
            <div class="columns">{ruler(side, letter, pointed.map(Square::column))}</div>
            <div class="rows">{ruler(side, number, pointed.map(Square::row))}</div>
        </div>
    }
}

fn ruler(side: u8, name_of: fn(u8) -> String, aimed: Option<u8>) -> Html {
    let mark = |line| {
        let class = (aimed == Some(line)).then_some("aimed");
        html! { <span {class}>{name_of(line)}</span> }
    };
    (0..side).map(mark).collect()
}
