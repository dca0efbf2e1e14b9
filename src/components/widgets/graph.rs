//! A graph of two series, as bars or as lines.

use crate::app::widgets::{Graph, GraphStyle, Series};
use yew::prelude::*;

// The plotting area, inside a picture of 704 by 276.
const LEFT: u32 = 56;
const TOP: u32 = 16;
const WIDTH: u32 = 640;
const HEIGHT: u32 = 220;
/// A few games must not make a few huge bars.
const FEWEST_BARS: u32 = 12;
const SHOTS_BETWEEN_LABELS: usize = 10;
/// The second series is dashed or hollow, so that the two differ without colour.
const SERIES_CLASSES: [&str; 2] = ["series first", "series second"];

/// From a graph's numbers to the picture's.
#[derive(Clone, Copy)]
struct Scale {
    /// How many steps the width is cut into.
    steps: u32,
    top: u32,
}

impl Scale {
    fn of(graph: &Graph) -> Scale {
        let lengths = graph.series.iter().map(|series| series.values.len() as u32);
        let longest = lengths.max().unwrap_or(0);
        let steps = match graph.style {
            GraphStyle::Bars => longest.max(FEWEST_BARS),
            GraphStyle::Lines { .. } => longest.saturating_sub(1).max(1),
        };
        Scale {
            steps,
            top: graph.top.max(1),
        }
    }

    fn x(self, index: usize) -> u32 {
        LEFT + index as u32 * WIDTH / self.steps
    }

    fn y(self, value: u32) -> u32 {
        TOP + HEIGHT - value.min(self.top) * HEIGHT / self.top
    }
}

pub fn graph(graph: &Graph) -> Html {
    let scale = Scale::of(graph);
    let classed_series = || graph.series.iter().zip(SERIES_CLASSES);
    let outline = |series| match graph.style {
        GraphStyle::Bars => bars(series, scale),
        GraphStyle::Lines { .. } => line(series, scale),
    };
    let path = |(series, class)| html! { <path {class} d={outline(series)} /> };
    let key =
        |(series, class): (&Series, &'static str)| html! { <span {class}>{&series.name}</span> };
    html! {
        <div class={classes!("chart", (graph.style == GraphStyle::Bars).then_some("bars"))}>
            <svg viewBox="0 0 704 276" role="img" aria-label={graph.description.clone()}>
                {for [0, graph.top / 2, graph.top].map(|value| level(value, scale))}
                if let GraphStyle::Lines { marker } = graph.style {
                    {shot_labels(scale)}
                    <path class="marker" d={format!("M{} {TOP}v{HEIGHT}", scale.x(marker))} />
                }
                {for classed_series().map(path)}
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
        .map(|shot| label(scale.x(shot as usize) + 4, scale.y(0) + 32, shot))
        .collect()
}

fn label(x: u32, y: u32, value: u32) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{value}</text> }
}

fn bars(series: &Series, scale: Scale) -> String {
    let width = WIDTH / scale.steps * 3 / 4;
    let floor = scale.y(0);
    let mut path = String::new();
    for (index, &value) in series.values.iter().enumerate() {
        if value > 0 {
            path += &format!(
                "M{} {floor}V{}h{width}V{floor}z",
                scale.x(index) + 1,
                scale.y(value)
            );
        }
    }
    path
}

fn line(series: &Series, scale: Scale) -> String {
    let mut path = String::new();
    for (index, &value) in series.values.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        path += &format!("{command}{} {}", scale.x(index), scale.y(value));
    }
    path
}
