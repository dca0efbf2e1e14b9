//! The line above the boards: what just happened, and what to do next.

use crate::app::player::Player;
use crate::app::table::aim::Aim;
use crate::app::table::phase::{Phase, Turn};
use crate::app::table::placing::Placing;
use crate::app::table::state::{LastShot, Table, Viewer};
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Reply, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub headline: String,
    pub hint: String,
    /// Whether it is up to the player.
    pub active: bool,
    /// The last shot in full, which a screen reader says first.
    pub news: String,
    pub urgency: Urgency,
}

/// How the headline is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    /// One of the player's ships is hit, or cannot go where it was put.
    Alarm,
}

impl Status {
    pub fn active(headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            active: true,
            ..Status::idle(headline, hint)
        }
    }

    pub fn idle(headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            headline: headline.into(),
            hint: hint.into(),
            active: false,
            news: String::new(),
            urgency: Urgency::Calm,
        }
    }

    /// The same news, under other words.
    pub fn reworded(self, headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            headline: headline.into(),
            hint: hint.into(),
            ..self
        }
    }

    fn alarming(self) -> Status {
        Status {
            urgency: Urgency::Alarm,
            ..self
        }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Status {
        Status {
            hint: hint.into(),
            ..self
        }
    }
}

impl Table {
    /// What any table would say. A mode may have something better.
    pub fn status(&self, players: &BySide<Player>, words: Words) -> Status {
        match self.phase {
            Phase::Placing(_, ref placing) => placing_status(placing, words),
            Phase::Playing(Turn::Launched(square)) => {
                Status::idle(words.fire(), words.awaiting_answer(square))
            }
            Phase::Playing(Turn::Aiming) => {
                let status = Status {
                    active: true,
                    ..self.status_of_play(players, words)
                };
                // Aiming does not say the last shot again, unless the aim was taken before it.
                let hint = match self.aim {
                    Aim::Nowhere => return status,
                    Aim::Early(square) => return status.with_hint(words.tap_again(square)),
                    Aim::At(square) => words.tap_again(square),
                    Aim::HeldBack(square) => words.pause_then_tap(square),
                    Aim::Repeated(square) => words.already_fired(square),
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

    fn is_mine(&self, side: Side) -> bool {
        self.viewer == Viewer::Player(side)
    }

    fn status_of_play(&self, players: &BySide<Player>, words: Words) -> Status {
        let Some(shot) = self.last_shot() else {
            return self.opening_status(players, words);
        };
        let answer = words.answer(shot.impact.reply);
        let news = if self.is_mine(shot.by) {
            words.you_fired(shot.impact.square, &answer)
        } else {
            words.they_fired(&players[shot.by].name, shot.impact.square, &answer)
        };
        let status = match self.game.winner() {
            Some(winner) if self.is_over() => self.closing_status(winner, players, words),
            _ if self.viewer == Viewer::Both => self.status_for_both(shot, players, words),
            _ => self.status_after(shot, players, words),
        };
        Status { news, ..status }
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

    fn status_after(
        &self,
        LastShot { by, impact }: LastShot,
        players: &BySide<Player>,
        words: Words,
    ) -> Status {
        let next = self.game.turn();
        let answer = words.answer(impact.reply);
        if self.is_mine(by) {
            return match impact.reply {
                Reply::Miss if next == by => Status::idle(answer, words.fire_again()),
                Reply::Miss => Status::idle(answer, words.takes_aim(&players[next].name)),
                Reply::Hit | Reply::Sunk(_) => {
                    Status::idle(words.exclaimed(&answer), words.fire_again())
                }
            };
        }
        let shooter = &players[by].name;
        let again = || words.fires_again(shooter);
        match (impact.reply, self.own_ship_at(impact)) {
            (Reply::Miss, _) if self.is_mine(next) => {
                Status::idle(words.your_turn(), words.missed_at(shooter, impact.square))
            }
            (Reply::Miss, _) => Status::idle(
                words.missed_at(shooter, impact.square),
                words.turn_of(&players[next].name),
            ),
            (Reply::Hit, Some(own)) => {
                Status::idle(words.ship_hit(own.vessel(), impact.square), again()).alarming()
            }
            (Reply::Sunk(_), Some(own)) => {
                Status::idle(words.ship_lost(own.vessel()), again()).alarming()
            }
            (Reply::Hit, None) => Status::idle(words.answer_at(&answer, impact.square), again()),
            (Reply::Sunk(_), None) => Status::idle(answer, again()),
        }
    }

    /// Two people at one screen are told whose turn it is before anything else.
    fn status_for_both(
        &self,
        LastShot { by, impact }: LastShot,
        players: &BySide<Player>,
        words: Words,
    ) -> Status {
        let whose_turn = words.turn_of(&players[self.game.turn()].name);
        let answer = words.answer(impact.reply);
        match impact.reply {
            Reply::Miss if self.phase == Phase::Playing(Turn::HandingOver) => {
                Status::idle(answer, whose_turn)
            }
            Reply::Miss => Status::idle(
                whose_turn,
                words.missed_at(&players[by].name, impact.square),
            ),
            Reply::Hit | Reply::Sunk(_) => Status::idle(whose_turn, words.exclaimed(&answer)),
        }
    }
}

fn placing_status(placing: &Placing, words: Words) -> Status {
    match (placing.picked(), placing.obstacle()) {
        (None, _) => Status::active(words.your_fleet(), words.pick_a_ship()),
        (Some(_), Some(obstacle)) => {
            Status::active(words.no_room(), words.would_overlap(obstacle)).alarming()
        }
        (Some(vessel), None) => Status {
            news: words.lies_at(placing.now().layout.berth(vessel)),
            ..Status::active(words.ship(vessel), words.tap_to_place())
        },
    }
}
