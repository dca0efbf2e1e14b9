//! One connection to one person: its heartbeat, its limits, and what has been said on it.

use super::Duel;
use super::event::Progress;
use super::identity::{Key, encode};
use super::io::{LinkId, Output, PeerId};
use super::lobby::{Lobby, Solo};
use super::wire::{EVENTS_PER_PACKET, LONGEST_PACKET, Message, Status};

const HEARTBEAT_MS: u64 = 2_000;
const SILENCE_MS: u64 = 9_000;
const HANDSHAKE_MS: u64 = 25_000;

/// A token bucket, counted in milliseconds.
#[derive(Clone, Copy)]
pub struct Allowance {
    spent: u64,
    cost: u64,
    burst: u64,
}

impl Allowance {
    pub const fn new(one_every_ms: u64, burst: u64) -> Allowance {
        Allowance {
            spent: 0,
            cost: one_every_ms,
            burst,
        }
    }

    pub fn refill(&mut self, elapsed: u64) {
        self.spent = self.spent.saturating_sub(elapsed);
    }

    pub fn take(&mut self) -> bool {
        let allowed = self.spent + self.cost <= self.cost * self.burst;
        self.spent += if allowed { self.cost } else { 0 };
        allowed
    }
}

pub const FROM_GUEST: Allowance = Allowance::new(25, 200);
/// The host passes on what seven guests may send.
pub const FROM_HOST: Allowance = Allowance::new(2, 2_000);

/// What the other end has been told, so that only changes are sent.
#[derive(Default)]
pub struct Told {
    pub status: Option<Status>,
    pub lobby: Option<Lobby>,
    pub solo: Option<Solo>,
    pub ticket: Option<u64>,
    pub line: Option<u64>,
    progress: Option<Progress>,
}

pub struct Link {
    pub id: LinkId,
    pub key: Key,
    pub peer: PeerId,
    /// Which load of the host's page this leads to.
    pub run: u64,
    pub open: bool,
    pub relayed: Option<bool>,
    /// The last that the other end said of itself.
    pub status: Option<Status>,
    pub told: Told,
    pub silent_ms: u64,
    pub chatter: Allowance,
    traffic: Allowance,
    since_ping_ms: u64,
    pinged: bool,
    sent: u32,
    received: u32,
}

/// The other end broke a limit or spoke nonsense.
pub struct Abuse;

impl Link {
    pub fn new(id: LinkId, key: Key, peer: PeerId, run: u64, traffic: Allowance) -> Link {
        Link {
            id,
            key,
            peer,
            run,
            open: false,
            relayed: None,
            status: None,
            told: Told::default(),
            silent_ms: 0,
            chatter: Allowance::new(1_000, 10),
            traffic,
            since_ping_ms: 0,
            pinged: false,
            sent: 0,
            received: 0,
        }
    }

    pub fn is_live(&self) -> bool {
        self.status.is_some()
    }

    pub fn progress(&self) -> Option<&Progress> {
        self.status.as_ref()?.progress.as_ref()
    }

    /// `awake` leaves out the time in which this page was frozen and could have heard nothing.
    pub fn pass(&mut self, elapsed: u64, awake: u64) {
        self.traffic.refill(elapsed);
        self.chatter.refill(elapsed);
        self.silent_ms += awake;
        self.since_ping_ms += awake;
    }

    pub fn has_timed_out(&self) -> bool {
        self.silent_ms
            > if self.is_live() {
                SILENCE_MS
            } else {
                HANDSHAKE_MS
            }
    }

    pub fn send(&mut self, message: Message, out: &mut Vec<Output>) {
        self.sent += 1;
        out.push(Output::Send(self.id, encode(&(self.sent, message))));
    }

    /// The message in a packet, unless it is a repeat.
    pub fn read(&mut self, packet: &[u8]) -> Result<Option<Message>, Abuse> {
        if packet.len() > LONGEST_PACKET || !self.traffic.take() {
            return Err(Abuse);
        }
        let (number, message): (u32, Message) = postcard::from_bytes(packet).map_err(|_| Abuse)?;
        if number <= self.received {
            return Ok(None);
        }
        (self.received, self.silent_ms, self.open) = (number, 0, true);
        if let Message::Status { status, ping } = &message {
            self.status = Some(status.clone());
            self.pinged |= ping;
        }
        Ok(Some(message))
    }

    /// Sends what has changed in this end's status, and the events of `duel` that the other end lacks.
    pub fn share(&mut self, mut status: Status, duel: Option<&Duel>, out: &mut Vec<Output>) {
        status.progress = duel.map(Duel::progress);
        // While a match is under way, its events say all that a new status would.
        let under_way = duel.is_some_and(|duel| duel.outcome().is_none());
        let gist = |status: &Status| {
            let progress = status
                .progress
                .map(|all| (all.ticket, Some(all).filter(|_| !under_way)));
            (status.name.clone(), status.ready, progress)
        };
        let ping = self.since_ping_ms >= HEARTBEAT_MS;
        if ping || self.pinged || self.told.status.as_ref().map(gist) != Some(gist(&status)) {
            self.since_ping_ms = if ping { 0 } else { self.since_ping_ms };
            (self.pinged, self.told.status) = (false, Some(status.clone()));
            self.send(Message::Status { status, ping }, out);
        }
        let Some(duel) = duel else { return };
        let Some(&reported) = self
            .progress()
            .filter(|theirs| theirs.ticket == duel.ticket())
        else {
            return;
        };
        let theirs = self
            .told
            .progress
            .filter(|told| told.ticket == duel.ticket())
            .unwrap_or(reported)
            .joined(&reported);
        if !theirs.covers(&duel.progress()) {
            for events in duel.beyond(&theirs).chunks(EVENTS_PER_PACKET) {
                self.send(Message::Events(duel.ticket(), events.to_vec()), out);
            }
            self.told.progress = Some(theirs.joined(&duel.progress()));
        }
    }
}
