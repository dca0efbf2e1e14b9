//! `sessionStorage`, which belongs to one tab and outlives its reloads. A browser may refuse it, and
//! then only the place within a screen is lost.

use gloo::utils::window;

const KEY: &str = "battaglia-navale.bookmark";

pub fn read() -> Option<String> {
    window().session_storage().ok()??.get_item(KEY).ok()?
}

pub fn write(text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(KEY, text);
    }
}
