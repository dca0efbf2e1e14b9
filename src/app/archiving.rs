//! The archive of finished games: getting each game into it, and reading it back.
//!
//! The archive may fail at any moment, often until a reload. So a finished game waits in the small storage until
//! the archive is known to have it.

use super::App;
use super::bout::Bout;
use super::event::{Effect, Source, Written};
use super::formats::{entry::Entry, save};
use super::record::{Reading, Scope};

/// Whether the browser has promised not to clear this site's storage by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Persistence {
    Unasked,
    Granted,
    Refused,
}

impl App {
    pub(super) fn entry_of(&self, bout: &Bout) -> Option<Entry> {
        let ended = bout.facts.ended.filter(|_| bout.is_over())?;
        let replay = bout.replay(self.habit_played_on(bout));
        Some(Entry {
            late: bout.facts.late,
            ..Entry::new(&replay, ended, &bout.facts.lessons)
        })
    }

    pub(super) fn archive_bout(&mut self, bout: &Bout) {
        if let Some(entry) = self.entry_of(bout) {
            self.archive(entry);
        }
    }

    pub(super) fn archive(&mut self, entry: Entry) {
        let key = save::unarchived_key(&entry.id);
        if self.shelf.get(&key).is_none() {
            self.save(&key, &entry);
        }
        self.offer_unarchived();
        self.ask_quietly_to_persist();
    }

    /// Where the browser would put a question to the player, the record explains it first and has a button.
    pub(super) fn ask_quietly_to_persist(&mut self) {
        if self.persistence == Persistence::Unasked && !self.device.prompts_to_persist {
            self.effects.push(Effect::AskToPersist);
        }
    }

    /// Gives the archive every game that is waiting for it.
    pub(super) fn offer_unarchived(&mut self) {
        let mut waiting = Vec::new();
        for key in self.shelf.keys(save::UNARCHIVED) {
            waiting.extend(self.load(&key, |entry| Some(entry).filter(Entry::is_sound)));
        }
        if !waiting.is_empty() {
            self.write_to_archive(Source::Played, &waiting);
            self.record.merge(waiting);
        }
    }

    pub(super) fn write_to_archive(&mut self, source: Source, entries: &[Entry]) {
        let texts = entries
            .iter()
            .map(|entry| (entry.id.clone(), save::write(entry)));
        self.effects.push(Effect::Archive(source, texts.collect()));
    }

    pub(super) fn archive_written(&mut self, source: Source, written: Option<Written>) {
        if written.is_some() {
            self.save(save::ARCHIVE_USED, &true);
        }
        match (source, written) {
            (Source::Imported, written) => self.continue_import(written),
            (Source::Played, Some(written)) => {
                for id in written.ids {
                    self.remove(&save::unarchived_key(&id));
                }
            }
            // They wait for the next offer.
            (Source::Played, None) => {}
        }
    }

    pub(super) fn read_archive(&mut self, scope: Scope) {
        self.record.expect(scope);
        self.effects.push(Effect::ReadArchive(scope));
    }

    /// Tries again whatever the archive has failed to do, and takes in the challenges that another tab has added.
    pub(super) fn refresh_archive(&mut self) {
        self.offer_unarchived();
        if self.record.reading(Scope::Dailies) != Reading::Awaited {
            self.read_archive(Scope::Dailies);
        }
    }

    pub(super) fn archive_read(&mut self, scope: Scope) {
        let arrived = self.record.finish_reading(scope);
        if !arrived.entries.is_empty() {
            self.save(save::ARCHIVE_USED, &true);
        }
        if scope == Scope::Dailies {
            self.tidy_dailies(&arrived.entries);
        } else if arrived.unreadable > 0 {
            self.warn(self.words().entries_unreadable(arrived.unreadable), None);
        }
        self.record.merge(arrived.entries);
        self.recall_daily();
        self.recognise_review();
    }

    /// A browser may clear the archive and leave the small storage, and that must not pass for a first visit.
    pub(super) fn archive_created(&mut self) {
        if self.shelf.get(save::ARCHIVE_USED).is_some() {
            self.remove(save::ARCHIVE_USED);
            self.warn(self.words().record_cleared(), None);
        }
    }

    pub(super) fn archive_unreadable(&mut self, scope: Scope) {
        self.record.fail_reading(scope);
        let recent = self
            .shelved_results()
            .into_iter()
            .map(|(_, entry)| entry)
            .collect();
        self.record.merge(recent);
    }
}
