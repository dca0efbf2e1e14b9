//! `localStorage`, for what must be saved before the next thing happens.

use gloo::utils::window;
use wasm_bindgen::JsValue;

/// Other pages may share this origin.
const PREFIX: &str = "battaglia-navale.";

#[derive(Default)]
pub struct Storage {
    /// None if it could not be read: writing then could replace what is there unseen.
    store: Option<web_sys::Storage>,
    /// What each key held when this tab last looked. A difference is another tab's doing.
    seen: Vec<(String, String)>,
    /// Unreadable texts that could not be copied aside: each one's key, and where it must go before that is written.
    locked: Vec<(String, String)>,
}

fn keys_in(store: &web_sys::Storage) -> Result<Vec<String>, JsValue> {
    let mut keys = Vec::new();
    for at in 0..store.length()? {
        keys.extend(store.key(at)?.as_deref().and_then(Storage::own_key));
    }
    Ok(keys)
}

impl Storage {
    pub fn open() -> Storage {
        Storage::read_all().unwrap_or_default()
    }

    fn read_all() -> Result<Storage, JsValue> {
        let store = window().local_storage()?.ok_or(JsValue::NULL)?;
        let keys = keys_in(&store)?;
        let mut storage = Storage {
            store: Some(store),
            ..Storage::default()
        };
        for key in keys {
            storage.note(&key, storage.read(&key)?);
        }
        Ok(storage)
    }

    pub fn own_key(full: &str) -> Option<String> {
        full.strip_prefix(PREFIX).map(str::to_owned)
    }

    pub fn known(&self) -> Vec<(String, String)> {
        self.seen.clone()
    }

    /// The keys that there are now, and those that there were.
    pub fn every_key(&self) -> Vec<String> {
        let now = self
            .store
            .as_ref()
            .and_then(|store| keys_in(store).ok())
            .unwrap_or_default();
        self.seen
            .iter()
            .map(|(key, _)| key.clone())
            .chain(now)
            .collect()
    }

    /// What the key holds now, if that is news. A failure to read is none.
    pub fn change(&mut self, key: &str) -> Option<Option<String>> {
        let text = self.read(key).ok()?;
        let seen = self
            .seen
            .iter()
            .find(|(held, _)| held == key)
            .map(|(_, text)| text);
        (text.as_ref() != seen).then(|| {
            self.note(key, text.clone());
            text
        })
    }

    /// Stores a text or removes the key, and tells whether that worked.
    pub fn write(&mut self, key: &str, text: Option<String>) -> bool {
        let lock = self
            .locked
            .iter()
            .position(|(locked, _)| locked == key)
            .map(|at| self.locked.remove(at));
        lock.is_none_or(|(key, to)| self.set_aside(key, to)) && self.put(key, text)
    }

    pub fn set_aside(&mut self, key: String, to: String) -> bool {
        let moved = self.read(&key).is_ok_and(|text| self.put(&to, text)) && self.put(&key, None);
        if !moved {
            self.locked.push((key, to));
        }
        moved
    }

    /// Removes everything, and tells whether that worked.
    pub fn erase(&mut self) -> bool {
        self.locked.clear();
        // Storage that could not be read at first may hold something all the same, unless it is forbidden outright.
        let Ok(Some(store)) = window().local_storage() else {
            return true;
        };
        let remove = |key: &String| store.remove_item(&format!("{PREFIX}{key}")).is_ok();
        keys_in(&store).is_ok_and(|keys| keys.iter().all(remove))
    }

    fn put(&mut self, key: &str, text: Option<String>) -> bool {
        let Some(store) = &self.store else {
            return false;
        };
        let full = format!("{PREFIX}{key}");
        let written = text
            .as_ref()
            .map_or_else(
                || store.remove_item(&full),
                |text| store.set_item(&full, text),
            )
            .is_ok();
        if written {
            self.note(key, text);
        }
        written
    }

    fn read(&self, key: &str) -> Result<Option<String>, JsValue> {
        self.store
            .as_ref()
            .ok_or(JsValue::NULL)?
            .get_item(&format!("{PREFIX}{key}"))
    }

    fn note(&mut self, key: &str, text: Option<String>) {
        self.seen.retain(|(held, _)| held != key);
        self.seen.extend(text.map(|text| (key.to_owned(), text)));
    }
}
