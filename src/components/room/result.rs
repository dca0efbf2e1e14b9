//! What a match puts on the result card.

use super::rows::row;
use crate::app::friends::view::models::{MatchCard, Proof};
use crate::components::ui::Ui;
use crate::components::widgets::{self, icon, icons};
use yew::prelude::*;

/// The buttons come last, and so stay in place when the opponent goes and the suggestion with them.
pub fn result(view: &MatchCard, ui: &Ui) -> Html {
    let proof = match &view.proof {
        Proof::Verified(text) => html! { <p class="seal">{icon(icons::SHIELD)}{*text}</p> },
        Proof::Remark(text) => html! { <p class="quiet">{text}</p> },
        Proof::Warning(text) => widgets::warning(text),
    };
    html! {
        <div class="blocks">
            {proof}
            if let Some(figures) = &view.figures { {widgets::figures(figures)} }
            if let Some(score) = &view.score { <p class="score">{score}</p> }
            if let Some(verdict) = &view.champions { <p class="crowned">{icon(icons::TROPHY)}{verdict}</p> }
            if let Some(next) = &view.next { <div>{row(next, ui)}</div> }
            if let Some(notes) = &view.notes { <p class="quiet">{notes}</p> }
            if let Some(button) = &view.suggestion { {widgets::suggestion(button, ui)} }
            {widgets::actions(&view.buttons, ui)}
        </div>
    }
}
