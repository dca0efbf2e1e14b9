//! `localStorage`, for what must be saved before the next thing happens.

use gloo::utils::window;

/// Other pages may share this origin.
const PREFIX: &str = "battaglia-navale.";

pub struct Storage {
    store: Option<web_sys::Storage>,
    /// What each key held when this tab last looked. A difference is another tab's doing.
    seen: Vec<(String, String)>,
    /// Keys whose unreadable text could not be copied aside, and so must stay.
    locked: Vec<String>,
}

impl Storage {
    pub fn open() -> Storage {
        let mut storage =
            Storage { store: window().local_storage().ok().flatten(), seen: Vec::new(), locked: Vec::new() };
        storage.seen =
            storage.keys().into_iter().filter_map(|key| storage.read(&key).map(|text| (key, text))).collect();
        storage
    }

    pub fn own_key(full: &str) -> Option<String> {
        full.strip_prefix(PREFIX).map(str::to_owned)
    }

    pub fn known(&self) -> Vec<(String, String)> {
        self.seen.clone()
    }

    /// What the key holds now, if that is news.
    pub fn change(&mut self, key: &str) -> Option<Option<String>> {
        let text = self.read(key);
        let seen = self.seen.iter().find(|(held, _)| held == key).map(|(_, text)| text);
        (text.as_ref() != seen).then(|| {
            self.note(key, text.clone());
            text
        })
    }

    /// Stores a text or removes the key, and tells whether that worked.
    pub fn write(&mut self, key: &str, text: Option<String>) -> bool {
        let Some(store) = self.store.as_ref().filter(|_| !self.locked.iter().any(|locked| locked == key)) else {
            return false;
        };
        let full = format!("{PREFIX}{key}");
        let written =
            text.as_ref().map_or_else(|| store.remove_item(&full), |text| store.set_item(&full, text)).is_ok();
        if written {
            self.note(key, text);
        }
        written
    }

    pub fn set_aside(&mut self, key: &str, to: &str) {
        if !(self.write(to, self.read(key)) && self.write(key, None)) {
            self.locked.push(key.to_owned());
        }
    }

    /// Removes everything, and writes nothing more until the page is loaded again.
    pub fn erase(&mut self) {
        self.locked.clear();
        for key in self.keys() {
            self.write(&key, None);
        }
        self.store = None;
    }

    fn keys(&self) -> Vec<String> {
        let Some(store) = &self.store else { return Vec::new() };
        (0..store.length().unwrap_or(0)).filter_map(|at| Storage::own_key(&store.key(at).ok()??)).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn note(&mut self, key: &str, text: Option<String>) {
        self.seen.retain(|(held, _)| held != key);
        self.seen.extend(text.map(|text| (key.to_owned(), text)));
    }
}
