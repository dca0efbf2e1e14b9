//! What is shown where turns are salvos: the button that fires, and the status line.

use super::status::Status;
use crate::app::player::Player;
use crate::app::table::phase::{Phase, Turn};
use crate::app::table::salvo::Choice;
use crate::app::table::state::{Table, Viewer};
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Impact, Reply, Vessel, Volley};

/// The button that fires a salvo. It stays through the other side's turn, and so keeps the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub chosen: usize,
    pub size: usize,
    pub is_ready: bool,
}

/// What a salvo did.
struct Toll {
    hits: usize,
    sunk: Vec<Vessel>,
}

impl Table {
    pub(super) fn trigger(&self) -> Option<Trigger> {
        let is_shown =
            self.fires_salvos() && self.turn().is_some() && self.viewer != Viewer::Watcher;
        is_shown.then(|| Trigger {
            chosen: self.salvo.squares().len(),
            size: self.salvo_size(),
            is_ready: self.phase == Phase::Playing(Turn::Aiming) && self.shots_to_choose() == 0,
        })
    }

    /// `status` tells of the last salvo, which a screen reader is not told again at each choice.
    pub(super) fn while_choosing(&self, status: Status, words: Words) -> Status {
        let left = self.shots_to_choose();
        let hint = match self.salvo.last_choice() {
            Some(Choice::OneTooMany) => words.salvo_is_full().into(),
            Some(Choice::TooFew) => words.choose_more_first(left),
            _ if left == 0 => words.press_fire().into(),
            _ if self.salvo.squares().is_empty() => words.choose_squares(left),
            _ => words.choose_more(left),
        };
        let news = match self.salvo.last_choice() {
            None => status.news.clone(),
            Some(Choice::Added(square)) => words.square_added(square),
            Some(Choice::Removed(square)) => words.square_removed(square),
            Some(Choice::OneTooMany | Choice::TooFew) => String::new(),
        };
        Status {
            hint,
            news,
            ..status
        }
    }

    pub(super) fn after_salvo(
        &self,
        salvo: &Volley,
        players: &BySide<Player>,
        words: Words,
    ) -> Status {
        let answers = every_answer(&salvo.impacts, words);
        let news = if self.is_mine(salvo.by) {
            words.your_salvo(&answers)
        } else {
            words.salvo_of(&players[salvo.by].name, &answers)
        };
        let toll = Toll::of(&salvo.impacts);
        let next = self.game.turn();
        let whose_turn = words.turn_of(&players[next].name);
        let is_handed_over =
            self.viewer == Viewer::Both && self.phase != Phase::Playing(Turn::HandingOver);
        let status = if self.is_mine(salvo.by) {
            Status::idle(toll.dealt(words), words.takes_aim(&players[next].name))
        } else if self.is_mine(next) && toll.hits > 0 {
            Status::idle(toll.suffered(words), words.your_turn()).alarming()
        } else if self.is_mine(next) {
            Status::idle(words.your_turn(), toll.dealt(words))
        } else if is_handed_over {
            Status::idle(whose_turn, toll.dealt(words))
        } else {
            Status::idle(toll.dealt(words), whose_turn)
        };
        Status { news, ..status }
    }
}

impl Toll {
    fn of(impacts: &[Impact]) -> Toll {
        let wreck = |impact: &Impact| match impact.reply {
            Reply::Sunk(wreck) => Some(wreck.vessel()),
            Reply::Miss | Reply::Hit => None,
        };
        Toll {
            hits: impacts.iter().filter(|shot| shot.reply.is_hit()).count(),
            sunk: impacts.iter().filter_map(wreck).collect(),
        }
    }

    fn dealt(&self, words: Words) -> String {
        match *self.sunk.as_slice() {
            [] if self.hits == 0 => words.all_missed().into(),
            [] => words.salvo_hits(self.hits),
            [vessel] => words.exclaimed(&words.ship_sunk(vessel)),
            _ => words.salvo_sinks(self.sunk.len()),
        }
    }

    fn suffered(&self, words: Words) -> String {
        match *self.sunk.as_slice() {
            [] => words.hits_taken(self.hits),
            [vessel] => words.ship_lost(vessel),
            _ => words.ships_lost(self.sunk.len()),
        }
    }
}

fn every_answer(impacts: &[Impact], words: Words) -> String {
    let answer = |shot: &Impact| words.answer_at(&words.answer(shot.reply), shot.square);
    let answers: Vec<String> = impacts.iter().map(answer).collect();
    words.list(&answers.iter().map(String::as_str).collect::<Vec<_>>())
}
