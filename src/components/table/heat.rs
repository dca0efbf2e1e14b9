//! The chances on a board, as a heat picture with a few figures.

use super::ships::SQUARE;
use crate::app::table::view::{Cell, Heat};
use crate::app::widgets::percent;
use battaglia_navale::game::Square;
use yew::prelude::*;

/// From a square's centre to the baseline of its figure.
const BASELINE: u32 = 12;

/// All the squares of a shade are one path, so that a new map changes few elements.
pub fn picture(cells: &[Cell], side: u8) -> Html {
    let heats = cells
        .iter()
        .filter_map(|cell| Some((cell.square, cell.heat?)));
    let heats: Vec<(Square, Heat)> = heats.collect();
    let Some(hottest) = heats.iter().map(|(_, heat)| heat.shade).max() else {
        return Html::default();
    };
    let tiles = |is_wanted: &dyn Fn(&Heat) -> bool| -> String {
        let wanted = heats.iter().filter(|(_, heat)| is_wanted(heat));
        wanted.map(|&(square, _)| tile(square)).collect()
    };
    let shade = |shade: u8| {
        html! { <path class={format!("shade-{shade}")} d={tiles(&|heat| heat.shade == shade)} /> }
    };
    let width = u32::from(side) * SQUARE;
    let figured = heats.iter().filter(|(_, heat)| heat.has_figure);
    html! {
        <svg class="heat" viewBox={format!("0 0 {width} {width}")} aria-hidden="true">
            {for (0..=hottest).map(shade)}
            <path class="likeliest" d={tiles(&|heat| heat.is_likeliest)} />
            <g>{for figured.map(|&(square, heat)| figure(square, heat))}</g>
        </svg>
    }
}

fn tile(square: Square) -> String {
    let left = u32::from(square.column()) * SQUARE;
    let top = u32::from(square.row()) * SQUARE;
    format!("M{left} {top}m10 10h80v80h-80z")
}

fn figure(square: Square, heat: Heat) -> Html {
    let x = u32::from(square.column()) * SQUARE + SQUARE / 2;
    let y = u32::from(square.row()) * SQUARE + SQUARE / 2 + BASELINE;
    html! {
        <text key={square.index()} class={format!("shade-{}", heat.shade)}
            x={x.to_string()} y={y.to_string()}>
            {percent(heat.chance)}
        </text>
    }
}
