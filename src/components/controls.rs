//! Buttons, icons, the status line and notices.

use super::Ui;
use crate::app::Intent;
use crate::app::view::{Button, Notice, Status, Tone};
use yew::prelude::*;

pub(super) const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub(super) const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.7M12 18.5v.1";
pub(super) const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub(super) const CHEVRON: &str = "M7 10l5 5 5-5";
pub(super) const BACK: &str = "M14.5 6l-6 6 6 6";
pub(super) const FORWARD: &str = "M9.5 6l6 6-6 6";
pub(super) const TICK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub(super) const SHIELD: &str =
    "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.5 12l2.5 2.5 4.5-5";

pub(super) fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// An element with nothing but a class and a text. One function for all of them keeps the page small.
pub(super) fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    html! { <@{tag} {class}>{text}</@> }
}

pub(super) fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{children}</@> }
}

pub(super) fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

pub(super) fn button(ui: &Ui, action: &Button) -> Html {
    let class = match action.tone {
        Tone::Plain => "button",
        Tone::Primary => "button primary",
        Tone::Danger => "button danger",
    };
    html! {
        <button key={action.label.as_str()} type="button" {class} disabled={!action.enabled}
            aria-pressed={action.on.map(flag)} onclick={ui.on(action.intent.clone())}>
            if action.on == Some(true) { {icon(TICK)} }
            {&action.label}
        </button>
    }
}

pub(super) fn buttons(ui: &Ui, class: &'static str, actions: &[Button]) -> Html {
    group(
        "div",
        class,
        actions.iter().map(|action| button(ui, action)).collect(),
    )
}

pub(super) fn icon_button(ui: &Ui, path: &'static str, action: &Button) -> Html {
    html! {
        <button type="button" class="icon-button" aria-label={action.label.clone()} title={action.label.clone()}
            disabled={!action.enabled} onclick={ui.on(action.intent.clone())}>
            {icon(path)}
        </button>
    }
}

/// The news names its square, so that a second miss in a row is a new sentence and is spoken again.
pub(super) fn status(status: &Status) -> Html {
    html! {
        <div class={classes!("status", status.active.then_some("active"))} role="status">
            {text("span", "unseen", &format!("{} ", status.news))}
            <p>{text("strong", "", &status.headline)}{" "}{text("span", "", &status.hint)}</p>
        </div>
    }
}

pub(super) fn notice(ui: &Ui, notice: Option<&Notice>) -> Html {
    html! {
        <div class="notices" aria-live="polite">
            if let Some(notice) = notice {
                <div class={classes!("notice", notice.is_warning.then_some("urgent"))}>
                    {text("p", "", &notice.text)}
                    {for notice.button.iter().map(|action| button(ui, action))}
                    {icon_button(ui, CLOSE, &Button::plain(ui.words.dismiss(), Intent::Dismiss))}
                </div>
            }
        </div>
    }
}
