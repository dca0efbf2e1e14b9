//! Where text and files come in, and where text is taken out.

use super::Ui;
use super::controls::{group, text};
use crate::app::view::Field;
use crate::app::{Intent, LARGEST_BACKUP};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// A whole record may be shown to select.
const MOST_ROWS: usize = 14;

#[derive(Properties, PartialEq)]
pub(super) struct EntryProps {
    pub field: Field,
    pub value: String,
    pub ui: Ui,
}

/// What is being typed stays in the browser's own field until it is sent.
#[component]
pub(super) fn Entry(EntryProps { field, value, ui }: &EntryProps) -> Html {
    let (field, input, sent) = (*field, use_node_ref(), use_state(|| 0u32));
    let shown = input.clone();
    use_effect_with((value.clone(), *sent), move |(value, _)| {
        shown
            .cast::<HtmlInputElement>()
            .into_iter()
            .for_each(|i| i.set_value(value))
    });
    let (act, typed) = (ui.act.clone(), input.clone());
    let send = Callback::from(move |()| {
        act.emit(
            field.intent(
                typed
                    .cast::<HtmlInputElement>()
                    .map(|input| input.value())
                    .unwrap_or_default(),
            ),
        );
        sent.set(*sent + 1);
    });
    let (label, verb) = match field {
        Field::Name => (ui.words.your_name(), ui.words.rename()),
        Field::Chat => (ui.words.message(), ui.words.send()),
    };
    let onchange = (field == Field::Name).then(|| send.reform(|_| ()));
    html! {
        <form class="field" onsubmit={send.reform(|event: SubmitEvent| event.prevent_default())}>
            <label>
                {text("span", "label", label)}
                <input ref={input} type="text" maxlength={field.longest().to_string()} autocomplete="off" enterkeyhint="send" {onchange} />
            </label>
            {text("button", "button", verb)}
        </form>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ChatProps {
    pub lines: Vec<(String, String)>,
    pub label: &'static str,
}

#[component]
pub(super) fn Chat(ChatProps { lines, label }: &ChatProps) -> Html {
    let log = use_node_ref();
    let scrolled = log.clone();
    use_effect(move || {
        scrolled
            .cast::<Element>()
            .into_iter()
            .for_each(|log| log.set_scroll_top(log.scroll_height()))
    });
    let line = |(name, said): &(String, String)| {
        group(
            "p",
            "",
            vec![
                text("bdi", "author", name),
                " ".into(),
                text("bdi", "", said),
            ],
        )
    };
    html! { <div class="chat" role="log" aria-label={*label} tabindex="0" ref={log}>{for lines.iter().map(line)}</div> }
}

pub(super) fn selectable(label: &str, shown: &str) -> Html {
    let rows = if shown.contains('\n') {
        (shown.lines().count() + 1).min(MOST_ROWS)
    } else {
        (shown.len() / 36 + 1).min(7)
    };
    let select = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <textarea class="selectable" readonly=true aria-label={label.to_owned()} rows={rows.to_string()}
            value={shown.to_owned()} onfocus={select} />
    }
}

pub(super) fn paste(ui: &Ui, label: &str, verb: &str) -> Html {
    let act = ui.act.clone();
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(Some(field)) = event
            .target_unchecked_into::<Element>()
            .query_selector("textarea")
        {
            act.emit(Intent::Paste(
                field.unchecked_into::<HtmlTextAreaElement>().value(),
            ));
        }
    };
    html! {
        <form class="blocks" onsubmit={open}>
            <textarea class="pasted" rows="4" aria-label={label.to_owned()} spellcheck="false" autocapitalize="off" />
            {text("button", "button primary", verb)}
        </form>
    }
}

pub(super) fn backup_picker(ui: &Ui) -> Html {
    let act = ui.act.clone();
    let picked = move |event: Event| {
        let (input, act) = (
            event.target_unchecked_into::<HtmlInputElement>(),
            act.clone(),
        );
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Or the same file could not be picked twice.
        input.set_value("");
        if file.size() > LARGEST_BACKUP as f64 {
            return act.emit(Intent::ImportTooLarge);
        }
        spawn_local(async move {
            let read = JsFuture::from(file.array_buffer()).await;
            act.emit(Intent::Import(
                read.ok()
                    .map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec()),
            ));
        });
    };
    html! { <label key="picker" class="button">{ui.words.import()}<input class="unseen" type="file" onchange={picked} /></label> }
}
