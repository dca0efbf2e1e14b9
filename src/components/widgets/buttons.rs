//! Buttons, alone and in groups.

use super::icons::{self, icon};
use crate::app::widgets::{Button, Choice, Switch, Tone};
use crate::components::ui::Ui;
use yew::prelude::*;

/// ARIA spells its booleans out, where HTML leaves an attribute off.
pub fn aria_flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// It is keyed by its label, so that focus stays on it when a neighbour comes or goes.
pub fn button(button: &Button, ui: &Ui) -> Html {
    let class = match button.tone {
        Tone::Plain => "button",
        Tone::Primary => "button primary",
        Tone::Danger => "button danger",
    };
    html! {
        <button key={button.label.as_str()} type="button" {class} disabled={!button.enabled}
            aria-pressed={button.on.map(aria_flag)} onclick={ui.on(button.intent.clone())}>
            if button.on == Some(true) { {icon(icons::TICK)} }
            {&button.label}
        </button>
    }
}

pub fn icon_button(path: &'static str, button: &Button, ui: &Ui) -> Html {
    html! {
        <button type="button" class="icon-button"
            aria-label={button.label.clone()} title={button.label.clone()}
            disabled={!button.enabled} onclick={ui.on(button.intent.clone())}>
            {icon(path)}
        </button>
    }
}

/// Buttons side by side.
pub fn actions(buttons: &[Button], ui: &Ui) -> Html {
    html! { <div class="actions">{for buttons.iter().map(|each| button(each, ui))}</div> }
}

/// One button with a row to itself.
pub fn button_row(button: &Button, ui: &Ui) -> Html {
    actions(std::slice::from_ref(button), ui)
}

pub fn choice(choice: &Choice, ui: &Ui) -> Html {
    html! {
        <div class="choice" role="group" aria-label={choice.label}>
            <span>{choice.label}</span>
            <div class="options">{for choice.options.iter().map(|option| button(option, ui))}</div>
        </div>
    }
}

pub fn switch(
    Switch {
        button,
        explanation,
    }: &Switch,
    ui: &Ui,
) -> Html {
    html! {
        <div>
            <button type="button" class="switch" role="switch"
                aria-checked={button.on.map(aria_flag)} onclick={ui.on(button.intent.clone())}>
                {&button.label}
            </button>
            if let Some(explanation) = *explanation { <p class="quiet">{explanation}</p> }
        </div>
    }
}
