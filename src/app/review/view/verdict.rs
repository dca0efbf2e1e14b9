//! The head of a review: how the game ended, and who played it.

use crate::app::context::Context;
use crate::app::formats::mode::Mode;
use crate::app::house_rules;
use crate::app::player::{Emblem, Flag, Player};
use crate::app::review::state::Review;
use crate::i18n::Words;
use battaglia_navale::game::{Challenge, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Of the side whose shots are on show.
    pub emblem: Emblem,
    pub title: String,
    pub skill_and_luck: Option<String>,
}

impl Review {
    pub(super) fn verdict(&self, cx: &Context) -> Verdict {
        let words = cx.words;
        let shots = words.count_of_shots(self.frames().len() as u32);
        let title = format!("{} · {shots}", self.outcome(words));
        Verdict {
            emblem: self.player(self.side, words).emblem,
            title: house_rules::noted_in(title, self.rules(), words),
            skill_and_luck: self.shootings[self.side].in_a_sentence(&cx.counts, words),
        }
    }

    pub(super) fn player(&self, side: Side, words: Words) -> Player {
        match (side, self.replay.mode.level()) {
            (Side::Away, Some(level)) => Player::computer(level),
            (Side::Away, None) => Player::person(self.persons_name(side, words), Flag::FRIENDS),
            (Side::Home, _) => Player::person(self.persons_name(side, words), Flag::OWN),
        }
    }

    pub(super) fn name(&self, side: Side, words: Words) -> String {
        words.name(&self.player(side, words).name)
    }

    fn persons_name(&self, side: Side, words: Words) -> String {
        if self.replay.mode == Mode::TwoHere {
            // A link carries no names.
            let names = self.entry.as_ref().map(|entry| entry.names.clone());
            return names.unwrap_or_default().of(side, words);
        }
        let name = match side {
            Side::Home if self.entry.is_some() => words.you(),
            Side::Home => words.player(),
            Side::Away => words.opponent(),
        };
        name.into()
    }

    /// How it went for the side on show. A challenge is a score, and neither won nor lost.
    fn outcome(&self, words: Words) -> String {
        let challenge = self.replay.mode.date().and_then(Challenge::of);
        let result = match challenge {
            Some(challenge) => words.challenge(challenge.number),
            None if self.replay.winner() == Some(self.side) => words.a_victory().into(),
            None => words.defeat().into(),
        };
        if self.side == Side::Home && self.replay.mode != Mode::TwoHere {
            result
        } else {
            format!("{} · {result}", self.name(self.side, words))
        }
    }
}
