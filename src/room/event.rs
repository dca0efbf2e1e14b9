//! The signed events that a match is made of.

use super::commitment::{Commitments, Salt, Secret};
use super::identity::{Digest, Key, Signature, digest};
use battaglia_navale::game::{Answer, Side, Square};
use serde::{Deserialize, Serialize};

/// Who plays a match. The ticket is chosen by the guest on pressing Ready, so no match is forced on anyone or
/// played twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub ticket: u64,
    pub players: [Key; 2],
}

/// What two players carry from one match to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub wins: [u32; 2],
    /// Who starts next. The coin decides when nobody is due.
    pub due: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Commit(Box<Commitments>, Rivalry),
    Toss(Salt),
    Fire(Square),
    Answer {
        answer: Answer,
        square_salt: Salt,
        ship_salt: Option<Salt>,
    },
    Open(Secret),
    Resign(Secret),
    /// Takes no number, so that it is safe to sign without first hearing from the other player.
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub by: Side,
    /// How many events the author made before this one.
    pub number: u16,
    /// How many of the other player's the author had seen. Nobody can make an event look early by hiding those.
    pub after: u16,
    pub action: Move,
}

impl Event {
    pub fn digest(&self, duel: &Digest) -> Digest {
        digest("event", &(duel, self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed {
    pub event: Event,
    pub signature: Signature,
}

/// How much of a match someone holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub ticket: u64,
    pub events: [u16; 2],
    pub gave_up: [bool; 2],
    pub two_faced: bool,
}

impl Progress {
    pub fn covers(&self, other: &Progress) -> bool {
        self.ticket == other.ticket && self.joined(other) == *self
    }

    /// All that either holds of this match.
    pub fn joined(&self, other: &Progress) -> Progress {
        Progress {
            ticket: self.ticket,
            events: [0, 1].map(|side| self.events[side].max(other.events[side])),
            gave_up: [0, 1].map(|side| self.gave_up[side] || other.gave_up[side]),
            two_faced: self.two_faced || other.two_faced,
        }
    }
}
