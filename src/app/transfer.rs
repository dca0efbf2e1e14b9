//! Carrying the record to another browser: export and import, as a file or as text.

use super::App;
use super::formats::backup::{self, LARGEST_BACKUP, Refusal};
use super::formats::entry::{Entry, Flaw};
use super::formats::save;
use super::store::Kind;
use super::view::Button;
use super::{Effect, Intent, Source, Written};
use super::{effect::Scope, store::Reading};

/// Games in one write to the archive.
const BATCH: usize = 1_000;

/// A file's games on their way into the archive. Each joins the record only once it is stored.
pub struct Import {
    entries: Vec<Entry>,
    stored: usize,
    /// How many of those stored were new.
    added: usize,
}

impl Import {
    /// How many games are stored, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.stored, self.entries.len())
    }

    fn batch(&self) -> Vec<Entry> {
        self.entries
            .iter()
            .skip(self.stored)
            .take(BATCH)
            .cloned()
            .collect()
    }
}

impl App {
    /// The record as a backup, unless a part of it could be missing.
    fn backup(&self) -> Option<String> {
        let whole =
            self.context.archive.reading(Scope::All) == Reading::Done && self.import.is_none();
        whole.then(|| backup::write(self.context.archive.entries()))
    }

    pub(super) fn export(&mut self) {
        let Some(text) = self.backup() else { return };
        let (lang, name) = (
            self.words(),
            format!("battaglia-navale-{}.json", self.context.clock.today()),
        );
        self.context.request(Effect::Download { name, text });
        // A browser inside another app may drop a download, and the page is never told.
        self.mention(
            lang.no_file_saved(),
            Some(Button::plain(lang.copy_as_text(), Intent::CopyRecord)),
        );
    }

    pub(super) fn copy_record(&mut self) {
        if let Some(effect) = self.backup().map(Effect::Copy) {
            self.context.request(effect);
        }
    }

    pub(super) fn start_import(&mut self, bytes: &[u8]) {
        if self.import.is_some() {
            return self.warn(self.words().import_under_way(), None);
        }
        match backup::read(bytes) {
            Ok(entries) => {
                self.context.notices.clear();
                self.store_next_batch(Import {
                    entries,
                    stored: 0,
                    added: 0,
                });
            }
            Err(refusal) => self.refuse_import(refusal),
        }
    }

    fn store_next_batch(&mut self, import: Import) {
        let batch = import.batch();
        if batch.is_empty() {
            return self.finish_import(&import);
        }
        self.context
            .store
            .save(&Kind::Importing.key(), &import.stored);
        self.context.archive.write(Source::Imported, &batch);
        self.import = Some(import);
    }

    pub(super) fn continue_import(&mut self, written: Option<Written>) {
        let Some(mut import) = self.import.take() else {
            return;
        };
        let Some(written) = written else {
            self.context.store.remove(&Kind::Importing.key());
            return self.warn(
                self.words()
                    .import_not_kept(import.stored, import.entries.len()),
                None,
            );
        };
        self.context.archive.merge(import.batch());
        self.recall_daily();
        import.stored += written.ids.len();
        import.added += written.added;
        self.store_next_batch(import);
    }

    fn finish_import(&mut self, import: &Import) {
        self.context.store.remove(&Kind::Importing.key());
        self.shelve_recent_results();
        let lang = self.words();
        let done = lang.imported(import.added);
        match self.context.archive.dates_tried_twice(&import.entries) {
            0 => self.mention(done, None),
            dates => self.warn(format!("{done} {}", lang.imported_twice(dates)), None),
        }
    }

    /// The page may have been closed in the middle of an import.
    pub(super) fn report_unfinished_import(&mut self) {
        if self.context.store.contains(&Kind::Importing.key()) {
            self.context.store.remove(&Kind::Importing.key());
            self.warn(self.words().import_unfinished(), None);
        }
    }

    pub(super) fn refuse_import(&mut self, refusal: Refusal) {
        let lang = self.words();
        let cause = match refusal {
            Refusal::Empty => lang.file_empty().into(),
            Refusal::TooLarge => lang.file_too_large(LARGEST_BACKUP / 1_000_000),
            Refusal::Foreign => lang.file_foreign().into(),
            Refusal::CutOff => lang.file_cut_off().into(),
            Refusal::Newer => lang.file_newer().into(),
            Refusal::Damaged { line } => lang.file_damaged(line),
            Refusal::Flawed {
                game,
                flaw: Flaw::Figures,
            } => lang.file_unsound(game),
            Refusal::Flawed {
                game,
                flaw: Flaw::Time,
            } => lang.file_wrong_time(game),
            Refusal::Flawed {
                game,
                flaw: Flaw::Replay,
            } => lang.file_replay_damaged(game),
            Refusal::Flawed {
                game,
                flaw: Flaw::Disagreement,
            } => lang.file_disagrees(game),
        };
        self.warn(format!("{cause} {}", lang.nothing_changed()), None);
    }
}
