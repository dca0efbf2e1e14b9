//! The record's sheet: its page, its export and its import.

use super::besides_games;
use super::import::{self, Import};
use super::intent::{ChosenFile, RecordIntent};
use crate::app::context::Context;
use crate::app::effect::{Effect, Scope};
use crate::app::formats::backup::{self, Backup, Refusal};
use crate::app::notices::Notice;
use crate::app::store::{Reading, Written};
use crate::app::widgets::Button;
use battaglia_navale::game::Rules;

#[derive(Default)]
pub struct Record {
    /// Of past games, counted from 0.
    pub(super) page: usize,
    /// Those that the figures are for. Nothing while they are those of the latest game.
    pub(super) rules: Option<Rules>,
    /// The replay code of the game that was last opened from here, to find its row again.
    pub(super) reviewed: Option<String>,
    pub(super) import: Option<Import>,
}

impl Record {
    pub fn launch(cx: &mut Context) -> Record {
        import::report_unfinished(cx);
        Record::default()
    }

    pub fn is_importing(&self) -> bool {
        self.import.is_some()
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page;
    }

    /// The sheet is opened afresh, and not come back to.
    pub fn go_to_top(&mut self) {
        self.page = 0;
        self.rules = None;
        self.reviewed = None;
    }

    pub fn note_reviewed(&mut self, code: &str) {
        self.reviewed = Some(code.to_owned());
    }

    pub fn open(&mut self, cx: &mut Context) {
        cx.archive.offer_waiting(&mut cx.store);
        cx.archive.ask_quietly_to_persist();
        // It is read anew each time, as another tab may have finished games.
        cx.archive.read(Scope::All);
    }

    pub fn update(&mut self, intent: RecordIntent, cx: &mut Context) {
        match intent {
            RecordIntent::ShowRules(rules) => self.rules = Some(rules),
            RecordIntent::ShowPage(page) => self.turn_to(page),
            RecordIntent::Export => self.export(cx),
            RecordIntent::CopyAsText => {
                if let Some(text) = self.backup(cx) {
                    cx.request(Effect::Copy(text));
                }
            }
            RecordIntent::AskToPersist => cx.request(Effect::AskToPersist),
            RecordIntent::Import(ChosenFile::Read(bytes)) => self.start_import(&bytes, cx),
            RecordIntent::Import(ChosenFile::Unreadable) => {
                cx.tell(Notice::warning(cx.words.file_unreadable()))
            }
            RecordIntent::Import(ChosenFile::TooLarge) => import::refuse(Refusal::TooLarge, cx),
        }
    }

    pub fn start_import(&mut self, bytes: &[u8], cx: &mut Context) {
        if self.is_importing() {
            return cx.tell(Notice::warning(cx.words.import_under_way()));
        }
        match backup::read(bytes) {
            Ok(backup) => {
                cx.notices.clear();
                besides_games::take_in(&backup, cx);
                self.import = Import::start(backup.games, cx);
            }
            Err(refusal) => import::refuse(refusal, cx),
        }
    }

    /// Nothing was written if the archive failed.
    pub fn continue_import(&mut self, written: Option<&Written>, cx: &mut Context) {
        self.import = self
            .import
            .take()
            .and_then(|import| import.go_on(written, cx));
    }

    pub fn abandon_import(&mut self) {
        self.import = None;
    }

    fn export(&self, cx: &mut Context) {
        let Some(text) = self.backup(cx) else { return };
        let name = format!("battaglia-navale-{}.json", cx.today());
        cx.request(Effect::Download { name, text });
        // A browser inside another app may drop a download, and the page is never told.
        let copy = Button::plain(cx.words.copy_as_text(), RecordIntent::CopyAsText);
        cx.tell(Notice::passing(cx.words.no_file_saved()).with(copy));
    }

    /// Nothing if a part of the record could be missing from it.
    fn backup(&self, cx: &Context) -> Option<String> {
        let is_whole = cx.archive.reading(Scope::All) == Reading::Done && !self.is_importing();
        is_whole.then(|| {
            backup::write(&Backup {
                games: cx.archive.entries().to_vec(),
                ..besides_games::gather(cx)
            })
        })
    }
}
