//! The statements that one link has still to be told.
//!
//! They are paced, so that passing on someone else's flood never makes this page look like one.

use crate::room::allowance::Allowance;
use crate::room::identity::encode;
use crate::room::lobby::{Gossip, Lobby, Rumour};

/// Several statements share a packet up to this size. A larger one has a packet to itself.
const BATCH_BYTES: usize = 16 * 1024;
/// All that a lobby holds is less. Beyond it, the oldest are of things that it has dropped.
const LONGEST: usize = 512;

pub struct Backlog {
    rumours: Vec<Rumour>,
    packets: Allowance,
    checks: Allowance,
    lines: Allowance,
}

impl Backlog {
    pub fn new(rumours: Vec<Rumour>) -> Backlog {
        Backlog {
            rumours,
            packets: Allowance::new(100, 100),
            checks: Allowance::new(25, 800),
            lines: Allowance::new(600, 60),
        }
    }

    pub fn refill(&mut self, elapsed_ms: u64) {
        self.packets.refill(elapsed_ms);
        self.checks.refill(elapsed_ms);
        self.lines.refill(elapsed_ms);
    }

    pub fn add(&mut self, rumour: Rumour) {
        if !self.rumours.contains(&rumour) {
            self.rumours.push(rumour);
            self.rumours
                .drain(..self.rumours.len().saturating_sub(LONGEST));
        }
    }

    /// The next packet's worth that may go out now. Lines that must wait hold up nothing else.
    pub fn next_batch(&mut self, lobby: &Lobby) -> Option<Vec<Gossip>> {
        if self.rumours.is_empty() || !self.packets.has_any() {
            return None;
        }
        let mut batch = Vec::new();
        let mut bytes = 0;
        while let Some((index, gossip)) = self.first_due(lobby) {
            bytes += encode(&gossip).len();
            let is_full = bytes > BATCH_BYTES && !batch.is_empty();
            if is_full || !self.checks.take_several(gossip.signatures()) {
                break;
            }
            if matches!(self.rumours.remove(index), Rumour::Line(_)) {
                self.lines.take();
            }
            batch.push(gossip);
        }
        (!batch.is_empty() && self.packets.take()).then_some(batch)
    }

    /// With its place in the backlog. What the lobby holds no longer is dropped on the way.
    fn first_due(&mut self, lobby: &Lobby) -> Option<(usize, Gossip)> {
        loop {
            let is_due =
                |rumour: &Rumour| !matches!(rumour, Rumour::Line(_)) || self.lines.has_any();
            let index = self.rumours.iter().position(is_due)?;
            match lobby.gossip(self.rumours[index]) {
                Some(gossip) => return Some((index, gossip)),
                None => self.rumours.remove(index),
            };
        }
    }
}
