//! The record as a whole: its games, how safe they are, and the ways to carry them elsewhere.

use super::games::GamesView;
use crate::app::context::Context;
use crate::app::effect::Scope;
use crate::app::intent::Intent;
use crate::app::record::besides_games;
use crate::app::record::intent::RecordIntent;
use crate::app::record::state::Record;
use crate::app::sheet::{Question, Sheet};
use crate::app::store::{Persistence, Reading};
use crate::app::widgets::{ArchiveGap, Button, Progress, QuestionView, Tile};
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum RecordView {
    Importing(Progress),
    Unread {
        gap: ArchiveGap,
        erase: Option<Button>,
    },
    Read {
        /// Nothing before the first game.
        games: Option<Box<GamesView>>,
        data: Box<DataView>,
        erase: Button,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct DataView {
    /// That the browser has promised to keep it.
    pub assurance: Option<&'static str>,
    pub warning: Option<&'static str>,
    pub ask_to_keep: Option<Button>,
    pub note: Option<&'static str>,
    pub export: Button,
    pub as_text: Vec<Button>,
}

impl Record {
    /// `streaks` are those of the daily challenge.
    pub fn view(&self, streaks: Vec<Tile>, cx: &Context) -> RecordView {
        if let Some(import) = &self.import {
            return RecordView::Importing(import.progress(cx.words));
        }
        let erase = Button::danger(cx.words.erase(), Intent::ask(Question::Erase));
        if let Some(gap) = cx.archive_gap(Scope::All) {
            let is_awaited = cx.archive.reading(Scope::All) == Reading::Awaited;
            return RecordView::Unread {
                gap,
                erase: (!is_awaited).then_some(erase),
            };
        }
        let has_games = !cx.archive.entries().is_empty();
        RecordView::Read {
            games: has_games.then(|| GamesView::new(self, streaks, cx).into()),
            data: data(cx).into(),
            erase,
        }
    }
}

/// `cost_of_leaving` says what becomes of a match under way, as erasing leaves its room.
pub fn erase_question(cost_of_leaving: Option<&str>, words: Words) -> QuestionView {
    let agree = Button::primary(words.erase(), Intent::Agree(Question::Erase));
    QuestionView {
        warning: cost_of_leaving.map(|cost| format!("{} {cost}", words.erasing_leaves())),
        ..QuestionView::new(words.ask_erase(), words.erase_explained(), agree, words)
    }
}

fn data(cx: &Context) -> DataView {
    let words = cx.words;
    let has_games = !cx.archive.entries().is_empty();
    let has_anything = has_games || besides_games::has_any(cx);
    let persistence = cx.archive.persistence();
    let warning = match persistence {
        Persistence::Refused if has_games => Some(words.data_may_be_cleared()),
        Persistence::Unasked if has_games => Some(words.data_can_be_kept()),
        _ => None,
    };
    let may_ask = has_games && persistence == Persistence::Unasked;
    DataView {
        assurance: (persistence == Persistence::Granted).then(|| words.data_is_kept()),
        warning,
        ask_to_keep: may_ask
            .then(|| Button::plain(words.ask_to_keep(), RecordIntent::AskToPersist)),
        note: cx.device.installed.then(|| words.installed_apart()),
        export: Button::plain(words.export(), RecordIntent::Export).only_if(has_anything),
        as_text: vec![
            Button::plain(words.copy_as_text(), RecordIntent::CopyAsText).only_if(has_anything),
            Button::plain(words.paste(), Intent::Open(Sheet::Paste)),
        ],
    }
}
