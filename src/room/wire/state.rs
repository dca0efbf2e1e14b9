//! One open link to one person: its heartbeat, and what has been said on it.

use super::backlog::Backlog;
use super::limits::{Limits, Verdict};
use super::message::{LONGEST_PACKET, Message};
use super::sharing::Sharing;
use crate::room::allowance::Allowance;
use crate::room::duel::Matches;
use crate::room::identity::{Key, encode};
use crate::room::io::{LinkId, Output};
use crate::room::lobby::{Lobby, Rumour, Solo, Status};
use std::rc::Rc;

const HEARTBEAT_MS: u64 = 2_000;
/// A page that misses a heartbeat by a second is frozen, or cut off.
const QUIET_MS: u64 = 3_000;
const SILENCE_MS: u64 = 9_000;

/// The other end broke a limit or spoke nonsense.
pub struct Abuse;

/// All that this page has to tell. A new `Rc` is a new value.
pub struct Telling<'a> {
    pub status: &'a Rc<Status>,
    pub solo: Option<&'a Rc<Solo>>,
    pub lobby: &'a Lobby,
    pub matches: &'a Matches,
}

pub struct Wire {
    id: LinkId,
    key: Key,
    limits: Limits,
    backlog: Backlog,
    sharing: Sharing,
    /// Someone else can make this page's status change often, and that must not look like a flood.
    statuses: Allowance,
    told_status: Option<Rc<Status>>,
    told_solo: Option<Rc<Solo>>,
    /// The tournament that both ends follow, whose records have been put in the backlog.
    common_tournament: Option<u64>,
    silent_ms: u64,
    since_ping_ms: u64,
    sent: u32,
    received: u32,
    outputs: Vec<Output>,
}

impl Wire {
    pub fn new(id: LinkId, key: Key, introduction: Vec<Rumour>) -> Wire {
        Wire {
            id,
            key,
            limits: Limits::new(),
            backlog: Backlog::new(introduction),
            sharing: Sharing::new(),
            statuses: Allowance::new(100, 100),
            told_status: None,
            told_solo: None,
            common_tournament: None,
            silent_ms: 0,
            since_ping_ms: 0,
            sent: 0,
            received: 0,
            outputs: Vec::new(),
        }
    }

    pub fn id(&self) -> LinkId {
        self.id
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn is_quiet(&self) -> bool {
        self.silent_ms > QUIET_MS
    }

    pub fn has_timed_out(&self) -> bool {
        self.silent_ms > SILENCE_MS
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// `awake_ms` leaves out the time in which this page was frozen, and could have heard nothing.
    pub fn pass(&mut self, elapsed_ms: u64, awake_ms: u64) {
        self.limits.refill(elapsed_ms);
        self.backlog.refill(awake_ms);
        self.sharing.refill(awake_ms);
        self.statuses.refill(awake_ms);
        self.silent_ms += awake_ms;
        self.since_ping_ms += awake_ms;
        if self.since_ping_ms >= HEARTBEAT_MS {
            self.since_ping_ms = 0;
            self.send(&Message::Ping);
        }
    }

    pub fn send(&mut self, message: &Message) {
        self.sent += 1;
        let packet = encode(&(self.sent, message));
        self.outputs.push(Output::Send(self.id, packet));
    }

    /// The message in a packet, unless it is a repeat or concerns this link alone.
    pub fn read(&mut self, packet: &[u8]) -> Result<Option<Message>, Abuse> {
        if packet.len() > LONGEST_PACKET || !self.limits.allows_packet() {
            return Err(Abuse);
        }
        let (number, message): (u32, Message) = postcard::from_bytes(packet).map_err(|_| Abuse)?;
        if number <= self.received {
            return Ok(None);
        }
        self.received = number;
        self.silent_ms = 0;
        match self.limits.judge(&message) {
            Verdict::Heard => {}
            Verdict::Dropped => return Ok(None),
            Verdict::Abuse => return Err(Abuse),
        }
        match &message {
            Message::Ping => self.send(&Message::Pong),
            Message::Holds(theirs) => self.sharing.note_holds(*theirs),
            Message::Events(id, events) => self.sharing.note_events(*id, events),
            _ => {}
        }
        let is_heartbeat = matches!(message, Message::Ping | Message::Pong);
        Ok((!is_heartbeat).then_some(message))
    }

    pub fn pass_on(&mut self, rumour: Rumour) {
        self.backlog.add(rumour);
    }

    /// Sends whatever the other end does not know yet. The cards go first, and a
    /// status before anything about the match or the tournament that it names.
    pub fn tell(&mut self, telling: &Telling) {
        if self.told_status.is_none() {
            self.gossip(telling.lobby);
        }
        if let Some(solo) = telling
            .solo
            .filter(|_| !is_same(self.told_solo.as_ref(), telling.solo))
        {
            self.told_solo = Some(solo.clone());
            self.send(&Message::Solo(Solo::clone(solo)));
        }
        if !is_same(self.told_status.as_ref(), Some(telling.status)) {
            if !self.statuses.take() {
                return;
            }
            self.told_status = Some(telling.status.clone());
            self.send(&Message::Status(Box::new(Status::clone(telling.status))));
        }
        if let Some(theirs) = telling.lobby.company.status(self.key) {
            for message in self.sharing.messages(self.key, theirs, telling.matches) {
                self.send(&message);
            }
            self.compare_tournaments(theirs, telling.lobby);
        }
        self.gossip(telling.lobby);
    }

    /// Records mean nothing to someone who follows another tournament, until they take up this one.
    fn compare_tournaments(&mut self, theirs: &Status, lobby: &Lobby) {
        let current = lobby.tournaments.current();
        let common = current.filter(|held| theirs.tournament_id() == Some(held.id()));
        let id = common.map(|held| held.id());
        if std::mem::replace(&mut self.common_tournament, id) != id {
            for record in common.into_iter().flat_map(|held| held.records()) {
                self.backlog.add(Rumour::Record(record.id()));
            }
        }
    }

    fn gossip(&mut self, lobby: &Lobby) {
        while let Some(batch) = self.backlog.next_batch(lobby) {
            self.send(&Message::Gossip(batch));
        }
    }
}

fn is_same<T>(one: Option<&Rc<T>>, other: Option<&Rc<T>>) -> bool {
    one.map(Rc::as_ptr) == other.map(Rc::as_ptr)
}
