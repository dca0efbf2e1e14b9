//! What the small storage holds, as far as this tab knows.

pub struct Shelf {
    texts: Vec<(String, String)>,
    /// Keys that another tab filled with something unreadable. They are left alone.
    frozen: Vec<String>,
    /// Keys whose latest text did not reach storage.
    unsaved: Vec<String>,
}

impl Shelf {
    pub fn new(texts: Vec<(String, String)>) -> Shelf {
        Shelf {
            texts,
            frozen: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.texts
            .iter()
            .find(|(held, _)| held == key)
            .map(|(_, text)| text.as_str())
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.texts
            .iter()
            .filter(|(key, _)| key.starts_with(prefix))
            .map(|(key, _)| key.clone())
            .collect()
    }

    pub fn set(&mut self, key: &str, text: Option<String>) {
        self.texts.retain(|(held, _)| held != key);
        match text {
            Some(text) => self.texts.push((key.to_owned(), text)),
            None => self.note_saved(key),
        }
    }

    pub fn freeze(&mut self, key: String) {
        self.frozen.push(key);
    }

    pub fn is_frozen(&self, key: &str) -> bool {
        self.frozen.iter().any(|frozen| frozen == key)
    }

    pub fn note_saved(&mut self, key: &str) {
        self.unsaved.retain(|unsaved| unsaved != key);
    }

    pub fn note_unsaved(&mut self, key: &str) {
        if self.is_stored(key) {
            self.unsaved.push(key.to_owned());
        }
    }

    /// Whether the key has a text, and storage has it too.
    pub fn is_stored(&self, key: &str) -> bool {
        self.get(key).is_some() && !self.unsaved.iter().any(|unsaved| unsaved == key)
    }

    /// Whether closing the page would lose something.
    pub fn is_failing(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &(String, String)> {
        self.texts
            .iter()
            .filter(|(key, _)| self.unsaved.contains(key))
    }
}
