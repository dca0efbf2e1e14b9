//! Keeps the browser's history in step with the app, so that back, forward and reload do what one expects.

use crate::app::{Address, Sheet, Site};
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct History {
    /// Going back takes a moment, in which nothing else may be pushed.
    going_back: bool,
}

fn sheet_name() -> Option<String> {
    history().state().ok()?.as_string()
}

fn fragment() -> String {
    window()
        .location()
        .hash()
        .unwrap_or_default()
        .trim_start_matches('#')
        .to_owned()
}

impl History {
    pub fn address(&self) -> Address {
        Address {
            fragment: fragment(),
            sheet: sheet_name().as_deref().and_then(Sheet::named),
        }
    }

    pub fn site(&self) -> Site {
        let location = window().location();
        let (href, host) = (
            location.href().unwrap_or_default(),
            location.hostname().unwrap_or_default(),
        );
        let loopback = matches!(
            host.as_str(),
            "" | "localhost" | "[::1]" | "[::]" | "0.0.0.0"
        ) || host.starts_with("127.");
        Site {
            url: href.split(['?', '#']).next().unwrap_or_default().to_owned(),
            private: loopback || host.ends_with(".localhost"),
        }
    }

    /// Where the person has gone, unless the move was this page's own.
    pub fn moved(&mut self) -> Option<Address> {
        (!std::mem::take(&mut self.going_back)).then(|| self.address())
    }

    /// A new place or a first sheet is a new entry. Closing a sheet goes back, so that Back does not reopen it.
    /// A detour counts as a sheet.
    pub fn follow(&mut self, wanted: &Address, on_detour: bool) {
        let (same_place, open) = (fragment() == wanted.fragment, sheet_name());
        match (
            open.as_deref(),
            wanted
                .sheet
                .as_ref()
                .map(Sheet::name)
                .or(on_detour.then_some("detour")),
        ) {
            _ if self.going_back => {}
            (open, sheet) if same_place && open == sheet => {}
            (Some(_), None) if same_place => self.going_back = history().back().is_ok(),
            (Some(_), sheet) if same_place => self.write(&wanted.fragment, sheet, false),
            (open, sheet) => {
                if !same_place {
                    self.write(&wanted.fragment, None, open.is_none());
                }
                if sheet.is_some() {
                    self.write(&wanted.fragment, sheet, true);
                }
            }
        }
    }

    /// Rewrites the entry in use. One that had no sheet gets none, as closing a sheet goes back to the entry under it.
    pub fn replace(&mut self, address: &Address) {
        let sheet = address.sheet.as_ref().filter(|_| sheet_name().is_some());
        self.write(&address.fragment, sheet.map(Sheet::name), false);
    }

    fn write(&self, fragment: &str, sheet: Option<&str>, push: bool) {
        let href = window().location().href().unwrap_or_default();
        let page = href.split('#').next().unwrap_or_default();
        let url = if fragment.is_empty() {
            page.to_owned()
        } else {
            format!("{page}#{fragment}")
        };
        let state = sheet.map_or(JsValue::NULL, JsValue::from);
        let _ = match push {
            true => history().push_state_with_url(&state, "", Some(&url)),
            false => history().replace_state_with_url(&state, "", Some(&url)),
        };
    }
}
