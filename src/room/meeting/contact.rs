//! The other pages on the server, and the links that lead to them.

use super::signal::Version;
use crate::room::allowance::Allowance;
use crate::room::identity::Key;
use crate::room::io::{LinkId, PeerId};

const FIRST_RECALL_MS: u64 = 2_000;
const LONGEST_RECALL_MS: u64 = 20_000;
const NO_ROUTE_MS: u64 = 11_000;
const HANDSHAKE_MS: u64 = 25_000;
/// A page that joins afresh is a new contact, and its trouble must not flicker meanwhile.
const TROUBLE_LINGERS_MS: u64 = 5_000;

/// Why there is no link to a page that is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoRoute(Key),
    OtherVersion(Version),
}

/// One other connection to the server.
pub struct Contact {
    pub peer: PeerId,
    /// Known from its first signal.
    pub key: Option<Key>,
    pub trouble: Option<Trouble>,
    /// Whether its last word was that the room is full.
    pub has_refused: bool,
    pub signals: Allowance,
    pub new_links: Allowance,
    call_in_ms: u64,
    recall_ms: u64,
}

impl Contact {
    pub fn new(peer: PeerId) -> Contact {
        Contact {
            peer,
            key: None,
            trouble: None,
            has_refused: false,
            signals: Allowance::new(100, 100),
            new_links: Allowance::new(2_000, 4),
            call_in_ms: FIRST_RECALL_MS,
            recall_ms: FIRST_RECALL_MS,
        }
    }

    pub fn pass(&mut self, elapsed_ms: u64) {
        self.signals.refill(elapsed_ms);
        self.new_links.refill(elapsed_ms);
    }

    /// Counts down to the next call, while there is no link. Each wait is longer than the last.
    pub fn is_due_a_call(&mut self, elapsed_ms: u64) -> bool {
        self.call_in_ms = self.call_in_ms.saturating_sub(elapsed_ms);
        let is_due = self.call_in_ms == 0;
        if is_due {
            self.call_in_ms = self.recall_ms;
            self.recall_ms = (self.recall_ms * 2).min(LONGEST_RECALL_MS);
        }
        is_due
    }

    /// Should this link be lost, the contact is called at once.
    pub fn note_linked(&mut self) {
        self.trouble = None;
        self.has_refused = false;
        self.call_in_ms = 0;
        self.recall_ms = FIRST_RECALL_MS;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// This end has knocked, and has had no offer yet.
    Knocked,
    /// This end has offered, and has had no answer yet.
    Offered,
    /// Both ends look for a route.
    Negotiating,
    Open,
}

/// One WebRTC connection.
pub struct Link {
    pub id: LinkId,
    pub key: Key,
    /// Where its negotiation goes.
    pub peer: PeerId,
    pub stage: Stage,
    pub is_relayed: Option<bool>,
    pub age_ms: u64,
}

impl Link {
    pub fn is_open(&self) -> bool {
        self.stage == Stage::Open
    }

    pub fn has_found_no_route(&self) -> bool {
        self.stage == Stage::Negotiating && self.age_ms > NO_ROUTE_MS
    }

    pub fn has_failed(&self) -> bool {
        match self.stage {
            Stage::Knocked | Stage::Offered => self.age_ms > NO_ROUTE_MS,
            Stage::Negotiating => self.age_ms > HANDSHAKE_MS,
            Stage::Open => false,
        }
    }
}

/// The troubles that some contact has, or had a moment ago.
#[derive(Default)]
pub struct Troubles(Vec<Lingering>);

struct Lingering {
    trouble: Trouble,
    unseen_ms: u64,
}

impl Troubles {
    pub fn all(&self) -> impl Iterator<Item = Trouble> {
        self.0.iter().map(|lingering| lingering.trouble)
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        self.all().any(|held| held == trouble)
    }

    /// Returns whether it is a new one.
    pub fn note(&mut self, trouble: Trouble) -> bool {
        let is_new = !self.has(trouble);
        self.end(trouble);
        self.0.push(Lingering {
            trouble,
            unseen_ms: 0,
        });
        is_new
    }

    pub fn end(&mut self, trouble: Trouble) {
        self.0.retain(|lingering| lingering.trouble != trouble);
    }

    pub fn pass(&mut self, elapsed_ms: u64, contacts: &[Contact]) {
        self.0.retain_mut(|Lingering { trouble, unseen_ms }| {
            let mut contacts = contacts.iter();
            let is_seen = contacts.any(|contact| contact.trouble == Some(*trouble));
            *unseen_ms = if is_seen { 0 } else { *unseen_ms + elapsed_ms };
            *unseen_ms <= TROUBLE_LINGERS_MS
        });
    }
}
