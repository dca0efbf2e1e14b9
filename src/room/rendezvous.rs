//! Finding each other through the signaling server, and finding each other again.
//!
//! The host calls whoever arrives, a guest without a link knocks, and the host offers one. Guests never link to
//! each other.

use super::io::{LinkId, Output, PeerId, ServerLoss};
use super::link::{Allowance, FROM_GUEST, FROM_HOST, Link};
use super::signal::{Route, Signal, Unreadable};
use super::{Key, Room};

const JOIN_TIMEOUT_MS: u64 = 8_000;
const LONGEST_BACKOFF_MS: u64 = 8_000;
const HOST_AWAY_MS: u64 = 3_000;
const NO_ROUTE_MS: u64 = 11_000;
/// A socket can die without a word, so whoever misses someone joins afresh this often.
const REFRESH_MS: u64 = 20_000;
const MOST_LINKS: usize = 16;

/// How this browser stands with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Connected,
    HostAway,
    HostLeft,
    NoServer,
    ServerBusy,
    NoWebRtc,
    NoRoute,
    OtherVersion,
    Full,
}

pub(super) struct Rendezvous {
    run: u64,
    id: Option<PeerId>,
    /// Since the last attempt to join began.
    age_ms: u64,
    retry_in_ms: Option<u64>,
    backoff_ms: u64,
    loss: Option<ServerLoss>,
    /// What went wrong with the last person met, until one gets through.
    pub trouble: Option<Connection>,
    knocks: Allowance,
    version_replies: Allowance,
}

impl Rendezvous {
    pub fn new(run: u64) -> Rendezvous {
        Rendezvous {
            run,
            id: None,
            age_ms: 0,
            retry_in_ms: None,
            backoff_ms: 0,
            loss: None,
            trouble: None,
            knocks: Allowance::new(500, MOST_LINKS as u64),
            version_replies: Allowance::new(5_000, 2),
        }
    }

    pub fn joined(&mut self, id: PeerId) {
        (self.id, self.loss, self.retry_in_ms) = (Some(id), None, None);
    }

    pub fn lost(&mut self, loss: ServerLoss) {
        // Only a connection that lasted proves the server well again.
        let lasted = self.id.take().is_some() && self.age_ms > JOIN_TIMEOUT_MS;
        self.backoff_ms = if lasted {
            0
        } else {
            (self.backoff_ms * 2).clamp(500, LONGEST_BACKOFF_MS)
        };
        self.loss = Some(loss).filter(|_| !lasted);
        self.retry_in_ms = Some(self.backoff_ms + self.run % 500);
    }
}

impl Room {
    pub fn connection(&self) -> Connection {
        let Rendezvous {
            id,
            age_ms,
            loss,
            trouble,
            ..
        } = &self.rendezvous;
        match (loss, trouble) {
            _ if !self.is_host() && self.links.iter().any(Link::is_live) => Connection::Connected,
            (Some(ServerLoss::NoWebRtc), _) => Connection::NoWebRtc,
            (Some(ServerLoss::RoomFull), _) => Connection::Full,
            (Some(ServerLoss::Refused), _) => Connection::ServerBusy,
            (Some(ServerLoss::Unreachable), _) => Connection::NoServer,
            (None, Some(trouble)) => *trouble,
            _ if id.is_none() => Connection::Connecting,
            _ if self.is_host() => Connection::Connected,
            _ if self.links.is_empty() && *age_ms >= HOST_AWAY_MS => Connection::HostAway,
            _ => Connection::Connecting,
        }
    }

    pub(super) fn join_server(&mut self) {
        (
            self.rendezvous.id,
            self.rendezvous.age_ms,
            self.rendezvous.retry_in_ms,
        ) = (None, 0, None);
        // A handshake cannot outlive the connection that carries it.
        self.close_links(|link| !link.open);
        self.out.push(Output::Join(self.saved.invitation.channel()));
    }

    pub(super) fn woke(&mut self) {
        let shaking_hands = self
            .links
            .iter()
            .any(|link| !link.open && link.silent_ms < HOST_AWAY_MS);
        if self.rendezvous.retry_in_ms.is_some() || !shaking_hands {
            self.join_server();
        }
    }

    pub(super) fn keep_meeting(&mut self, elapsed: u64) {
        let (host, missing_someone) = (self.is_host(), self.is_missing_someone());
        let meeting = &mut self.rendezvous;
        meeting.age_ms += elapsed.min(REFRESH_MS);
        meeting.knocks.refill(elapsed);
        meeting.version_replies.refill(elapsed);
        meeting.retry_in_ms = meeting.retry_in_ms.map(|wait| wait.saturating_sub(elapsed));
        if self
            .links
            .iter()
            .any(|link| !link.is_live() && link.silent_ms > NO_ROUTE_MS)
        {
            meeting.trouble = Some(Connection::NoRoute);
        } else if !host
            && self.links.is_empty()
            && meeting.id.is_some()
            && meeting.age_ms >= HOST_AWAY_MS
        {
            let lasting = |trouble: &Connection| *trouble != Connection::NoRoute;
            meeting.trouble = meeting
                .trouble
                .filter(lasting)
                .or(Some(Connection::HostAway));
        }
        let idle = self.links.iter().all(Link::is_live);
        match (meeting.retry_in_ms, &meeting.id) {
            (Some(0), _) => self.join_server(),
            (None, None) if meeting.age_ms > JOIN_TIMEOUT_MS => {
                meeting.lost(ServerLoss::Unreachable)
            }
            (None, Some(_)) if missing_someone && idle && meeting.age_ms > REFRESH_MS => {
                self.join_server()
            }
            _ => {}
        }
    }

    fn is_missing_someone(&self) -> bool {
        match self.is_host() {
            true => self
                .saved
                .lobby
                .members
                .iter()
                .any(|member| !member.present),
            false => self.links.is_empty(),
        }
    }

    pub(super) fn greet(&mut self, peer: &str) {
        self.signal(
            peer,
            &if self.is_host() {
                Signal::Call {
                    run: self.rendezvous.run,
                }
            } else {
                Signal::Ask
            },
        );
    }

    pub(super) fn signal(&mut self, to: &str, signal: &Signal) {
        if let Some(from) = &self.rendezvous.id {
            let text = Route {
                invitation: &self.saved.invitation,
                from,
                to,
            }
            .seal(&self.saved.identity, signal);
            self.out.push(Output::Signal {
                to: to.to_owned(),
                text,
            });
        }
    }

    pub(super) fn hear_signal(&mut self, from: PeerId, text: &str) {
        let Some(to) = &self.rendezvous.id else {
            return;
        };
        let (key, signal) = match (Route {
            invitation: &self.saved.invitation,
            from: &from,
            to,
        })
        .open(text)
        {
            Ok(opened) => opened,
            Err(Unreadable::Forged) => return,
            Err(Unreadable::OtherVersion) => {
                self.rendezvous.trouble = Some(Connection::OtherVersion);
                if self.rendezvous.version_replies.take() {
                    self.greet(&from);
                }
                return;
            }
        };
        let (host, from_host) = (self.is_host(), self.saved.invitation.is_host(key));
        match signal {
            _ if host == from_host => {}
            Signal::Ask if host => self.greet(&from),
            Signal::Knock(link) if host => self.answer_knock(link, key, from),
            Signal::Call { run } if from_host => self.knock(key, from, run),
            Signal::Full if from_host => {
                self.rendezvous.trouble = Some(Connection::Full);
                self.close_links(|link| !link.open);
            }
            Signal::Negotiate(id, text)
                if self
                    .links
                    .iter()
                    .any(|link| link.id == id && link.key == key) =>
            {
                self.out.push(Output::Negotiate(id, text));
            }
            _ => {}
        }
    }

    fn knock(&mut self, host: Key, peer: PeerId, run: u64) {
        let sound = |link: &Link| {
            link.run == run
                && if link.open {
                    link.silent_ms < 5_000
                } else {
                    link.peer == peer
                }
        };
        if self.links.iter().any(sound) || !self.rendezvous.knocks.take() {
            return;
        }
        self.close_links(|_| true);
        self.rendezvous
            .trouble
            .take_if(|trouble| matches!(trouble, Connection::HostAway | Connection::HostLeft));
        let link = LinkId(self.dice.seed());
        self.out.push(Output::Open {
            link,
            offering: false,
        });
        self.signal(&peer, &Signal::Knock(link));
        self.links.push(Link::new(link, host, peer, run, FROM_HOST));
    }

    fn answer_knock(&mut self, link: LinkId, guest: Key, peer: PeerId) {
        if self.links.iter().any(|held| held.id == link) {
            return;
        }
        // One connection to the server is one person, who cannot fill the room with made-up keys.
        self.close_links(|link| link.key == guest || link.peer == peer);
        if !self.has_place_for(guest) {
            self.signal(&peer, &Signal::Full);
        } else if self.holds_seat(guest) || self.rendezvous.knocks.take() {
            self.out.push(Output::Open {
                link,
                offering: true,
            });
            self.links.push(Link::new(
                link,
                guest,
                peer,
                self.rendezvous.run,
                FROM_GUEST,
            ));
        }
    }
}
