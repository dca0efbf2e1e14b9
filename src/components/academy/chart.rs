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
/// The scale goes at least this low, and further if a game does.
const HIGHEST_FLOOR: u32 = 50;

pub fn chart(chart: &SkillChart) -> Html {
    let floor = chart.skills.iter().copied().fold(HIGHEST_FLOOR, u32::min);
    let y_of = |skill: u32| TOP + FULL.saturating_sub(skill) * HEIGHT / (FULL - floor);
    let steps = (chart.skills.len() as u32)
        .saturating_sub(1)
        .max(FEWEST_STEPS);
    let point =
        |(game, &skill): (u32, &u32)| format!("{} {}", LEFT + game * WIDTH / steps, y_of(skill));
    let points: Vec<String> = (0..).zip(&chart.skills).map(point).collect();
    let dots: String = points.iter().map(|point| format!("M{point}v.1")).collect();
    let line = |line: &SkillLine| {
        let y = y_of(line.skill);
        let x = (LEFT + WIDTH + 22).to_string();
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
            {for chart.lines.iter().map(line)}
            if let Some(last) = points.last() {
                <path class="series" d={format!("M{}", points.join("L"))} />
                <path class="series games" d={dots} />
                <path class="series latest" d={format!("M{last}v.1")} />
            }
        </svg>
    }
}
