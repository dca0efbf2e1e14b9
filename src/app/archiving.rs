//! The archive of finished games: getting each game into it, and reading it back.
//!
//! The archive may fail at any moment, often until a reload. So a finished game waits in the small storage until
//! the archive is known to have it.

use super::App;
use super::bout::Bout;
use super::effect::{Scope, Source};
use super::event::Written;
use super::formats::entry::Entry;
use super::store::Kind;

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
        self.context.record(&entry);
    }

    pub(super) fn archive_written(&mut self, source: Source, written: Option<Written>) {
        if let Some(written) = &written {
            self.context
                .archive
                .note_written(&written.ids, &mut self.context.store);
        }
        if source == Source::Imported {
            self.continue_import(written);
        }
    }

    pub(super) fn archive_read(&mut self, scope: Scope) {
        let arrived = self
            .context
            .archive
            .finish_reading(scope, &mut self.context.store);
        if scope == Scope::Dailies {
            self.tidy_dailies(&arrived.entries);
        } else if arrived.unreadable > 0 {
            self.warn(self.words().entries_unreadable(arrived.unreadable), None);
        }
        self.context.archive.merge(arrived.entries);
        self.recall_daily();
        self.recognise_review();
    }

    /// A browser may clear the archive and leave the small storage, and that must not pass for a first visit.
    pub(super) fn archive_created(&mut self) {
        if self.context.store.contains(&Kind::ArchiveUsed.key()) {
            self.context.store.remove(&Kind::ArchiveUsed.key());
            self.warn(self.words().record_cleared(), None);
        }
    }

    pub(super) fn archive_unreadable(&mut self, scope: Scope) {
        self.context.archive.fail_reading(scope);
        let recent = self
            .shelved_results()
            .into_iter()
            .map(|(_, entry)| entry)
            .collect();
        self.context.archive.merge(recent);
    }
}
