//! What a tournament's players sign. Each can speak only of their own pairings.

use crate::room::duel::{Occasion, Outcome, Transcript};
use crate::room::identity::Key;
use crate::room::invitation::Invitation;
use crate::room::statement::{Signed, Statement};
use crate::room::terms::Terms;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub tournament: u64,
    pub entry: Entry,
}

impl Statement for Record {
    const PURPOSE: &'static str = "record";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// The loser's page signs it by itself. It is all that an honest result needs.
    Concession {
        to: Key,
    },
    /// The whole match, for a winner whose opponent cheated or does not concede.
    Proof(Box<Transcript>),
    /// A walkover, against someone who has gone. The higher number stands, and equal ones cancel.
    Claim {
        against: Key,
        number: u8,
    },
    Withdrawal,
}

/// What a record has been found to show of its author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Lost { to: Key },
    Won { against: Key },
    WasCheated { by: Key },
    Claims { against: Key, number: u8 },
    Withdrew,
}

impl Fact {
    pub fn opponent(self) -> Option<Key> {
        match self {
            Fact::Lost { to: key }
            | Fact::Won { against: key }
            | Fact::WasCheated { by: key }
            | Fact::Claims { against: key, .. } => Some(key),
            Fact::Withdrew => None,
        }
    }

    /// Whether it leaves `other`, by the same author, nothing to add.
    pub fn covers(self, other: Fact) -> bool {
        match (self, other) {
            (Fact::Claims { number: held, .. }, Fact::Claims { number, .. }) => {
                self.opponent() == other.opponent() && held >= number
            }
            _ => self == other,
        }
    }
}

impl Record {
    pub fn events(&self) -> usize {
        match &self.entry {
            Entry::Proof(transcript) => transcript.events.len(),
            _ => 0,
        }
    }
}

/// Nothing for a proof that shows no win of its author's, in this tournament and on its terms.
pub fn fact_in(record: &Signed<Record>, terms: Terms, invitation: &Invitation) -> Option<Fact> {
    let transcript = match &record.body.entry {
        &Entry::Concession { to } => return Some(Fact::Lost { to }),
        &Entry::Claim { against, number } => return Some(Fact::Claims { against, number }),
        Entry::Withdrawal => return Some(Fact::Withdrew),
        Entry::Proof(transcript) => transcript,
    };
    let header = transcript.header;
    let occasion = Occasion::Tournament(record.body.tournament);
    if header.occasion != occasion || header.terms != terms {
        return None;
    }
    let side = header.side_of(record.author)?;
    let opponent = header.players[side.other()];
    match transcript.judge(invitation)? {
        Outcome::Verified { winner, .. } if winner == side => Some(Fact::Won { against: opponent }),
        Outcome::Cheated { by, .. } if by != side => Some(Fact::WasCheated { by: opponent }),
        _ => None,
    }
}
