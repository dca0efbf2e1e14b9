//! Who plays a match, and on what terms. All of it goes into the name that every proof binds.

use crate::room::identity::{Digest, Key, digest, short_name};
use crate::room::invitation::Invitation;
use crate::room::terms::Terms;
use battaglia_navale::game::{BySide, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Home asked for the match, and Away had offered it.
    pub players: BySide<Key>,
    /// Each player draws their own, so that no match is forced on anyone or played twice.
    pub tickets: BySide<u64>,
    pub terms: Terms,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Friendly,
    /// It counts in the tournament of this id.
    Tournament(u64),
    /// It was begun under the first protocol, whose hashes it keeps to its end.
    Release1,
}

impl Header {
    pub fn side_of(&self, key: Key) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.players[side] == key)
    }

    pub fn rival_of(&self, key: Key) -> Option<Key> {
        Some(self.players[self.side_of(key)?.other()])
    }

    pub fn id_in(&self, invitation: &Invitation) -> MatchId {
        self.id(&self.name(invitation))
    }

    pub(super) fn name(&self, invitation: &Invitation) -> Digest {
        match self.occasion {
            Occasion::Release1 => digest("match", &(invitation, self.tickets.away, self.players)),
            _ => digest("match 2", &(invitation, self)),
        }
    }

    pub(super) fn id(&self, name: &Digest) -> MatchId {
        match self.occasion {
            // The record and the draft of a fleet already know it by its ticket.
            Occasion::Release1 => MatchId(self.tickets.away),
            _ => MatchId(short_name(name)),
        }
    }
}
