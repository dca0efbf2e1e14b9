//! Passing text to the world: the share sheet, the clipboard and downloads.

use super::{script, send};
use crate::app::Event;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, HtmlElement, ShareData};

/// The browser reads a download some time after the click.
const DOWNLOAD_KEPT_MS: u32 = 60_000;

pub fn share(text: String) {
    let data = ShareData::new();
    if text.contains(char::is_whitespace) {
        data.set_text(&text)
    } else {
        data.set_url(&text)
    }
    let shared = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async move {
        let closed_by_hand = |error: &JsValue| {
            error
                .dyn_ref::<DomException>()
                .is_some_and(|e| e.name() == "AbortError")
        };
        if shared.await.is_err_and(|error| !closed_by_hand(&error)) {
            copy(text);
        }
    });
}

pub fn copy(text: String) {
    let navigator = window().navigator();
    let written = script::has(&navigator, "clipboard")
        .then(|| JsFuture::from(navigator.clipboard().write_text(&text)));
    spawn_local(async move {
        // A web view may have the clipboard and refuse its use.
        let by_clipboard = match written {
            Some(written) => written.await.is_ok(),
            None => false,
        };
        send(if by_clipboard || script::copy_by_selecting(&text) {
            Event::Copied
        } else {
            Event::CopyFailed(text)
        });
    });
}

pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/json")));
    if let Ok(link) = document().create_element("a")
        && link
            .set_attribute("href", &url)
            .and(link.set_attribute("download", name))
            .is_ok()
    {
        link.unchecked_into::<HtmlElement>().click();
    }
    Timeout::new(DOWNLOAD_KEPT_MS, move || drop(url)).forget();
}
