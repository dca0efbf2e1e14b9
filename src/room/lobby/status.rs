//! What a person tells those they are linked to, for as long as the link lasts.

use super::tournament::Charter;
use crate::room::duel::{Duel, Header, MatchId, Occasion};
use crate::room::identity::Key;
use crate::room::statement::Signed;
use crate::room::terms::Terms;
use battaglia_navale::game::BySide;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub offer: Option<Offer>,
    /// The match that they ask for, of someone who offers it.
    pub ask: Option<Header>,
    /// Their latest match.
    pub seating: Option<Seating>,
    pub watching: Option<MatchId>,
    pub tournament: Option<Allegiance>,
    /// Those who are away and whose places they keep, for a newcomer could not know.
    pub awaited: Vec<Key>,
}

impl Status {
    /// The match that they are playing.
    pub fn running(&self) -> Option<&Seating> {
        self.seating.as_ref().filter(|seating| !seating.is_over)
    }

    pub fn has_seat_in(&self, id: MatchId) -> bool {
        self.seating.is_some_and(|seating| seating.id == id)
    }

    pub fn tournament_id(&self) -> Option<u64> {
        Some(self.tournament.as_ref()?.charter.id())
    }
}

/// Being ready to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// It changes with the rest, so whoever asks for a ticket gets the terms that they saw.
    pub ticket: u64,
    pub terms: Terms,
    pub occasion: Occasion,
    /// The one person who may take it up, for a rematch or a tournament's pairing.
    pub against: Option<Key>,
}

impl Offer {
    pub fn is_rematch(&self) -> bool {
        self.against.is_some() && self.occasion == Occasion::Friendly
    }

    pub fn is_open_to(&self, key: Key) -> bool {
        self.against.is_none_or(|only| only == key)
    }
}

/// A match as one of its players reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub id: MatchId,
    pub header: Header,
    pub is_over: bool,
    /// How many ships each side has sunk.
    pub sunk: BySide<u8>,
}

impl Seating {
    pub fn of(duel: &Duel) -> Seating {
        let sunk_by = |side| {
            duel.game()
                .map_or(0, |game| game.chart(side).wrecks().count())
        };
        Seating {
            id: duel.id(),
            header: duel.header(),
            is_over: duel.outcome().is_some(),
            sunk: BySide::from_fn(|side| sunk_by(side) as u8),
        }
    }
}

/// The tournament that someone takes to be the room's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allegiance {
    pub charter: Signed<Charter>,
    /// Whether it is no longer new, and there are people to go on with it.
    pub is_under_way: bool,
}
