//! The signed events that a match is made of.

use super::commitment::{Commitments, Salt, Secret};
use super::header::MatchId;
use crate::codes::fleet::{berth_of, byte_of};
use crate::room::identity::Signature;
use battaglia_navale::game::{BySide, Impact, Reply, Rules, Side, Square};
use serde::{Deserialize, Serialize};

/// No list in an event has more items than a grid has squares.
const LONGEST_LIST: usize = 100;

/// What two players carry from one match to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub wins: BySide<u32>,
    /// Who starts next. The coin decides when nobody is due.
    pub due: Option<Side>,
}

impl Rivalry {
    /// With `side` as Home. Doing it twice gives the first again.
    pub fn seen_from(self, side: Side) -> Rivalry {
        match side {
            Side::Home => self,
            Side::Away => Rivalry {
                wins: BySide::from_fn(|side| self.wins[side.other()]),
                due: self.due.map(Side::other),
            },
        }
    }
}

/// A reply as it travels. It may name a ship or a place that the rules do not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Miss,
    Hit,
    Sunk { vessel: u8, code: u8 },
}

impl Answer {
    pub fn reply(self, rules: Rules) -> Option<Reply> {
        Some(match self {
            Answer::Miss => Reply::Miss,
            Answer::Hit => Reply::Hit,
            Answer::Sunk { vessel, code } => {
                let vessel = rules.vessels().nth(vessel.into())?;
                Reply::Sunk(berth_of(rules, vessel, code)?)
            }
        })
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        match reply {
            Reply::Miss => Answer::Miss,
            Reply::Hit => Answer::Hit,
            Reply::Sunk(wreck) => Answer::Sunk {
                vessel: wreck.vessel().index() as u8,
                code: byte_of(wreck),
            },
        }
    }
}

/// An answer, with the salts that open its commitments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvedAnswer {
    pub answer: Answer,
    pub square_salt: Salt,
    pub ship_salt: Option<Salt>,
}

impl ProvedAnswer {
    pub fn of(impact: Impact, secret: &Secret) -> ProvedAnswer {
        let answer = Answer::from(impact.reply);
        ProvedAnswer {
            answer,
            square_salt: secret.square_salt(impact.square),
            ship_salt: match answer {
                Answer::Sunk { vessel, .. } => Some(secret.ship_salt(vessel)),
                Answer::Miss | Answer::Hit => None,
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Commit(Box<Commitments>, Rivalry),
    Toss(Salt),
    /// A shot is a volley of one.
    Fire(Vec<Square>),
    Answer(Vec<ProvedAnswer>),
    Open(Secret),
    Resign(Secret),
    /// Takes no number, so that it is safe to sign without first hearing from the other player.
    CallOff,
}

impl Move {
    /// Whether it is small enough to be kept, be it only as the proof of a cheat.
    pub fn is_bounded(&self) -> bool {
        let longest_list = match self {
            Move::Commit(commitments, _) => commitments.squares.len().max(commitments.ships.len()),
            Move::Fire(squares) => squares.len(),
            Move::Answer(answers) => answers.len(),
            Move::Open(secret) | Move::Resign(secret) => secret.ships.0.len(),
            Move::Toss(_) | Move::CallOff => 0,
        };
        longest_list <= LONGEST_LIST
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub by: Side,
    /// How many events the author made before this one.
    pub number: u16,
    /// How many of the other player's the author had seen. Nobody can make an event look early by
    /// hiding those.
    pub after: u16,
    pub action: Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedEvent {
    pub event: Event,
    pub signature: Signature,
}

/// How much of a match someone holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub id: MatchId,
    pub events: BySide<u16>,
    pub called_off: BySide<bool>,
    pub two_faced: bool,
}

impl Progress {
    pub fn none_of(id: MatchId) -> Progress {
        Progress {
            id,
            ..Progress::default()
        }
    }

    pub fn covers(&self, other: &Progress) -> bool {
        self.id == other.id && self.joined(other) == *self
    }

    /// All that either holds of this match.
    pub fn joined(&self, other: &Progress) -> Progress {
        Progress {
            id: self.id,
            events: BySide::from_fn(|side| self.events[side].max(other.events[side])),
            called_off: BySide::from_fn(|side| self.called_off[side] || other.called_off[side]),
            two_faced: self.two_faced || other.two_faced,
        }
    }

    /// Notes that its holder has `event`, and so all of that author's before it.
    pub fn include(&mut self, event: &Event) {
        if event.action == Move::CallOff {
            self.called_off[event.by] = true;
        } else {
            self.events[event.by] = self.events[event.by].max(event.number.saturating_add(1));
        }
    }
}
