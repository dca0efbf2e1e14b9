//! The tournament's panel in the lobby.

use super::rows::row;
use crate::app::friends::view::models::{Champions, RoundView, TournamentView};
use crate::components::table::bunting;
use crate::components::ui::Ui;
use crate::components::widgets::{self, icon, icons};
use yew::prelude::*;

pub fn tournament(view: &TournamentView, ui: &Ui) -> Html {
    let words = ui.words;
    html! {
        <section class="panel tournament" aria-label={view.title.clone()}>
            if let Some(view) = &view.champions { {champions(view)} }
            <h3 class="label">{&view.title}</h3>
            <p class="quiet">{&view.terms}</p>
            <div>{for view.tasks.iter().map(|task| row(task, ui))}</div>
            {widgets::figures(&view.standings)}
            <p class="quiet tie-break">{words.tie_break()}</p>
            <details class="fold">
                <summary>{words.all_rounds()}{icon(icons::CHEVRON)}</summary>
                <div class="blocks">
                    if !view.later.is_empty() { <div>{for view.later.iter().map(|each| row(each, ui))}</div> }
                    {for view.rounds.iter().map(round)}
                    if let Some(leave) = &view.leave { {widgets::button_row(leave, ui)} }
                </div>
            </details>
        </section>
    }
}

fn champions(view: &Champions) -> Html {
    html! {
        <div class="champions" role="status">
            {bunting()}
            <div class="flown">
                {icon(icons::TROPHY)}
                {for view.emblems.iter().copied().map(widgets::emblem)}
            </div>
            <strong>{&view.verdict}</strong>
        </div>
    }
}

fn round(view: &RoundView) -> Html {
    html! {
        <div>
            <h4 class="label">{&view.title}</h4>
            {for view.lines.iter().map(|line| html! { <p>{line}</p> })}
        </div>
    }
}
