//! Keeping things: saves, what other tabs write, the archive of finished games, and backups.

use super::App;
use super::bout::Bout;
use super::event::{Effect, Intent};
use super::formats::backup::{self, LARGEST_BACKUP, Refusal};
use super::formats::{Unreadable, entry::Entry, save};
use super::record::Loaded;
use super::view::Action;
use serde::{Serialize, de::DeserializeOwned};

/// What storage holds, as far as this tab knows.
pub struct Shelf {
    texts: Vec<(String, String)>,
    /// Keys that another tab filled with something unreadable. They are left alone.
    frozen: Vec<String>,
    pub failing: bool,
    /// Keys whose text did not reach storage.
    unsaved: Vec<String>,
}

impl Shelf {
    pub fn new(texts: Vec<(String, String)>) -> Shelf {
        Shelf { texts, frozen: Vec::new(), failing: false, unsaved: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.texts.iter().find(|(held, _)| held == key).map(|(_, text)| text.as_str())
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.texts.iter().filter(|(key, _)| key.starts_with(prefix)).map(|(key, _)| key.clone()).collect()
    }

    fn set(&mut self, key: &str, text: Option<String>) {
        self.texts.retain(|(held, _)| held != key);
        self.unsaved.retain(|held| held != key);
        self.texts.extend(text.map(|text| (key.to_owned(), text)));
    }
}

impl App {
    /// The keys to read afresh before each event, since news of another tab's write can come late.
    pub fn watched_keys(&self) -> Vec<String> {
        let mut keys = [save::SETTINGS, save::SOLO, save::LESSONS].map(str::to_owned).to_vec();
        keys.extend(self.daily.as_ref().and_then(Bout::date).map(save::daily_key));
        if let Some(session) = &self.session {
            keys.extend([session.key.clone(), save::lease_key(&session.key)]);
        }
        keys
    }

    /// What a key holds. A text that cannot be read is set aside, with a message.
    pub(super) fn load<T: DeserializeOwned, U>(&mut self, key: &str, check: impl FnOnce(T) -> Option<U>) -> Option<U> {
        let read = save::read(self.shelf.get(key)?).and_then(|data| check(data).ok_or(Unreadable::Damaged));
        read.map_err(|why| self.set_aside(key, why)).ok()
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let to = save::aside_key(key, self.shelf.get(key).unwrap_or_default());
        self.effects.push(Effect::SetAside { key: key.to_owned(), to });
        self.shelf.set(key, None);
        self.warn(if why == Unreadable::Newer { self.lang().save_newer() } else { self.lang().save_damaged() }, None);
    }

    pub(super) fn load_bout(&mut self, key: &str) -> Option<Bout> {
        self.load(key, |facts| Bout::from_facts(facts).filter(|bout| bout_key(bout) == key))
    }

    pub(super) fn save(&mut self, key: &str, data: &impl Serialize) {
        self.save_text(key, save::write(data));
    }

    fn save_text(&mut self, key: &str, text: String) {
        let listed = |keys: &[String]| keys.iter().any(|listed| listed == key);
        if !listed(&self.shelf.frozen) && (self.shelf.get(key) != Some(&text) || listed(&self.shelf.unsaved)) {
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
        self.shelf.unsaved.push(key.to_owned());
        self.cannot_save();
    }

    fn cannot_save(&mut self) {
        if !std::mem::replace(&mut self.shelf.failing, true) {
            self.warn(self.lang().cannot_save(), None);
        }
    }

    pub(super) fn follow_other_tab(&mut self, key: String, text: Option<String>) {
        self.shelf.set(&key, text.clone());
        let Some(text) = text else { return };
        let followed = match key.as_str() {
            save::SETTINGS => save::read(&text).map(|settings| self.settings = settings).ok(),
            save::LESSONS => save::read(&text).map(|lessons| self.lessons = lessons).ok(),
            _ if key == save::SOLO || key.starts_with(save::DAILY) => {
                save::read(&text).ok().and_then(Bout::from_facts).map(|theirs| self.follow_bout(theirs))
            }
            _ => Some(()),
        };
        if followed.is_none() {
            self.shelf.frozen.push(key);
            self.warn(self.lang().other_tab_newer(), Some(Action::plain(self.lang().reload(), Intent::Reload)));
        }
    }

    fn follow_bout(&mut self, theirs: Bout) {
        self.record.merge(self.entry_of(&theirs).into_iter().collect());
        let mine = if theirs.date().is_none() { Some(&mut self.solo) } else { self.daily.as_mut() };
        match mine.filter(|mine| mine.date() == theirs.date()) {
            // The other tab wrote before it heard of our latest shots.
            Some(mine) if mine.continues(&theirs) => {
                let mine = mine.clone();
                self.save_bout(&mine);
            }
            Some(mine) => *mine = theirs,
            None => {}
        }
    }

    pub(super) fn entry_of(&self, bout: &Bout) -> Option<Entry> {
        let ended = bout.facts.ended.filter(|_| bout.is_over())?;
        let replay = bout.replay(self.habit_played_on(bout));
        Some(Entry { late: bout.facts.late, ..Entry::new(&replay, ended, &bout.facts.lessons) })
    }

    pub(super) fn archive_bout(&mut self, bout: &Bout) {
        self.archive(self.entry_of(bout).into_iter().collect());
    }

    /// Returns how many of the games were new. All are offered to the archive, as an earlier write may have failed.
    pub(super) fn archive(&mut self, entries: Vec<Entry>) -> usize {
        if !entries.is_empty() {
            let texts = entries.iter().map(|entry| (entry.id.clone(), save::write(entry)));
            self.effects.push(Effect::Archive(texts.collect()));
        }
        self.record.merge(entries)
    }

    pub(super) fn read_whole_record(&mut self) {
        // Read anew each time: another tab may have finished games.
        self.record.asked_for_all = true;
        self.effects.push(Effect::ReadArchive(""));
    }

    pub(super) fn take_archive(&mut self, all: bool) {
        let (entries, unreadable) = std::mem::take(&mut self.record.arriving);
        if unreadable > 0 && all {
            self.warn(self.lang().entries_unreadable(unreadable), None);
        }
        let archived: Vec<String> =
            if all { Vec::new() } else { entries.iter().map(|entry| entry.id.clone()).collect() };
        self.record.merge(entries);
        self.record.loaded = self.record.loaded.max(if all { Loaded::All } else { Loaded::Dailies });
        if !all {
            self.tidy_dailies(&archived);
        }
        self.recall_daily();
        self.recognise_review();
    }

    pub(super) fn archive_written(&mut self, written: bool) {
        match self.importing.take() {
            Some(added) if written => self.mention(self.lang().imported(added), None),
            Some(_) => self.warn(self.lang().import_not_kept(), None),
            None if !written => self.cannot_save(),
            None => {}
        }
    }

    pub(super) fn export(&mut self) {
        let name = format!("battaglia-navale-{}.json", self.clock.today());
        self.effects.push(Effect::Download { name, text: backup::write(self.record.entries()) });
    }

    pub(super) fn import(&mut self, bytes: &[u8]) {
        match backup::read(bytes) {
            Ok(entries) if entries.is_empty() => self.mention(self.lang().imported(0), None),
            Ok(entries) => self.importing = Some(self.archive(entries)),
            Err(refusal) => self.refuse_import(refusal),
        }
        self.recall_daily();
    }

    pub(super) fn refuse_import(&mut self, refusal: Refusal) {
        let lang = self.lang();
        let cause = match refusal {
            Refusal::Empty => lang.file_empty().into(),
            Refusal::TooLarge => lang.file_too_large(LARGEST_BACKUP / 1_000_000),
            Refusal::Foreign => lang.file_foreign().into(),
            Refusal::CutOff => lang.file_cut_off().into(),
            Refusal::Newer => lang.file_newer().into(),
            Refusal::Damaged(line) => lang.file_damaged(line),
            Refusal::Unsound(game) => lang.file_unsound(game),
        };
        self.warn(format!("{cause} {}", lang.nothing_changed()), None);
    }

    pub(super) fn erase(&mut self) {
        self.drop_room();
        self.go(super::address::Place::Solo);
        self.effects.push(Effect::EraseAll);
    }
}

fn bout_key(bout: &Bout) -> String {
    bout.date().map_or(save::SOLO.to_owned(), save::daily_key)
}
