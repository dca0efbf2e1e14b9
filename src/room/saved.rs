//! All that a browser needs to come back to its place.

use super::duel::Matches;
use super::identity::Identity;
use super::invitation::Invitation;
use super::lobby::Lobby;
use battaglia_navale::game::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub(super) invitation: Invitation,
    pub(super) identity: Identity,
    pub(super) lobby: Lobby,
    pub(super) matches: Matches,
}

impl Saved {
    /// A new room, with this browser as its opener.
    pub fn opener(dice: &mut Dice) -> Saved {
        let identity = Identity::from(dice.bytes());
        Saved::empty(Invitation::new(dice.bytes(), identity.key()), identity)
    }

    pub fn guest(invitation: Invitation, dice: &mut Dice) -> Saved {
        Saved::empty(invitation, dice.bytes().into())
    }

    pub(super) fn empty(invitation: Invitation, identity: Identity) -> Saved {
        Saved {
            invitation,
            identity,
            lobby: Lobby::default(),
            matches: Matches::default(),
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn is_opener(&self) -> bool {
        self.invitation.is_opener(self.identity.key())
    }

    /// Whether this browser holds a seat in a match that has not ended.
    pub fn is_playing(&self) -> bool {
        self.matches.is_playing()
    }

    /// Whether it has a pairing to play, in a tournament that it has not left.
    pub fn is_in_tournament(&self) -> bool {
        let me = self.identity.key();
        self.lobby.tournaments.current().is_some_and(|held| {
            let mut open = held
                .pairings()
                .iter()
                .filter(|pairing| pairing.decision.is_none());
            !held.has_withdrawn(me) && open.any(|pairing| pairing.players.contains(&me))
        })
    }
}
