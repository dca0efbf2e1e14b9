//! The connection to the signaling server, and when to try it again.

use crate::room::io::{PeerId, ServerLoss};

const JOIN_TIMEOUT_MS: u64 = 8_000;
const SHORTEST_BACKOFF_MS: u64 = 500;
const LONGEST_BACKOFF_MS: u64 = 8_000;

enum Phase {
    Joining,
    Joined(PeerId),
    Waiting { left_ms: u64 },
}

pub struct Server {
    phase: Phase,
    /// Since the last attempt to join began.
    age_ms: u64,
    /// Since anything came from the server.
    silent_ms: u64,
    backoff_ms: u64,
    /// Keeps a room's pages from all coming back at one instant.
    jitter_ms: u64,
    loss: Option<ServerLoss>,
}

impl Server {
    pub fn new(seed: u64) -> Server {
        Server {
            phase: Phase::Joining,
            age_ms: 0,
            silent_ms: 0,
            backoff_ms: 0,
            jitter_ms: seed % SHORTEST_BACKOFF_MS,
            loss: None,
        }
    }

    /// The name that the server gave to this page.
    pub fn id(&self) -> Option<&PeerId> {
        match &self.phase {
            Phase::Joined(id) => Some(id),
            Phase::Joining | Phase::Waiting { .. } => None,
        }
    }

    pub fn loss(&self) -> Option<ServerLoss> {
        self.loss
    }

    pub fn silent_ms(&self) -> u64 {
        self.silent_ms
    }

    pub fn is_due_to_join(&self) -> bool {
        matches!(self.phase, Phase::Waiting { left_ms: 0 })
    }

    pub fn begin_joining(&mut self) {
        self.phase = Phase::Joining;
        self.age_ms = 0;
    }

    pub fn joined(&mut self, id: PeerId) {
        self.phase = Phase::Joined(id);
        self.loss = None;
        self.silent_ms = 0;
    }

    pub fn note_heard(&mut self) {
        self.silent_ms = 0;
    }

    pub fn lost(&mut self, loss: ServerLoss) {
        // Only a connection that lasted proves the server well again.
        if self.id().is_some() && self.age_ms > JOIN_TIMEOUT_MS {
            self.backoff_ms = 0;
        } else {
            self.backoff_ms = (self.backoff_ms * 2).clamp(SHORTEST_BACKOFF_MS, LONGEST_BACKOFF_MS);
            self.loss = Some(loss);
        }
        self.stay_away(self.backoff_ms + self.jitter_ms);
    }

    pub fn stay_away(&mut self, left_ms: u64) {
        self.phase = Phase::Waiting { left_ms };
    }

    pub fn pass(&mut self, elapsed_ms: u64) {
        self.age_ms = self.age_ms.saturating_add(elapsed_ms);
        self.silent_ms = self.silent_ms.saturating_add(elapsed_ms);
        match &mut self.phase {
            Phase::Waiting { left_ms } => *left_ms = left_ms.saturating_sub(elapsed_ms),
            Phase::Joining if self.age_ms > JOIN_TIMEOUT_MS => self.lost(ServerLoss::Unreachable),
            Phase::Joining | Phase::Joined(_) => {}
        }
    }
}
