//! The drawing of a board.

use super::ships::{self, SQUARE};
use crate::app::table::view::{BoardView, DrawnShip, Heat, Mark};
use battaglia_navale::game::{Direction, Square};
use yew::prelude::*;

const RULING: &str = "M100 0v1000M200 0v1000M300 0v1000M400 0v1000M500 0v1000M600 0v1000M700 0v1000M800 0v1000M900 0v1000\
    M0 100h1000M0 200h1000M0 300h1000M0 400h1000M0 500h1000M0 600h1000M0 700h1000M0 800h1000M0 900h1000";
const BURST: &str =
    "M3-40 11-17 33-28 21-7 41 4 18 11 27 34 6 21-6 41-12 18-35 26-21 5-41-8-17-13-23-35-5-21z";
const CORNERS: &str = "M-45-24v-21h21M24-45h21v21M45 24v21h-21M-24 45h-21v-21";

/// From the water up. Each layer is a list of keyed parts, and a new key starts its animation.
/// Yew ignores keys in a list where one part has none, so the layers must stay lists of their own.
pub fn drawing(view: &BoardView) -> Html {
    let cells = || Square::all().zip(&view.cells);
    let heats = cells().filter_map(|(square, cell)| Some(heat(square, cell.heat.as_ref()?)));
    let marks = cells().filter_map(|(square, cell)| {
        let class = if view.last == Some(square) {
            "mark fresh"
        } else {
            "mark"
        };
        Some(on_square(square, class, mark(cell.mark?)))
    });
    html! {
        <svg viewBox="0 0 1000 1000" aria-hidden="true">
            <path class="ruling" d={RULING} />
            if view.role.is_radar() { {rings()} }
            <g>{for view.aim.map(bands)}</g>
            <g>{for heats}</g>
            <g>{for view.ships.iter().map(ship)}</g>
            <g>{for marks}</g>
            <g>{for view.last.map(|square| last_shot(square, view))}</g>
            <g>{for view.chosen.map(chosen)}</g>
            <g>{for view.aim.map(reticle)}</g>
        </svg>
    }
}

/// It is drawn about its centre.
pub fn mark(mark: Mark) -> Html {
    match mark {
        Mark::Miss => html! { <><circle class="ripple" r="27" /><circle class="drop" r="11" /></> },
        Mark::Hit => html! { <><path class="burst" d={BURST} /><circle class="ember" r="12" /></> },
        Mark::Sunk => html! { <path class="cross" d="M-13-13 13 13M13-13-13 13" /> },
    }
}

fn left_of(square: Square) -> u32 {
    u32::from(square.column()) * SQUARE
}

fn top_of(square: Square) -> u32 {
    u32::from(square.row()) * SQUARE
}

/// The outer group places the drawing, which leaves the inner one's transform to its animation.
fn on_square(square: Square, class: &str, drawing: Html) -> Html {
    let x = left_of(square) + SQUARE / 2;
    let y = top_of(square) + SQUARE / 2;
    html! {
        <g key={format!("{square}{class}")} transform={format!("translate({x} {y})")}>
            <g class={class.to_owned()}>{drawing}</g>
        </g>
    }
}

fn rings() -> Html {
    html! {
        <g transform="translate(500 500)">
            {for ["160", "320", "480"].map(|r| html! { <circle class="ring" {r} /> })}
        </g>
    }
}

/// The row and the column of the square that is aimed at.
fn bands(aim: Square) -> Html {
    let outline = format!(
        "M{} 0h100v1000h-100zM0 {}h1000v100H0z",
        left_of(aim),
        top_of(aim)
    );
    html! { <path class="band" d={outline} /> }
}

fn heat(square: Square, heat: &Heat) -> Html {
    let drawing = html! {
        <>
            <path class={classes!("tint", heat.likeliest.then_some("likeliest"))}
                d="M-45-45h90v90h-90z" />
            <text y="12">{&heat.figure}</text>
        </>
    };
    on_square(square, &format!("heat shade-{}", heat.shade), drawing)
}

fn ship(&DrawnShip { berth, look }: &DrawnShip) -> Html {
    let x = left_of(berth.start());
    let y = top_of(berth.start());
    let transform = match berth.direction() {
        Direction::Across => format!("translate({x} {y})"),
        Direction::Down => format!("translate({} {y}) rotate(90)", x + SQUARE),
    };
    let class = ships::class(look);
    html! {
        <g key={format!("{}{class}", berth.vessel().index())} {transform}>
            <g {class}>{ships::parts(berth.vessel(), look)}</g>
        </g>
    }
}

fn last_shot(square: Square, view: &BoardView) -> Html {
    let class = match view.cells[square.index()].mark {
        Some(Mark::Miss) => "wave splash",
        _ => "wave flash",
    };
    let drawing = html! { <><circle {class} r="48" /><path class="corners" d={CORNERS} /></> };
    on_square(square, "last", drawing)
}

fn chosen(square: Square) -> Html {
    on_square(square, "chosen", html! { <circle class="sight" r="43" /> })
}

fn reticle(square: Square) -> Html {
    let drawing = html! {
        <>
            <circle class="sight" r="31" />
            <path class="sight" d="M0-47v25M0 47v-25M-47 0h25M47 0h-25" />
            <circle class="pip" r="4" />
        </>
    };
    on_square(square, "aim", drawing)
}
