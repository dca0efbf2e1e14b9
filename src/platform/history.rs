//! Keeps the browser's history in step with the app, so that back, forward and reload do what one
//! expects.
//!
//! Each place has an entry. An overlay, which is whatever Back should close, has one more entry
//! above its place's.

use crate::app::{Address, Sheet, Site};
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// The overlay of what is no sheet and yet ends with Back, such as repositioning the fleet.
const DETOUR: &str = "detour";
/// The hosts that mean this device. A file has an empty one.
const LOCAL_HOSTS: [&str; 5] = ["", "localhost", "[::1]", "[::]", "0.0.0.0"];

/// One entry of the browser's history.
#[derive(PartialEq)]
pub struct Entry {
    /// The place: the address's fragment, without its `#`.
    fragment: String,
    /// The name of a sheet, or `DETOUR`. It is kept as the entry's state.
    overlay: Option<String>,
}

impl Entry {
    pub fn of(address: &Address) -> Entry {
        Entry {
            fragment: address.fragment.clone(),
            overlay: address.sheet.as_ref().map(|sheet| sheet.name().to_owned()),
        }
    }

    /// A sheet above the detour shares its entry.
    pub fn add_detour(&mut self) {
        if self.overlay.is_none() {
            self.overlay = Some(DETOUR.to_owned());
        }
    }

    fn current() -> Entry {
        let hash = window().location().hash().unwrap_or_default();
        Entry {
            fragment: hash.trim_start_matches('#').to_owned(),
            overlay: history().state().ok().and_then(|state| state.as_string()),
        }
    }

    fn without_overlay(&self) -> Entry {
        Entry {
            fragment: self.fragment.clone(),
            overlay: None,
        }
    }

    fn push(&self) {
        let _ = history().push_state_with_url(&self.state(), "", Some(&self.url()));
    }

    fn replace_current(&self) {
        let _ = history().replace_state_with_url(&self.state(), "", Some(&self.url()));
    }

    /// An overlay's entry is used again, so that Back never reopens it.
    fn go_from(&self, current: &Entry) {
        match current.overlay {
            Some(_) => self.replace_current(),
            None => self.push(),
        }
    }

    fn state(&self) -> JsValue {
        self.overlay.as_deref().map_or(JsValue::NULL, JsValue::from)
    }

    fn url(&self) -> String {
        let page = url_before(&['#']);
        if self.fragment.is_empty() {
            page
        } else {
            format!("{page}#{}", self.fragment)
        }
    }
}

#[derive(Default)]
pub struct History {
    /// Going back takes a moment, in which nothing else may be pushed.
    going_back: bool,
}

impl History {
    /// Called when the browser has moved to another entry. Returns where to, unless the move was
    /// this page's own.
    pub fn moved(&mut self) -> Option<Address> {
        if self.going_back {
            self.going_back = false;
            return None;
        }
        Some(address())
    }

    pub fn follow(&mut self, wanted: &Entry) {
        let current = Entry::current();
        if self.going_back || current == *wanted {
            return;
        }
        if current.fragment != wanted.fragment {
            wanted.without_overlay().go_from(&current);
            if wanted.overlay.is_some() {
                wanted.push();
            }
        } else if wanted.overlay.is_some() {
            wanted.go_from(&current);
        } else {
            // The overlay was closed, and its place's entry is the one below.
            self.going_back = history().back().is_ok();
        }
    }
}

/// Where the browser is now.
pub fn address() -> Address {
    let current = Entry::current();
    Address {
        fragment: current.fragment,
        sheet: current.overlay.as_deref().and_then(Sheet::named),
    }
}

/// Rewrites the entry in use. One that had no overlay gets none, as closing it would go back to the
/// entry below.
pub fn rewrite(address: &Address) {
    let mut entry = Entry::of(address);
    if Entry::current().overlay.is_none() {
        entry.overlay = None;
    }
    entry.replace_current();
}

pub fn site() -> Site {
    let host = window().location().hostname().unwrap_or_default();
    Site {
        url: url_before(&['?', '#']),
        private: is_this_device(&host),
    }
}

fn is_this_device(host: &str) -> bool {
    LOCAL_HOSTS.contains(&host) || host.starts_with("127.") || host.ends_with(".localhost")
}

/// The page's URL, up to the first of these signs.
fn url_before(signs: &[char]) -> String {
    let url = window().location().href().unwrap_or_default();
    url.split(signs).next().unwrap_or_default().to_owned()
}
