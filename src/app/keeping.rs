//! The small storage: saving, loading, and following what other tabs write.

use super::App;
use super::bout::Bout;
use super::formats::save;
use super::intent::Intent;
use super::store::{Key, Kind};
use super::widgets::Button;

impl App {
    /// The keys to read afresh before each event, since news of another tab's write can come late.
    pub fn watched_keys(&self) -> Vec<String> {
        let mut keys = [Kind::Generation, Kind::Settings, Kind::Solo, Kind::Lessons]
            .map(Kind::key)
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
        keys.into_iter().map(|key| key.name).collect()
    }

    pub(super) fn load_bout(&mut self, key: &Key) -> Option<Bout> {
        self.context.store.load_checked(key, |facts| {
            Bout::from_facts(facts).filter(|bout| bout_key(bout) == *key)
        })
    }

    pub(super) fn save_lessons(&mut self) {
        self.context.store.save(&Kind::Lessons.key(), &self.lessons);
    }

    pub(super) fn save_bout(&mut self, bout: &Bout) {
        self.context.store.save(&bout_key(bout), &bout.facts);
    }

    pub(super) fn follow_other_tab(&mut self, name: String, text: Option<String>) {
        let Some(key) = Key::named(&name) else { return };
        if key.kind == Kind::Generation && self.context.store.is_saved(&key) {
            return self.start_afresh();
        }
        self.context.store.follow(&name, text);
        let followed = match key.kind {
            _ if !self.context.store.contains(&key) => return,
            Kind::Settings => self.context.follow_settings().ok(),
            Kind::Lessons => self
                .context
                .store
                .peek(&key)
                .map(|lessons| self.lessons = lessons),
            Kind::Solo | Kind::Daily => self
                .context
                .store
                .peek(&key)
                .and_then(Bout::from_facts)
                .map(|theirs| self.follow_bout(theirs)),
            _ => Some(()),
        };
        if followed.is_none() {
            self.context.store.freeze(key);
            self.warn(
                self.words().other_tab_newer(),
                Some(Button::plain(self.words().reload(), Intent::Reload)),
            );
        }
    }

    fn follow_bout(&mut self, theirs: Bout) {
        self.context
            .archive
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

fn bout_key(bout: &Bout) -> Key {
    bout.date().map_or(Kind::Solo.key(), save::daily_key)
}
