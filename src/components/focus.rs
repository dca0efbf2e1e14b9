//! Keeping the keyboard's focus somewhere sensible.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// Where focus goes when it has nowhere to be, best first.
const HAVENS: [&str; 5] = [
    "dialog[open] h2",
    ".card h2, .message h2",
    ".tappable [tabindex='0']",
    "main input",
    "main [tabindex='0']",
];

pub(super) fn give(element: Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element
        .unchecked_into::<HtmlElement>()
        .focus_with_options(&options);
}

/// When the control in focus goes away or is disabled, focus moves on to what is now in use.
#[hook]
pub(super) fn use_rescue() {
    let last = use_mut_ref(|| None::<Element>);
    let noted = last.clone();
    use_effect_with((), |()| {
        let note = move |event: &Event| {
            *noted.borrow_mut() = event.target().and_then(|target| target.dyn_into().ok())
        };
        let listener = EventListener::new(&document(), "focusin", note);
        || drop(listener)
    });
    use_effect(move || {
        let lost = last
            .borrow()
            .as_ref()
            .is_some_and(|last| !last.is_connected() || last.has_attribute("disabled"));
        if let Some(haven) = HAVENS
            .iter()
            .filter(|_| lost)
            .find_map(|haven| document().query_selector(haven).ok()?)
        {
            give(haven);
        }
    });
}

/// Listens for keys pressed anywhere on the page, except in a dialog or with a modifier.
#[hook]
pub(super) fn use_keys(handle: Callback<KeyboardEvent>) {
    use_effect(move || {
        let hear = move |event: &Event| {
            let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
            let plain = |key: &&KeyboardEvent| {
                !(in_dialog || key.ctrl_key() || key.meta_key() || key.alt_key())
            };
            event
                .dyn_ref()
                .filter(plain)
                .inspect(|&key| handle.emit(key.clone()));
        };
        let listener = EventListener::new(&document(), "keydown", hear);
        || drop(listener)
    });
}
