//! Which of a browser's tabs holds its room.
//!
//! Two tabs signing with one key would look like a cheat, so one holds a lease in storage and the
//! others wait. Locks would be simpler, but a plain-HTTP page has none.

use serde::{Deserialize, Serialize};

const LEASE_MS: u64 = 6_000;
const RENEW_MS: u64 = 2_000;
const NOBODY: u64 = 0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Lease {
    tab: u64,
    /// Grows with each change of hands. Tabs hear of each other's writes late, so the old holder
    /// may write over a new claim; its lower term shows that it did.
    term: u64,
    pub signed_at: u64,
}

impl Lease {
    /// The claim of the tab with this random `id`, which outranks the lease `before` it.
    pub fn claim(id: u64, before: Option<Lease>, now: u64) -> Lease {
        Lease {
            tab: id.max(NOBODY + 1),
            term: before.map_or(0, |lease| lease.term.saturating_add(1)),
            signed_at: now,
        }
    }

    pub fn renewed(self, now: u64) -> Lease {
        Lease {
            signed_at: now,
            ..self
        }
    }

    pub fn released(self, now: u64) -> Lease {
        Lease {
            tab: NOBODY,
            ..self.renewed(now)
        }
    }

    pub fn is_released(self) -> bool {
        self.tab == NOBODY
    }

    pub fn has_lapsed(self, now: u64) -> bool {
        self.signed_at.abs_diff(now) > LEASE_MS
    }

    /// Of two claims to one term, that which storage kept wins.
    pub fn yields_to(self, stored: Lease) -> bool {
        stored.tab != self.tab && stored.term >= self.term
    }

    pub fn needs_signing(self, stored: Option<Lease>, now: u64) -> bool {
        stored.is_none_or(|stored| {
            stored.tab != self.tab || stored.signed_at.abs_diff(now) >= RENEW_MS
        })
    }
}
