//! Passing text to the world: the share sheet, the clipboard and downloads.

use super::queue::send;
use super::script;
use crate::app::Event;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, HtmlElement, ShareData};

/// The browser reads a download some time after the click.
const DOWNLOAD_KEPT_MS: u32 = 60_000;

/// Opens the device's share sheet. If that fails, the text is copied instead.
pub fn share(text: String) {
    let data = ShareData::new();
    let is_bare_link = !text.contains(char::is_whitespace);
    if is_bare_link {
        data.set_url(&text);
    } else {
        data.set_text(&text);
    }
    // Begun here and not in the task, as it must be within the tap.
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async move {
        if let Err(error) = sharing.await
            && !was_cancelled(&error)
        {
            copy(text);
        }
    });
}

/// Whether the player closed the share sheet.
fn was_cancelled(error: &JsValue) -> bool {
    let exception = error.dyn_ref::<DomException>();
    exception.is_some_and(|exception| exception.name() == "AbortError")
}

pub fn copy(text: String) {
    // Begun here and not in the task, as it must be within the tap.
    let writing = write_to_clipboard(&text);
    spawn_local(async move {
        // A web view may have the clipboard and refuse its use.
        let is_written = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        if is_written || script::copy_by_selecting(&text) {
            send(Event::Copied);
        } else {
            send(Event::CopyFailed(text));
        }
    });
}

/// Plain HTTP has no clipboard.
fn write_to_clipboard(text: &str) -> Option<JsFuture> {
    let navigator = window().navigator();
    if !script::has(&navigator, "clipboard") {
        return None;
    }
    Some(navigator.clipboard().write_text(text).into())
}

/// Saves a JSON text as a file of this name.
pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/json")));
    if let Ok(link) = download_link(name, &url) {
        link.click();
    }
    Timeout::new(DOWNLOAD_KEPT_MS, move || drop(url)).forget();
}

fn download_link(name: &str, url: &str) -> Result<HtmlElement, JsValue> {
    let link = document().create_element("a")?;
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    Ok(link.unchecked_into())
}
