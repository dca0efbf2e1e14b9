//! Buttons, alone and in groups.

use super::icons::{self, icon};
use crate::app::widgets::{Button, Choice, Icon, Switch, Tone};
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
    // Its icon is known well enough to stand alone where room is short.
    let class = classes!(class, (button.icon == Some(Icon::Share)).then_some("share"));
    html! {
        <button key={button.label.as_str()} type="button" {class} disabled={!button.enabled}
            aria-pressed={button.on.map(aria_flag)} onclick={ui.on(button.intent.clone())}>
            if button.on == Some(true) { {icon(icons::TICK)} }
            {icon_of(button)}
            <span>{&button.label}</span>
        </button>
    }
}

/// Nothing for a button that has none.
pub fn icon_of(button: &Button) -> Html {
    let drawn = button.icon.map(|named| icon(icons::path_of(named)));
    drawn.unwrap_or_default()
}

/// A way on that is no more than a suggestion, unless it is the thing to do.
pub fn suggestion(suggested: &Button, ui: &Ui) -> Html {
    if suggested.tone == Tone::Primary || suggested.on.is_some() {
        return button_row(suggested, ui);
    }
    html! {
        <button type="button" class="suggestion" onclick={ui.on(suggested.intent.clone())}>
            {&suggested.label}{icon(icons::FORWARD)}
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
        <div class="setting">
            <button type="button" class="switch" role="switch"
                aria-checked={button.on.map(aria_flag)} onclick={ui.on(button.intent.clone())}>
                {&button.label}
            </button>
            if let Some(explanation) = *explanation { <p class="quiet">{explanation}</p> }
        </div>
    }
}
