//! The choice of opponent, and what the Admiral has learned.

use super::samples;
use crate::app::new_game::view::OpponentCard;
use crate::app::page::NewGameSheet;
use crate::app::solo::view::LearningView;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, aria_flag, icon, icons};
use yew::prelude::*;

#[component]
pub fn NewGame(Props { view, ui }: &Props<NewGameSheet>) -> Html {
    let words = ui.words;
    let choice = &view.choice;
    let cards = choice.opponents.iter().enumerate();
    html! {
        <div class="new-game">
            <div class="blocks">
                {widgets::explained_heading(words.opponent(), &[words.none_peeks()], ui)}
                <div class="opponents" role="group" aria-label={words.opponent()}>
                    {for cards.map(|(index, each)| card(index, each, ui))}
                </div>
                if let Some(view) = &view.learning { {learning(view, ui)} }
                <div class="illustrated">
                    {samples::fleet()}
                    <p>
                        <strong>{words.classic_rules()}</strong>{" "}
                        <span class="quiet">{words.classic_explained()}</span>
                    </p>
                </div>
            </div>
            <div class="foot">
                <div aria-live="polite">
                    if let Some(warning) = &choice.warning { <p class="warning">{warning}</p> }
                </div>
                {widgets::actions(&choice.buttons, ui)}
            </div>
        </div>
    }
}

fn card(index: usize, card: &OpponentCard, ui: &Ui) -> Html {
    let button = &card.button;
    let explanation_id = format!("opponent-{index}");
    html! {
        <div class={classes!("opponent", (button.on == Some(true)).then_some("selected"))}>
            <button type="button" aria-pressed={button.on.map(aria_flag)}
                aria-describedby={explanation_id.clone()} onclick={ui.on(button.intent.clone())}>
                {widgets::emblem(card.emblem)}
                {&button.label}
                if button.on == Some(true) { {icon(icons::TICK)} }
            </button>
            <small id={explanation_id}>{card.explanation}</small>
        </div>
    }
}

fn learning(view: &LearningView, ui: &Ui) -> Html {
    html! {
        <>
            {widgets::switch(&view.switch, ui)}
            if let Some(habits) = &view.habits { <p>{habits}</p> }
            if let Some(forget) = &view.forget { {widgets::button_row(forget, ui)} }
        </>
    }
}
