//! What the status line says of a game, whatever its mode.

use super::placing;
use super::status::Status;
use crate::app::player::Player;
use crate::app::table::aim::Aim;
use crate::app::table::phase::{Phase, Turn};
use crate::app::table::state::{Table, Viewer};
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Impact, Reply, Side, Square};

impl Table {
    /// What any table would say. A mode may have something better.
    pub fn status(&self, players: &BySide<Player>, words: Words) -> Status {
        match self.phase {
            Phase::Placing(_, ref placing) => placing::status(placing, words),
            Phase::Playing(Turn::Launched(ref squares)) => match **squares {
                [square] => Status::idle(words.fire(), words.awaiting_answer(square)),
                _ => Status::idle(words.fire(), words.awaiting_answers()),
            },
            Phase::Playing(Turn::Aiming) => {
                let status = Status {
                    active: true,
                    ..self.status_of_play(players, words)
                };
                // Aiming does not say the last shot again, unless the aim was taken before it.
                let hint = match self.aim {
                    Aim::Nowhere if self.fires_salvos() => {
                        return self.while_choosing(status, words);
                    }
                    Aim::Nowhere => return status,
                    Aim::Early(square) => return status.with_hint(words.tap_again(square)),
                    Aim::At(square) => words.tap_again(square),
                    Aim::HeldBack(square) => words.pause_then_tap(square),
                    Aim::Repeated(square) => self.why_not(square, words),
                };
                Status::active(status.headline, hint)
            }
            _ => self.status_of_play(players, words),
        }
    }

    /// Who won, in a headline.
    pub fn verdict(&self, winner: Side, players: &BySide<Player>, words: Words) -> String {
        match self.viewer {
            Viewer::Player(side) if side == winner => words.victory().into(),
            Viewer::Player(_) => words.defeat().into(),
            Viewer::Watcher | Viewer::Both => words.wins(&players[winner].name),
        }
    }

    fn why_not(&self, square: Square, words: Words) -> String {
        if self.game.chart(self.side()).marked().contains(square) {
            words.known_water(square)
        } else {
            words.already_fired(square)
        }
    }

    fn status_of_play(&self, players: &BySide<Player>, words: Words) -> Status {
        let Some(volley) = self.last_volley() else {
            return self.opening_status(players, words);
        };
        let status = match *volley.impacts.as_slice() {
            [shot] if !self.fires_salvos() => self.after_shot(volley.by, shot, players, words),
            _ => self.after_salvo(volley, players, words),
        };
        match self.game.winner() {
            Some(winner) if self.is_over() => Status {
                news: status.news,
                ..self.closing_status(winner, players, words)
            },
            _ => status,
        }
    }

    fn opening_status(&self, players: &BySide<Player>, words: Words) -> Status {
        let first = self.game.first();
        match self.viewer {
            _ if self.is_mine(first) => Status::idle(words.your_turn(), words.pick_a_square()),
            Viewer::Both => {
                Status::idle(words.turn_of(&players[first].name), words.pick_a_square())
            }
            _ => Status::idle(words.turn_of(&players[first].name), words.first_shot()),
        }
    }

    fn closing_status(&self, winner: Side, players: &BySide<Player>, words: Words) -> Status {
        let hint = if self.is_mine(winner.other()) {
            words.your_last_ship()
        } else {
            words.last_ship()
        };
        Status::idle(self.verdict(winner, players, words), hint)
    }

    fn after_shot(&self, by: Side, shot: Impact, players: &BySide<Player>, words: Words) -> Status {
        let answer = words.answer(shot.reply);
        let news = if self.is_mine(by) {
            words.you_fired(shot.square, &answer)
        } else {
            words.they_fired(&players[by].name, shot.square, &answer)
        };
        let status = if self.viewer == Viewer::Both {
            self.after_shot_for_both(by, shot, players, words)
        } else if self.is_mine(by) {
            self.after_own_shot(shot, players, words)
        } else {
            self.after_others_shot(by, shot, players, words)
        };
        Status { news, ..status }
    }

    fn after_own_shot(&self, shot: Impact, players: &BySide<Player>, words: Words) -> Status {
        let next = self.game.turn();
        let hint = if self.is_mine(next) {
            words.fire_again().into()
        } else {
            words.takes_aim(&players[next].name)
        };
        Status::idle(headline_of(shot.reply, words), hint)
    }

    fn after_others_shot(
        &self,
        by: Side,
        shot: Impact,
        players: &BySide<Player>,
        words: Words,
    ) -> Status {
        let next = self.game.turn();
        let shooter = &players[by].name;
        let what_follows = if next == by {
            words.fires_again(shooter)
        } else if self.is_mine(next) {
            words.your_turn().into()
        } else {
            words.turn_of(&players[next].name)
        };
        let missed = || words.missed_at(shooter, shot.square);
        match (shot.reply, self.own_ship_at(shot)) {
            (Reply::Miss, _) if self.is_mine(next) => Status::idle(what_follows, missed()),
            (Reply::Miss, _) => Status::idle(missed(), what_follows),
            (Reply::Hit, Some(own)) => {
                Status::idle(words.ship_hit(own.vessel(), shot.square), what_follows).alarming()
            }
            (Reply::Sunk(_), Some(own)) => {
                Status::idle(words.ship_lost(own.vessel()), what_follows).alarming()
            }
            (Reply::Hit | Reply::Sunk(_), None) => Status::idle(blow_of(shot, words), what_follows),
        }
    }

    /// Two people at one screen are told whose turn it is before anything else.
    fn after_shot_for_both(
        &self,
        by: Side,
        shot: Impact,
        players: &BySide<Player>,
        words: Words,
    ) -> Status {
        let next = self.game.turn();
        let whose_turn = words.turn_of(&players[next].name);
        if self.phase == Phase::Playing(Turn::HandingOver) {
            return Status::idle(headline_of(shot.reply, words), whose_turn);
        }
        let hint = match shot.reply {
            Reply::Miss => words.missed_at(&players[by].name, shot.square),
            _ if next == by => headline_of(shot.reply, words),
            _ => blow_of(shot, words),
        };
        Status::idle(whose_turn, hint)
    }
}

fn headline_of(reply: Reply, words: Words) -> String {
    match reply {
        Reply::Miss => words.answer(reply),
        Reply::Hit | Reply::Sunk(_) => words.exclaimed(&words.answer(reply)),
    }
}

/// A wreck shows where it is, and a hit has to say so.
fn blow_of(shot: Impact, words: Words) -> String {
    match shot.reply {
        Reply::Sunk(_) => words.answer(shot.reply),
        Reply::Miss | Reply::Hit => words.answer_at(&words.answer(shot.reply), shot.square),
    }
}
