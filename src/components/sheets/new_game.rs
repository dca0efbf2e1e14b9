//! The choice of opponent and rules, and what the Admiral has learned.

use super::samples;
use crate::app::house_rules::PresetCard;
use crate::app::new_game::view::{NewGameView, OpponentCard};
use crate::app::page::NewGameSheet;
use crate::app::solo::view::LearningView;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, aria_flag, icon, icons};
use web_sys::Element;
use yew::prelude::*;

#[component]
pub fn NewGame(Props { view, ui }: &Props<NewGameSheet>) -> Html {
    let words = ui.words;
    let choice = &view.choice;
    let custom = use_shown_on_unfolding(!choice.custom.is_empty());
    html! {
        <div class="new-game">
            <div class="blocks">
                {widgets::explained_heading(words.opponent(), &[words.none_peeks()], ui)}
                {opponents(&choice.opponents, ui)}
                {widgets::explained_heading(words.rules(), &[words.where_rules_apply()], ui)}
                {presets(&choice.presets, ui)}
                {custom_rules(choice, custom, ui)}
                if let Some(view) = &view.learning { {learning(view, ui)} }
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

/// Only the chosen one is explained in sight, so that the rules fit below.
fn opponents(cards: &[OpponentCard], ui: &Ui) -> Html {
    let is_chosen = |card: &OpponentCard| card.button.on == Some(true);
    let id_of = |index: usize| format!("opponent-{index}");
    let button = |(index, card): (usize, &OpponentCard)| {
        html! {
            <button type="button" class="pick" aria-pressed={aria_flag(is_chosen(card))}
                aria-describedby={id_of(index)} onclick={ui.on(card.button.intent.clone())}>
                {widgets::emblem(card.emblem)}
                {&card.button.label}
                if is_chosen(card) { {icon(icons::TICK)} }
            </button>
        }
    };
    let explanation = |(index, card): (usize, &OpponentCard)| {
        let class = is_chosen(card).then_some("shown");
        html! { <small id={id_of(index)} {class}>{card.explanation}</small> }
    };
    html! {
        <div class="opponents" role="group" aria-label={ui.words.opponent()}>
            {for cards.iter().enumerate().map(button)}
            {for cards.iter().enumerate().map(explanation)}
        </div>
    }
}

pub fn presets(cards: &[PresetCard], ui: &Ui) -> Html {
    html! {
        <div class="presets" role="group" aria-label={ui.words.rules()}>
            {for cards.iter().map(|card| preset(card, ui))}
        </div>
    }
}

fn preset(card: &PresetCard, ui: &Ui) -> Html {
    let button = &card.button;
    html! {
        <button type="button" class="pick preset" aria-pressed={button.on.map(aria_flag)}
            disabled={!button.enabled} onclick={ui.on(button.intent.clone())}>
            <samples::WholeSea rules={card.rules} />
            <strong>{&button.label}</strong>
            <small>{card.explanation}</small>
            if button.on == Some(true) { {icon(icons::TICK)} }
        </button>
    }
}

/// The custom rules unfold below the presets, and so mostly out of sight.
#[hook]
fn use_shown_on_unfolding(is_unfolded: bool) -> NodeRef {
    let node = use_node_ref();
    let was_unfolded = use_mut_ref(|| is_unfolded);
    let fold = node.clone();
    use_effect(move || {
        let was_unfolded = was_unfolded.replace(is_unfolded);
        if is_unfolded
            && !was_unfolded
            && let Some(fold) = fold.cast::<Element>()
        {
            fold.scroll_into_view();
        }
    });
    node
}

fn custom_rules(view: &NewGameView, node: NodeRef, ui: &Ui) -> Html {
    let toggle = &view.customise;
    let is_in_force = toggle.on == Some(true);
    html! {
        <div class="custom" ref={node}>
            <button type="button" class="unfold" aria-expanded={aria_flag(!view.custom.is_empty())}
                onclick={ui.on(toggle.intent.clone())}>
                if is_in_force { {icon(icons::TICK)} }
                {&toggle.label}{icon(icons::CHEVRON)}
            </button>
            {for view.custom.iter().map(|choice| widgets::choice(choice, ui))}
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
