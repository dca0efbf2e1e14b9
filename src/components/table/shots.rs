//! The list of the last shots, and the damage to one's own ships, told large.

use super::{sea, ships, steps};
use crate::app::table::view::{Damage, LoggedShot, Look, Mark};
use crate::components::timing;
use crate::components::ui::Props;
use crate::components::widgets::emblem;
use battaglia_navale::game::{Reply, Square};
use yew::prelude::*;

#[component]
pub fn Log(Props { view, ui }: &Props<Vec<LoggedShot>>) -> Html {
    let words = ui.words;
    let shots = timing::use_lagging(view, steps::WORDS_MS);
    let line = |shot: &LoggedShot| {
        let (class, answer) = match shot.impact.reply {
            Reply::Miss => ("water", words.miss()),
            Reply::Hit => ("damage", words.hit()),
            Reply::Sunk(_) => ("damage final", words.sunk()),
        };
        html! {
            <li key={shot.number}>
                <div role="img" aria-label={shot.shooter.clone()}>{emblem(shot.emblem)}</div>
                <b>{shot.impact.square.to_string()}</b>
                <span {class}>{answer}</span>
            </li>
        }
    };
    html! {
        <div class="log">
            <div>
                <h2 class="label">{words.last_shots()}</h2>
                if shots.is_empty() {
                    <p class="quiet">{words.no_shots_yet()}</p>
                } else {
                    <ul>{for shots.iter().map(line)}</ul>
                }
            </div>
        </div>
    }
}

/// The status line says the same, so this is hidden from screen readers.
#[component]
pub fn DamageReports(Props { view, .. }: &Props<Vec<Damage>>) -> Html {
    let all = timing::use_lagging(view, steps::AFTERMATH_MS);
    html! { <div class="reports" aria-hidden="true">{for all.iter().map(report)}</div> }
}

fn report(damage: &Damage) -> Html {
    let fire = |(column, is_burning): (_, &bool)| {
        let square = Square::nearest(column, 0);
        is_burning.then(|| html! { <sea::MarkOn {square} mark={Mark::Hit} /> })
    };
    let fires = (0..).zip(&damage.is_burning).filter_map(fire);
    html! {
        <div key={damage.number} class={classes!("report", damage.is_sunk.then_some("loss"))}>
            <i class="flash" />
            <div class="banner">
                <div class={classes!("close-up", ships::length_class(damage.vessel))}>
                    {ships::picture(damage.vessel, Look::Afloat)}
                    <div>{for fires}</div>
                </div>
                {&damage.text}
            </div>
        </div>
    }
}
