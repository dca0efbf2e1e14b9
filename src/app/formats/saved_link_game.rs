//! A game by link, as one of its two players stores it.

use super::letter::{Letter, Progress, Role};
use super::played::{Played, shots_of};
use crate::codes::fleet::FleetCode;
use battaglia_navale::game::{Side, Square};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedLinkGame {
    /// The latest, whichever way it went.
    pub letter: Letter,
    pub stage: Stage,
    /// In milliseconds of UTC.
    pub changed_at: u64,
    /// It is off the list, and is kept so that its link gives no second try.
    pub is_put_away: bool,
    /// The player has made the reply or the last letter, and has neither shared nor copied it.
    pub is_unsent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    // The challenger's. An offer stays as it is, and each reply to it is a game of its own.
    Drafting,
    Offered,
    /// With both sides' shots so far, in order.
    Playing(Vec<Square>),
    Played,

    // The friend's.
    Invited,
    Placing(FleetCode),
    Hunting(FleetCode, Vec<Square>),
    Replied,
    /// The last letter has come, and its game has not been seen to the end.
    Watching,
    Watched,
}

impl SavedLinkGame {
    /// The offer's id, and the friend's after a dash if there is one.
    pub fn may_have_id(&self, id: &str) -> bool {
        let offer = self.letter.offer.id.to_string();
        let is_an_id = |text: &str| {
            text.len() == offer.len() && text.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        match id.split_once('-') {
            Some((first, friend)) => first == offer && is_an_id(friend),
            None => id == offer,
        }
    }

    /// The letter was checked as it was read. This checks the stage, and its fleet and shots.
    pub fn is_legal(&self) -> bool {
        let is_under_way = match self.stage {
            Stage::Placing(_) | Stage::Hunting(..) | Stage::Playing(_) => self
                .own_moves()
                .is_some_and(|played| played.game.winner().is_none()),
            _ => true,
        };
        self.stage.goes_with(&self.letter) && is_under_way
    }

    /// The game that the player is in the middle of, with them at Home. Nothing unless it is legal.
    pub fn own_moves(&self) -> Option<Played> {
        let offer = &self.letter.offer;
        match &self.stage {
            Stage::Placing(fleet) => offer.hunted(&fleet.layout(offer.rules())?, &[]),
            Stage::Hunting(fleet, shots) => offer.hunted(&fleet.layout(offer.rules())?, shots),
            Stage::Playing(squares) => {
                let answer = self.letter.answer()?;
                let layouts = offer.unbegun(answer, Role::Challenger).layouts;
                let played = Played::new(layouts, Side::Away, squares)?;
                let is_as_recorded = answer
                    .shots
                    .starts_with(&shots_of(&played.game, Side::Away));
                is_as_recorded.then_some(played)
            }
            _ => None,
        }
    }
}

impl Stage {
    pub fn role(&self) -> Role {
        match self {
            Stage::Drafting | Stage::Offered | Stage::Playing(_) | Stage::Played => {
                Role::Challenger
            }
            _ => Role::Friend,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self, Stage::Played | Stage::Watched)
    }

    pub fn waits_for_other(&self) -> bool {
        matches!(self, Stage::Offered | Stage::Replied)
    }

    /// Whether this copy of a game has gone further than the other.
    pub fn is_ahead_of(&self, other: &Stage) -> bool {
        match self.step().cmp(&other.step()) {
            Ordering::Equal => self.shots().len() > other.shots().len(),
            order => order.is_gt(),
        }
    }

    /// Its place among the stages of its role.
    fn step(&self) -> u8 {
        match self {
            Stage::Drafting | Stage::Invited => 0,
            Stage::Offered | Stage::Placing(_) => 1,
            Stage::Playing(_) | Stage::Hunting(..) => 2,
            Stage::Played | Stage::Replied => 3,
            Stage::Watching => 4,
            Stage::Watched => 5,
        }
    }

    /// Those that are in no letter yet.
    fn shots(&self) -> &[Square] {
        match self {
            Stage::Playing(squares) | Stage::Hunting(_, squares) => squares,
            _ => &[],
        }
    }

    fn goes_with(&self, letter: &Letter) -> bool {
        match letter.progress {
            Progress::Offered { .. } => matches!(
                self,
                Stage::Drafting
                    | Stage::Offered
                    | Stage::Invited
                    | Stage::Placing(_)
                    | Stage::Hunting(..)
            ),
            Progress::Answered(_) => matches!(self, Stage::Playing(_) | Stage::Replied),
            Progress::Ended(..) => matches!(self, Stage::Played | Stage::Watching | Stage::Watched),
        }
    }
}
