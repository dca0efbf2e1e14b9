//! The small storage: saving, loading, and following what other tabs write.

use super::App;
use super::bout::Bout;
use super::event::{Effect, Intent};
use super::formats::{Unreadable, save};
use super::notice::Topic;
use super::view::Action;
use serde::{Serialize, de::DeserializeOwned};

impl App {
    /// The keys to read afresh before each event, since news of another tab's write can come late.
    pub fn watched_keys(&self) -> Vec<String> {
        let mut keys = [save::GENERATION, save::SETTINGS, save::SOLO, save::LESSONS]
            .map(str::to_owned)
            .to_vec();
        keys.extend(
            self.daily
                .as_ref()
                .and_then(Bout::date)
                .map(save::daily_key),
        );
        if let Some(session) = &self.session {
            keys.extend([session.key.clone(), save::lease_key(&session.key)]);
        }
        keys
    }

    /// What a key holds. A text that cannot be read is set aside, with a message.
    pub(super) fn load<T: DeserializeOwned, U>(
        &mut self,
        key: &str,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        let read = save::read(self.shelf.get(key)?)
            .and_then(|data| check(data).ok_or(Unreadable::Damaged));
        read.map_err(|why| self.set_aside(key, why)).ok()
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let to = save::aside_key(key, self.shelf.get(key).unwrap_or_default());
        self.effects.push(Effect::SetAside {
            key: key.to_owned(),
            to,
        });
        self.shelf.set(key, None);
        self.warn(
            if why == Unreadable::Newer {
                self.words().save_newer()
            } else {
                self.words().save_damaged()
            },
            None,
        );
    }

    pub(super) fn load_bout(&mut self, key: &str) -> Option<Bout> {
        self.load(key, |facts| {
            Bout::from_facts(facts).filter(|bout| bout_key(bout) == key)
        })
    }

    pub(super) fn save(&mut self, key: &str, data: &impl Serialize) {
        self.save_text(key, save::write(data));
    }

    fn save_text(&mut self, key: &str, text: String) {
        if !self.shelf.is_frozen(key) && self.shelf.get(key) != Some(&text) {
            self.shelf.set(key, Some(text.clone()));
            self.effects.push(Effect::Save(key.to_owned(), text));
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.shelf.set(key, None);
        self.effects.push(Effect::Remove(key.to_owned()));
    }

    pub(super) fn save_settings(&mut self) {
        self.save_text(save::SETTINGS, save::write(&self.settings));
    }

    pub(super) fn save_lessons(&mut self) {
        self.save_text(save::LESSONS, save::write(&self.lessons));
    }

    pub(super) fn save_bout(&mut self, bout: &Bout) {
        self.save(&bout_key(bout), &bout.facts);
    }

    pub(super) fn save_failed(&mut self, key: &str) {
        let was_failing = self.shelf.is_failing();
        self.shelf.note_unsaved(key);
        if !was_failing && self.shelf.is_failing() {
            self.warn_about(Topic::Saving, self.words().cannot_save());
        }
    }

    pub(super) fn retry_saves(&mut self) {
        self.effects.extend(
            self.shelf
                .unsaved()
                .map(|(key, text)| Effect::Save(key.clone(), text.clone())),
        );
    }

    pub(super) fn follow_other_tab(&mut self, key: String, text: Option<String>) {
        if key == save::GENERATION && self.shelf.is_stored(&key) {
            return self.start_afresh();
        }
        self.shelf.set(&key, text.clone());
        self.shelf.note_saved(&key);
        let Some(text) = text else { return };
        let followed = match key.as_str() {
            save::SETTINGS => save::read(&text)
                .map(|settings| self.settings = settings)
                .ok(),
            save::LESSONS => save::read(&text).map(|lessons| self.lessons = lessons).ok(),
            _ if key == save::SOLO || key.starts_with(save::DAILY) => save::read(&text)
                .ok()
                .and_then(Bout::from_facts)
                .map(|theirs| self.follow_bout(theirs)),
            _ => Some(()),
        };
        if key == save::SETTINGS {
            self.load_language();
        }
        if followed.is_none() {
            self.shelf.freeze(key);
            self.warn(
                self.words().other_tab_newer(),
                Some(Action::plain(self.words().reload(), Intent::Reload)),
            );
        }
    }

    fn follow_bout(&mut self, theirs: Bout) {
        self.record
            .merge(self.entry_of(&theirs).into_iter().collect());
        let mine = if theirs.date().is_none() {
            Some(&mut self.solo)
        } else {
            self.daily.as_mut()
        };
        match mine.filter(|mine| mine.date() == theirs.date()) {
            // The other tab wrote before it heard of our latest shots.
            Some(mine) if mine.continues(&theirs) => {
                let mine = mine.clone();
                self.save_bout(&mine);
            }
            Some(mine) => *mine = theirs,
            None => {}
        }
        self.recall_daily();
    }
}

fn bout_key(bout: &Bout) -> String {
    bout.date().map_or(save::SOLO.to_owned(), save::daily_key)
}
