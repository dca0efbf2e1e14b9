//! Skill over the last games, between the lines of the computer's levels.

use crate::app::academy::view::models::{SkillChart, SkillLine};
use yew::prelude::*;

// The plotting area, inside a picture of 704 by 280. The lines' names stand to its right.
const LEFT: u32 = 12;
const TOP: u32 = 22;
const WIDTH: u32 = 530;
const HEIGHT: u32 = 244;
/// A few games must not lie far apart.
const FEWEST_STEPS: u32 = 9;
const FULL: u32 = 100;
/// From the plotting area to the names.
const GAP: u32 = 22;

pub fn chart(chart: &SkillChart) -> Html {
    let y_of = |skill: u32| TOP + FULL.saturating_sub(skill) * HEIGHT / (FULL - chart.floor);
    let steps = (chart.skills.len() as u32)
        .saturating_sub(1)
        .max(FEWEST_STEPS);
    let point =
        |(game, &skill): (u32, &u32)| format!("{} {}", LEFT + game * WIDTH / steps, y_of(skill));
    let points: Vec<String> = (0..).zip(&chart.skills).map(point).collect();
    let dots: String = points.iter().map(|point| format!("M{point}v.1")).collect();
    let line = |line: &SkillLine| {
        let y = y_of(line.skill);
        let x = (LEFT + WIDTH + GAP).to_string();
        html! {
            <>
                <path class="axis" d={format!("M{LEFT} {y}h{}", WIDTH + 10)} />
                <text x={x.clone()} y={y.to_string()}>{line.name}</text>
                <text {x} y={(y + 26).to_string()}>{&line.figure}</text>
            </>
        }
    };
    html! {
        <svg class="skill-chart" viewBox="0 0 704 280" role="img" aria-label={chart.description.clone()}>
            <path class="floor" d={format!("M{LEFT} {}h{WIDTH}", TOP + HEIGHT)} />
            <text x={(LEFT + WIDTH + GAP).to_string()} y={(TOP + HEIGHT + 8).to_string()}>{&chart.floor_figure}</text>
            {for chart.lines.iter().map(line)}
            if let Some(last) = points.last() {
                <path class="series" d={format!("M{}", points.join("L"))} />
                <path class="series games" d={dots} />
                <path class="series latest" d={format!("M{last}v.1")} />
            }
        </svg>
    }
}
