//! The drawing of a board. A square is 100 units wide.

use super::ships;
use crate::app::view::{BoardView, Heat, Look, Mark};
use battaglia_navale::game::{Direction, Placement, Square};
use yew::prelude::*;

const RULING: &str = "M100 0v1000M200 0v1000M300 0v1000M400 0v1000M500 0v1000M600 0v1000M700 0v1000M800 0v1000M900 0v1000\
    M0 100h1000M0 200h1000M0 300h1000M0 400h1000M0 500h1000M0 600h1000M0 700h1000M0 800h1000M0 900h1000";
const BURST: &str =
    "M3-40 11-17 33-28 21-7 41 4 18 11 27 34 6 21-6 41-12 18-35 26-21 5-41-8-17-13-23-35-5-21z";
const CORNERS: &str = "M-45-24v-21h21M24-45h21v21M45 24v21h-21M-24 45h-21v-21";
const SHADES: [&str; 6] = [
    "heat shade-0",
    "heat shade-1",
    "heat shade-2",
    "heat shade-3",
    "heat shade-4",
    "heat shade-5",
];

pub(super) fn path(class: &'static str, d: impl Into<AttrValue>) -> Html {
    let d: AttrValue = d.into();
    html! { <path {class} {d} /> }
}

fn circle(class: &'static str, r: &'static str) -> Html {
    html! { <circle {class} {r} /> }
}

/// Parts drawn about a point. A new key draws them anew, which starts their animation.
fn placed(key: String, class: &'static str, transform: String, parts: Vec<Html>) -> Html {
    html! { <g {key} {transform}><g {class}>{parts}</g></g> }
}

fn on_square(square: Square, class: &'static str, parts: Vec<Html>) -> Html {
    let (x, y) = (
        u32::from(square.column()) * 100 + 50,
        u32::from(square.row()) * 100 + 50,
    );
    placed(
        format!("{square}{class}"),
        class,
        format!("translate({x} {y})"),
        parts,
    )
}

pub(super) fn mark(mark: Mark) -> Vec<Html> {
    match mark {
        Mark::Miss => vec![circle("ripple", "27"), circle("drop", "11")],
        Mark::Hit => vec![path("burst", BURST), circle("ember", "12")],
        Mark::Sunk => vec![path("cross", "M-13-13 13 13M13-13-13 13")],
    }
}

fn reticle() -> Vec<Html> {
    vec![
        circle("sight", "31"),
        path("sight", "M0-47v25M0 47v-25M-47 0h25M47 0h-25"),
        circle("pip", "4"),
    ]
}

fn heat(heat: &Heat) -> Vec<Html> {
    let tint = if heat.likeliest {
        "tint likeliest"
    } else {
        "tint"
    };
    vec![
        path(tint, "M-45-45h90v90h-90z"),
        html! { <text y="12">{&heat.figure}</text> },
    ]
}

fn ship(&(placement, look): &(Placement, Look)) -> Html {
    let (x, y) = (
        u32::from(placement.start().column()) * 100,
        u32::from(placement.start().row()) * 100,
    );
    let transform = match placement.direction() {
        Direction::Across => format!("translate({x} {y})"),
        Direction::Down => format!("translate({} {y}) rotate(90)", x + 100),
    };
    let class = ships::class(look);
    placed(
        format!("{}{class}", placement.ship().letter()),
        class,
        transform,
        ships::parts(placement.ship(), look),
    )
}

pub(super) fn drawing(view: &BoardView) -> Html {
    let cells = || Square::all().zip(&view.cells);
    let mut parts = Vec::new();
    if view.radar {
        let rings = ["160", "320", "480"]
            .map(|radius| circle("ring", radius))
            .into();
        parts.push(placed(
            "rings".into(),
            "",
            "translate(500 500)".into(),
            rings,
        ));
    }
    if let Some(aim) = view.aim {
        let (x, y) = (u32::from(aim.column()) * 100, u32::from(aim.row()) * 100);
        let bands = vec![path(
            "band",
            format!("M{x} 0h100v1000h-100zM0 {y}h1000v100H0z"),
        )];
        parts.push(placed("bands".into(), "", "translate(0)".into(), bands));
    }
    parts.extend(cells().filter_map(|(square, cell)| {
        cell.heat
            .as_ref()
            .map(|shown| on_square(square, SHADES[usize::from(shown.shade).min(5)], heat(shown)))
    }));
    parts.extend(view.ships.iter().map(ship));
    for (square, shown) in cells().filter_map(|(square, cell)| Some((square, cell.mark?))) {
        parts.push(on_square(
            square,
            if view.last == Some(square) {
                "mark fresh"
            } else {
                "mark"
            },
            mark(shown),
        ));
    }
    if let Some(last) = view.last {
        let wave = if view.cells[last.index()].mark == Some(Mark::Miss) {
            "wave splash"
        } else {
            "wave flash"
        };
        parts.push(on_square(
            last,
            "last",
            vec![circle(wave, "48"), path("corners", CORNERS)],
        ));
    }
    parts.extend(
        view.chosen
            .map(|square| on_square(square, "chosen", vec![circle("sight", "43")])),
    );
    parts.extend(view.aim.map(|square| on_square(square, "aim", reticle())));
    html! { <svg viewBox="0 0 1000 1000" aria-hidden="true">{path("ruling", RULING)}<g>{parts}</g></svg> }
}
