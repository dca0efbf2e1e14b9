use super::chat::Chat;
use super::event::Rivalry;
use super::identity::{Identity, Key};
use super::lobby::Lobby;
use super::{Duel, Invitation};
use battaglia_navale::game::Dice;
use serde::{Deserialize, Serialize};

/// All that a browser needs to come back to its place.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub(super) invitation: Invitation,
    pub(super) identity: Identity,
    pub(super) lobby: Lobby,
    pub(super) chat: Chat,
    pub(super) duel: Option<Duel>,
    /// The host's earlier matches whose guest has not yet seen how they ended.
    pub(super) unsettled: Vec<Duel>,
    pub(super) rivalries: Vec<(Key, Rivalry)>,
    pub(super) ready: bool,
    pub(super) ticket: u64,
}

impl Saved {
    /// A new room, with this browser as its host.
    pub fn host(dice: &mut Dice) -> Saved {
        let identity = Identity::from(dice.bytes());
        Saved {
            identity: identity.clone(),
            ..Saved::guest(Invitation::new(dice.bytes(), identity.key()), dice)
        }
    }

    pub fn guest(invitation: Invitation, dice: &mut Dice) -> Saved {
        Saved {
            invitation,
            identity: dice.bytes().into(),
            lobby: Lobby::default(),
            chat: Chat::default(),
            duel: None,
            unsettled: Vec::new(),
            rivalries: Vec::new(),
            ready: false,
            ticket: dice.seed(),
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn is_host(&self) -> bool {
        self.invitation.is_host(self.identity.key())
    }

    /// Whether this browser holds a seat in a match that has not ended.
    pub fn is_playing(&self) -> bool {
        self.duel.as_ref().is_some_and(Duel::is_playing)
    }
}
