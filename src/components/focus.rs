//! Keeping the keyboard's focus somewhere sensible.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

const BOARD_IN_USE: &str = ".tappable [tabindex='0']";
/// Where focus goes when it has nowhere to be, best first.
const FALLBACKS: [&str; 6] = [
    "dialog[open] h2",
    ".card h2, .message h2",
    BOARD_IN_USE,
    ".academy .primary",
    "main input",
    "main [tabindex='0']",
];

pub fn give(element: Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element
        .unchecked_into::<HtmlElement>()
        .focus_with_options(&options);
}

/// Gives the focus to something that a small screen may have to scroll to.
pub fn bring_to(element: Element) {
    let _ = element.unchecked_into::<HtmlElement>().focus();
}

/// Puts the focus on the board in use, if there is one. Returns whether there was.
fn enter_board() -> bool {
    find(BOARD_IN_USE).map(bring_to).is_some()
}

/// What happens in a room must not take the keys from someone who is writing.
fn is_chatting() -> bool {
    find(".talk input:focus").is_some()
}

/// Does nothing unless the node is on the page.
pub fn give_to(node: &NodeRef) {
    if let Some(element) = node.cast() {
        give(element);
    }
}

/// Returns the handle for a heading, which takes the focus whenever `shown` changes.
#[hook]
pub fn use_heading(shown: bool) -> NodeRef {
    let heading = use_node_ref();
    use_effect_with(shown, {
        let heading = heading.clone();
        move |_| {
            // Focus forces a layout, which would make one long task of this one.
            let later = Timeout::new(0, move || {
                if let Some(heading) = heading.cast().filter(|_| !is_chatting()) {
                    bring_to(heading);
                }
            });
            || drop(later)
        }
    });
    heading
}

/// When the control in focus goes away or is disabled, focus moves on to what is now in use.
#[hook]
pub fn use_rescue() {
    let last_focused = use_mut_ref(|| None::<Element>);
    use_effect_with((), {
        let last_focused = last_focused.clone();
        move |()| {
            let note = move |event: &Event| *last_focused.borrow_mut() = event.target_dyn_into();
            let listener = EventListener::new(&document(), "focusin", note);
            || drop(listener)
        }
    });
    use_effect(move || {
        let is_lost = last_focused
            .borrow()
            .as_ref()
            .is_some_and(|last| !last.is_connected() || last.has_attribute("disabled"));
        if is_lost && let Some(fallback) = FALLBACKS.into_iter().find_map(find) {
            give(fallback);
        }
    });
}

/// Listens for keys pressed anywhere on the page, except in a dialog, in the chat or with a modifier.
#[hook]
pub fn use_keys(handle: Callback<KeyboardEvent>) {
    use_effect(move || {
        let hear = move |event: &Event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
                return;
            };
            let has_modifier = key.ctrl_key() || key.meta_key() || key.alt_key();
            if !has_modifier && find("dialog[open]").is_none() && !comes_from(".talk", event) {
                handle.emit(key.clone());
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, hear);
        || drop(listener)
    });
}

/// An arrow key that nothing else has a use for leads into the board.
pub fn follow_stray_arrow(event: &KeyboardEvent) {
    let is_stray =
        event.key().starts_with("Arrow") && !comes_from("[role=grid], input, .card", event);
    if is_stray && enter_board() {
        event.prevent_default();
    }
}

/// Whether the event comes from an element that matches the selector, or from inside one.
pub fn comes_from(selector: &str, event: &Event) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
