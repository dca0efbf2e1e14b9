//! A graph of two series, as dots or as lines. Better is always up.

use crate::app::widgets::{Graph, GraphStyle, Series};
use yew::prelude::*;

// The plotting area, inside a picture of 704 by 276.
const LEFT: u32 = 56;
const TOP: u32 = 16;
const WIDTH: u32 = 632;
const HEIGHT: u32 = 220;
/// A few games must not lie far apart.
const FEWEST_DOTS: u32 = 10;
/// It is drawn from its centre.
const DOT: &str = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
/// It hangs below its value, and so below the scale: it stands for a game that has no figure.
const CROSS: &str = "m-6 16 12 12m0-12-12 12";
const SHOTS_BETWEEN_LABELS: usize = 10;
/// The second series is dashed or crossed, so that the two differ without colour.
const SERIES_CLASSES: [&str; 2] = ["series first", "series second"];

/// From a graph's numbers to the picture's.
#[derive(Clone, Copy)]
struct Scale {
    /// How many steps the width is cut into.
    steps: u32,
    best: u32,
    worst: u32,
}

impl Scale {
    fn of(graph: &Graph) -> Scale {
        let lengths = graph.series.iter().map(|series| series.values.len() as u32);
        let longest = lengths.max().unwrap_or(0);
        let steps = match graph.style {
            GraphStyle::Dots => longest.max(FEWEST_DOTS),
            GraphStyle::Lines { .. } => longest.saturating_sub(1).max(1),
        };
        Scale {
            steps,
            best: graph.best,
            worst: graph.worst,
        }
    }

    fn x(self, index: usize) -> u32 {
        LEFT + index as u32 * WIDTH / self.steps
    }

    fn y(self, value: u32) -> u32 {
        let span = self.best.abs_diff(self.worst).max(1);
        TOP + value.abs_diff(self.best).min(span) * HEIGHT / span
    }
}

pub fn graph(graph: &Graph) -> Html {
    let scale = Scale::of(graph);
    let classed_series = || graph.series.iter().zip(SERIES_CLASSES);
    let [first, second] = &graph.series;
    let plot = match graph.style {
        GraphStyle::Dots => html! {
            <>
                <path class="series first trend" d={line(dots_of(first), scale)} />
                <path class="series first" d={stamps(DOT, first, scale)} />
                <path class="series second" d={stamps(CROSS, second, scale)} />
            </>
        },
        GraphStyle::Lines { marker } => html! {
            <>
                {shot_labels(scale)}
                <path class="marker" d={format!("M{} {TOP}v{HEIGHT}", scale.x(marker))} />
                <path class="series first" d={line(points_of(first), scale)} />
                <path class="series second" d={line(points_of(second), scale)} />
            </>
        },
    };
    let levels = [graph.worst, graph.worst.midpoint(graph.best), graph.best];
    let key =
        |(series, class): (&Series, &'static str)| html! { <span {class}>{&series.name}</span> };
    html! {
        <div class={classes!("chart", (graph.style == GraphStyle::Dots).then_some("dots"))}>
            <svg viewBox="0 0 704 276" role="img" aria-label={graph.description.clone()}>
                {for levels.map(|value| level(value, scale))}
                {plot}
            </svg>
            <p class="keys">{for classed_series().map(key)}</p>
        </div>
    }
}

/// A line across the graph, with its value on the left.
fn level(value: u32, scale: Scale) -> Html {
    let y = scale.y(value);
    html! {
        <>
            <path class="axis" d={format!("M{LEFT} {y}h{WIDTH}")} />
            {label(LEFT - 12, y + 8, value)}
        </>
    }
}

fn shot_labels(scale: Scale) -> Html {
    let shots = (0..=scale.steps).step_by(SHOTS_BETWEEN_LABELS).skip(1);
    shots
        .map(|shot| label(scale.x(shot as usize) + 4, TOP + HEIGHT + 32, shot))
        .collect()
}

fn label(x: u32, y: u32, value: u32) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{value}</text> }
}

/// Each value with its index.
fn points_of(series: &Series) -> Vec<(usize, u32)> {
    series.values.iter().copied().enumerate().collect()
}

/// They begin one step in, clear of the scale.
fn dots_of(series: &Series) -> Vec<(usize, u32)> {
    let values = series.values.iter().copied();
    (1..).zip(values).filter(|&(_, value)| value > 0).collect()
}

fn stamps(shape: &str, series: &Series, scale: Scale) -> String {
    let stamp = |(index, value)| format!("M{} {}{shape}", scale.x(index), scale.y(value));
    dots_of(series).into_iter().map(stamp).collect()
}

fn line(points: Vec<(usize, u32)>, scale: Scale) -> String {
    let mut path = String::new();
    for (index, value) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!("{command}{} {}", scale.x(index), scale.y(value));
    }
    path
}
