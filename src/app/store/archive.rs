//! The archive of finished games: getting each game into it, and what has been read back.
//!
//! The archive may fail at any moment, often until a reload. So a finished game waits in the small
//! storage until the archive is known to have it.

use super::envelope;
use super::keys::Kind;
use super::small::Store;
use crate::app::effect::{Effect, Scope, Source};
use crate::app::formats::assessment::Assessment;
use crate::app::formats::entry::Entry;
use crate::app::formats::mode::Mode;
use battaglia_navale::game::Date;
use std::collections::{HashMap, HashSet};

/// Unless it is done, a game that is not among the entries may have been played all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Unasked,
    Awaited,
    Done,
    Failed,
}

/// Whether the browser has promised not to clear this site's storage by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Persistence {
    #[default]
    Unasked,
    Granted,
    Refused,
}

/// Games that the archive now holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub ids: Vec<String>,
    /// How many of them it did not hold before.
    pub added: usize,
}

/// What has come from the archive in one reading.
#[derive(Default)]
pub struct Arrived {
    pub entries: Vec<Entry>,
    pub unreadable: usize,
}

/// Whether another tab has added games since all were read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Freshness {
    #[default]
    Fresh,
    Stale,
    BeingRead,
}

#[derive(Default)]
struct Reader {
    reading: Reading,
    arrived: Arrived,
}

#[derive(Default)]
pub struct Archive {
    /// Oldest first.
    entries: Vec<Entry>,
    ids: HashSet<String>,
    /// For each date, the index of the try that counts.
    days: HashMap<Date, usize>,
    /// The ids of the games that were finished in this tab.
    new_games: Vec<String>,
    /// In milliseconds of UTC.
    opened_at: u64,
    dailies: Reader,
    all: Reader,
    freshness: Freshness,
    unreadable_dailies: usize,
    persistence: Persistence,
    /// Whether asking the browser to keep the storage puts a question to the player.
    prompts_to_persist: bool,
    requests: Vec<Effect>,
}

/// What is known.
impl Archive {
    pub fn new(opened_at: u64, prompts_to_persist: bool) -> Archive {
        Archive {
            opened_at,
            prompts_to_persist,
            ..Archive::default()
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn reading(&self, scope: Scope) -> Reading {
        match scope {
            Scope::Dailies => self.dailies.reading,
            Scope::All => self.all.reading,
        }
    }

    /// Whether every game is known, as the archive holds it.
    pub fn is_known(&self) -> bool {
        self.all.reading == Reading::Done && self.freshness == Freshness::Fresh
    }

    /// How many stored challenges could not be read, and so are missing from the calendar.
    pub fn unreadable_dailies(&self) -> usize {
        self.unreadable_dailies
    }

    pub fn persistence(&self) -> Persistence {
        self.persistence
    }

    /// The tries of a date's challenge. There is a second only if an import has brought it.
    pub fn tries_of(&self, date: Date) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.mode.date() == Some(date))
    }

    /// The try that counts for a date: the one that ended first.
    pub fn day(&self, date: Date) -> Option<&Entry> {
        self.entries.get(*self.days.get(&date)?)
    }

    /// The games that count for this device's player: none that was assisted or that two people
    /// played here, and one try a date.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let is_first_try = |entry: &Entry| match entry.mode.date() {
            Some(date) => self.day(date).is_some_and(|first| first.id == entry.id),
            None => true,
        };
        let entries = self.entries.iter();
        entries.filter(move |entry| {
            !entry.assisted && entry.mode != Mode::TwoHere && is_first_try(entry)
        })
    }

    pub fn contains(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// The newer the game, the sooner it is found.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.id == id)
    }

    pub fn has_new_game(&self) -> bool {
        !self.new_games.is_empty()
    }

    /// Those that were finished in this tab, the newest first.
    pub fn new_games(&self) -> impl Iterator<Item = &Entry> {
        self.new_games.iter().rev().filter_map(|id| self.get(id))
    }

    /// Adds the games that are not known yet, and the assessments. It stores nothing.
    pub fn merge(&mut self, entries: Vec<Entry>) {
        self.add_unknown(entries);
        self.put_in_order();
    }

    /// The same for all that the archive holds. A game that is handed in again may bear another
    /// time, so the archive's copy takes the place of any other.
    pub fn merge_stored(&mut self, stored: Vec<Entry>) {
        let known = std::mem::take(&mut self.entries);
        self.ids.clear();
        self.add_unknown(stored);
        self.merge(known);
    }

    fn add_unknown(&mut self, entries: Vec<Entry>) {
        let mut assessments = HashMap::new();
        for entry in entries {
            if self.ids.insert(entry.id.clone()) {
                self.entries.push(entry);
            } else if let Some(assessment) = entry.assessed {
                assessments.insert(entry.id, assessment);
            }
        }
        for known in &mut self.entries {
            if known.assessed.is_none() {
                known.assessed = assessments.remove(&known.id);
            }
        }
    }

    fn put_in_order(&mut self) {
        // The id settles a tie, so that the same try counts on every device.
        let keys = self.entries.iter().map(|entry| (entry.at, &entry.id));
        if !keys.is_sorted() {
            // Keys are sorted in the entries' place, as years of those are slow to move about.
            self.entries
                .sort_by_cached_key(|entry| (entry.at, entry.id.clone()));
        }
        self.days.clear();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(date) = entry.mode.date() {
                self.days.entry(date).or_insert(index);
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.requests)
    }
}

/// Writing.
impl Archive {
    /// Adds a game that was finished on this device. Adding it twice does no harm.
    pub fn add(&mut self, entry: &Entry, store: &mut Store) {
        let key = Kind::FinishedGame.key_for(&entry.id);
        if !store.contains(&key) {
            store.save_as(entry.format_version(), &key, entry);
        }
        // A game that ended before this tab opened is handed in again by its save.
        if entry.at >= self.opened_at && !self.contains(&entry.id) {
            self.new_games.push(entry.id.clone());
        }
        self.offer_waiting(store);
        self.ask_quietly_to_persist();
    }

    /// The whole game is written again, so all must have been read first. If that fails, it is
    /// assessed again another day.
    pub fn assess(&mut self, id: &str, assessment: Assessment) {
        if let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) {
            entry.assessed = Some(assessment);
            let text = envelope::write(entry.format_version(), entry);
            self.requests.push(Effect::Amend(entry.id.clone(), text));
        }
    }

    /// Gives the archive every game that is waiting for it.
    pub fn offer_waiting(&mut self, store: &mut Store) {
        let mut waiting = Vec::new();
        for key in store.keys(Kind::FinishedGame) {
            waiting.extend(store.load_checked(&key, Entry::if_sound));
        }
        if !waiting.is_empty() {
            self.write(Source::Played, &waiting);
            self.merge(waiting);
        }
    }

    pub fn write(&mut self, source: Source, entries: &[Entry]) {
        let stored = |entry: &Entry| {
            let text = envelope::write(entry.format_version(), entry);
            (entry.id.clone(), text)
        };
        self.requests.push(Effect::Archive(
            source,
            entries.iter().map(stored).collect(),
        ));
    }

    /// The archive now holds the games of these ids, which need wait no longer.
    pub fn note_written(&mut self, Written { ids, added }: &Written, store: &mut Store) {
        if let Some(id) = ids.last().filter(|_| *added > 0) {
            store.save(&Kind::LastArchived.key(), id);
        }
        store.save(&Kind::ArchiveUsed.key(), &true);
        for key in store.keys(Kind::FinishedGame) {
            if ids.iter().any(|id| id == key.id()) {
                store.remove(&key);
            }
        }
    }

    /// Where the browser would put a question to the player, the record explains it first.
    pub fn ask_quietly_to_persist(&mut self) {
        if self.persistence == Persistence::Unasked && !self.prompts_to_persist {
            self.requests.push(Effect::AskToPersist);
        }
    }

    pub fn note_persistence(&mut self, persistence: Persistence) {
        self.persistence = persistence;
    }
}

/// Reading.
impl Archive {
    /// What an earlier reading found stays known until the new one ends.
    pub fn read(&mut self, scope: Scope) {
        let reader = self.reader(scope);
        if reader.reading == Reading::Unasked {
            reader.reading = Reading::Awaited;
        }
        if scope == Scope::All {
            self.freshness = Freshness::BeingRead;
        }
        self.requests.push(Effect::ReadArchive(scope));
    }

    /// Reads every game, unless they are known, on their way, or have failed to come.
    pub fn get_to_know(&mut self) {
        if self.all.reading == Reading::Unasked || self.freshness == Freshness::Stale {
            self.read(Scope::All);
        }
    }

    pub fn note_other_tabs_game(&mut self) {
        self.freshness = Freshness::Stale;
    }

    /// Tries again whatever has failed, and takes in the challenges that another tab has added.
    pub fn refresh(&mut self, store: &mut Store) {
        self.offer_waiting(store);
        if self.dailies.reading != Reading::Awaited {
            self.read(Scope::Dailies);
        }
    }

    pub fn receive(&mut self, scope: Scope, texts: &[String]) {
        let arrived = &mut self.reader(scope).arrived;
        for text in texts {
            match envelope::read(Kind::FinishedGame, text)
                .ok()
                .and_then(Entry::if_sound)
            {
                Some(entry) => arrived.entries.push(entry),
                None => arrived.unreadable += 1,
            }
        }
    }

    /// Returns exactly what the archive holds, for the caller to look at and then
    /// [`Archive::merge`].
    pub fn finish_reading(&mut self, scope: Scope, store: &mut Store) -> Arrived {
        self.reader(scope).reading = Reading::Done;
        if scope == Scope::All && self.freshness == Freshness::BeingRead {
            self.freshness = Freshness::Fresh;
        }
        // Either scope has all of the dailies.
        self.dailies.reading = Reading::Done;
        let arrived = std::mem::take(&mut self.reader(scope).arrived);
        if scope == Scope::Dailies {
            self.unreadable_dailies = arrived.unreadable;
        }
        if !arrived.entries.is_empty() {
            store.save(&Kind::ArchiveUsed.key(), &true);
        }
        arrived
    }

    /// Challenges that were read once stay good. The whole record does not, as it may be exported.
    pub fn fail_reading(&mut self, scope: Scope) {
        let reader = self.reader(scope);
        if scope == Scope::All || reader.reading != Reading::Done {
            reader.reading = Reading::Failed;
        }
    }

    fn reader(&mut self, scope: Scope) -> &mut Reader {
        match scope {
            Scope::Dailies => &mut self.dailies,
            Scope::All => &mut self.all,
        }
    }
}
