//! What the page tells the player: the status line, notices, warnings and texts to pass on.

use super::buttons::{actions, button, button_row, icon_button};
use super::icons::{self, icon};
use crate::app::table::view::{Status, Urgency};
use crate::app::widgets::{ArchiveGap, Button, Progress, Shareable};
use crate::app::{Intent, Notice};
use crate::components::ui::Ui;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A whole record may be shown to select, and then scrolls.
const MOST_ROWS: usize = 14;
const MOST_ROWS_FOR_A_LINK: usize = 7;
/// On the narrowest phone.
const LETTERS_A_ROW: usize = 36;

/// The news names its square, so that a second miss in a row is a new sentence and is spoken again.
pub fn status(status: &Status) -> Html {
    let class = classes!(
        "status",
        status.active.then_some("active"),
        (status.urgency == Urgency::Alarm).then_some("alarm")
    );
    html! {
        <div {class} role="status">
            <span class="unseen">{format!("{} ", status.news)}</span>
            <p><strong>{&status.headline}</strong>{" "}<span>{&status.hint}</span></p>
        </div>
    }
}

/// The live region is always there, or a screen reader would miss what is put into it.
pub fn notice(notice: Option<&Notice>, ui: &Ui) -> Html {
    let dismiss = Button::plain(ui.words.dismiss(), Intent::Dismiss);
    let is_passing = notice.is_some_and(|notice| !notice.is_warning);
    html! {
        <div class={classes!("notices", is_passing.then_some("passing"))} aria-live="polite">
            if let Some(notice) = notice {
                <div class={classes!("notice", notice.is_warning.then_some("urgent"))}>
                    <p>{&notice.text}</p>
                    if let Some(offer) = &notice.button { {button(offer, ui)} }
                    {icon_button(icons::CLOSE, &dismiss, ui)}
                </div>
            }
        </div>
    }
}

/// A section's heading, with what more there is to say of it behind a question mark.
pub fn explained_heading(title: &'static str, paragraphs: &[&'static str], ui: &Ui) -> Html {
    html! {
        <details class="explained">
            <summary>
                <h2 class="label">{title}</h2>
                <span role="img" aria-label={ui.words.explanation()}>{icon(icons::HELP)}</span>
            </summary>
            {for paragraphs.iter().map(|&text| html! { <p class="quiet">{text}</p> })}
        </details>
    }
}

pub fn warning(text: &str) -> Html {
    html! { <p class="warning" role="alert">{text}</p> }
}

pub fn progress(Progress { label, done, all }: &Progress) -> Html {
    html! {
        <label class="progress">
            {label}
            <progress max={all.to_string()} value={done.to_string()} />
        </label>
    }
}

pub fn archive_gap(gap: &ArchiveGap, ui: &Ui) -> Html {
    match gap {
        ArchiveGap::Loading(text) => html! { <p class="quiet">{*text}</p> },
        ArchiveGap::Unreadable {
            warning: text,
            reload,
        } => html! { <>{warning(text)}{button_row(reload, ui)}</> },
    }
}

pub fn shareable(shareable: &Shareable, ui: &Ui) -> Html {
    html! {
        <>
            {selectable(shareable)}
            {actions(&shareable.buttons, ui)}
            if let Some(text) = shareable.warning { {warning(text)} }
        </>
    }
}

/// The text alone.
pub fn selectable(shareable: &Shareable) -> Html {
    let select = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <textarea class="selectable" readonly=true aria-label={shareable.label}
            rows={rows_for(&shareable.text).to_string()} value={shareable.text.clone()}
            onfocus={select} />
    }
}

fn rows_for(text: &str) -> usize {
    let rows_of = |line: &str| line.chars().count() / LETTERS_A_ROW + 1;
    let most = if text.contains('\n') {
        MOST_ROWS
    } else {
        MOST_ROWS_FOR_A_LINK
    };
    text.lines().map(rows_of).sum::<usize>().min(most)
}
