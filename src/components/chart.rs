use super::controls::{group, text};
use super::sea::path;
use crate::app::view::{Chart, Series};
use yew::prelude::*;

const LEFT: u32 = 56;
const WIDTH: u32 = 640;
const TOP: u32 = 16;
const HEIGHT: u32 = 220;
/// The second series is dashed or hollow, so that the two differ without colour.
const LINES: [&str; 2] = ["series first", "series second"];

pub(super) fn chart(chart: &Chart) -> Html {
    let points = chart
        .series
        .iter()
        .map(|series| series.values.len() as u32)
        .max()
        .unwrap_or(0);
    let slots = if chart.bars {
        points.max(12)
    } else {
        points.max(2) - 1
    };
    let x = |at: usize| LEFT + at as u32 * WIDTH / slots;
    let y = |value: u32| TOP + HEIGHT - value.min(chart.top) * HEIGHT / chart.top.max(1);
    let label = |x: u32, y: u32, value: u32| html! { <text x={x.to_string()} y={y.to_string()}>{value}</text> };
    let draw = |(series, line): (&Series, &'static str)| {
        let step = |(at, &value): (usize, &u32)| match (chart.bars, at) {
            (true, _) if value == 0 => String::new(),
            (true, _) => format!(
                "M{} {}V{}h{}V{}z",
                x(at) + 1,
                y(0),
                y(value),
                WIDTH / slots * 3 / 4,
                y(0)
            ),
            (false, 0) => format!("M{} {}", x(at), y(value)),
            (false, _) => format!("L{} {}", x(at), y(value)),
        };
        path(
            line,
            series
                .values
                .iter()
                .enumerate()
                .map(step)
                .collect::<String>(),
        )
    };
    let mut parts = Vec::new();
    for value in [0, chart.top / 2, chart.top] {
        parts.extend([
            path("axis", format!("M{LEFT} {}h{WIDTH}", y(value))),
            label(LEFT - 12, y(value) + 8, value),
        ]);
    }
    parts.extend(
        (10..=slots)
            .step_by(10)
            .filter(|_| !chart.bars)
            .map(|shot| label(x(shot as usize) + 4, y(0) + 32, shot)),
    );
    parts.extend(
        chart
            .marker
            .map(|at| path("marker", format!("M{} {TOP}v{HEIGHT}", x(at)))),
    );
    parts.extend(chart.series.iter().zip(LINES).map(draw));
    let keys = chart
        .series
        .iter()
        .zip(LINES)
        .map(|(series, line)| text("span", line, &series.name));
    html! {
        <div class={classes!("chart", chart.bars.then_some("bars"))}>
            <svg viewBox="0 0 704 276" role="img" aria-label={chart.description.clone()}>{parts}</svg>
            {group("p", "keys", keys.collect())}
        </div>
    }
}
