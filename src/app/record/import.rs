//! A backup's games on their way into the archive. Each joins the record only once it is stored.

use crate::app::context::Context;
use crate::app::effect::Source;
use crate::app::formats::backup::{LARGEST_BACKUP, Refusal};
use crate::app::formats::entry::{Entry, Flaw};
use crate::app::notices::Notice;
use crate::app::store::{Kind, Written};
use crate::app::widgets::Progress;
use crate::i18n::Words;
use std::collections::HashSet;

const GAMES_A_WRITE: usize = 1_000;
const MEGABYTE: usize = 1_000_000;

pub struct Import {
    entries: Vec<Entry>,
    stored: usize,
    /// How many of those stored were new.
    added: usize,
}

/// Each step gives the import back, for as long as it goes on.
impl Import {
    pub fn start(entries: Vec<Entry>, cx: &mut Context) -> Option<Import> {
        Import {
            entries,
            stored: 0,
            added: 0,
        }
        .write_batch(cx)
    }

    /// Goes on from the archive's answer, which is nothing if the write failed.
    pub fn go_on(mut self, written: Option<&Written>, cx: &mut Context) -> Option<Import> {
        let Some(written) = written else {
            cx.store.remove(&Kind::Importing.key());
            cx.tell(Notice::warning(
                cx.words.import_not_kept(self.stored, self.entries.len()),
            ));
            return None;
        };
        cx.archive.merge(self.batch().to_vec());
        self.stored += written.ids.len();
        self.added += written.added;
        self.write_batch(cx)
    }

    pub fn progress(&self, words: Words) -> Progress {
        let all = self.entries.len();
        Progress {
            label: words.importing(self.stored, all),
            done: self.stored,
            all,
        }
    }

    fn batch(&self) -> &[Entry] {
        let rest = self.entries.get(self.stored..).unwrap_or_default();
        &rest[..rest.len().min(GAMES_A_WRITE)]
    }

    fn write_batch(self, cx: &mut Context) -> Option<Import> {
        if self.batch().is_empty() {
            self.finish(cx);
            return None;
        }
        cx.store.save(&Kind::Importing.key(), &self.stored);
        cx.archive.write(Source::Imported, self.batch());
        Some(self)
    }

    fn finish(self, cx: &mut Context) {
        cx.store.remove(&Kind::Importing.key());
        let done = cx.words.imported(self.added);
        let notice = match self.dates_tried_twice(cx) {
            0 => Notice::passing(done),
            dates => Notice::warning(format!("{done} {}", cx.words.imported_twice(dates))),
        };
        cx.tell(notice);
    }

    /// How many of the imported challenges the record now holds more than one try of.
    fn dates_tried_twice(&self, cx: &Context) -> usize {
        let mut seen = HashSet::new();
        let recorded = cx
            .archive
            .entries()
            .iter()
            .filter_map(|entry| entry.mode.date());
        let mut repeated: HashSet<_> = recorded.filter(|&date| !seen.insert(date)).collect();
        let imported = self.entries.iter().filter_map(|entry| entry.mode.date());
        imported.filter(|date| repeated.remove(date)).count()
    }
}

/// The page may have been closed in the middle of an import.
pub fn report_unfinished(cx: &mut Context) {
    if cx.store.contains(&Kind::Importing.key()) {
        cx.store.remove(&Kind::Importing.key());
        cx.tell(Notice::warning(cx.words.import_unfinished()));
    }
}

pub fn refuse(refusal: Refusal, cx: &mut Context) {
    let words = cx.words;
    let cause = match refusal {
        Refusal::Empty => words.file_empty().into(),
        Refusal::TooLarge => words.file_too_large(LARGEST_BACKUP / MEGABYTE),
        Refusal::Foreign => words.file_foreign().into(),
        Refusal::CutOff => words.file_cut_off().into(),
        Refusal::Newer => words.file_newer().into(),
        Refusal::Damaged { line } => words.file_damaged(line),
        Refusal::FlawedLinkGame { game } => words.file_link_game_flawed(game),
        Refusal::FlawedResult { result } => words.file_result_flawed(result),
        Refusal::Flawed { game, flaw } => match flaw {
            Flaw::Figures => words.file_unsound(game),
            Flaw::Time => words.file_wrong_time(game),
            Flaw::Replay => words.file_replay_damaged(game),
            Flaw::Disagreement => words.file_disagrees(game),
        },
    };
    cx.tell(Notice::warning(format!(
        "{cause} {}",
        words.nothing_changed()
    )));
}
