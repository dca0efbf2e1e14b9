//! Calling, knocking and letting in: from the server's news to open links.

use super::contact::{Contact, Link, Stage, Trouble, Troubles};
use super::server::Server;
use super::signal::{Route, Signal, Unreadable, Version};
use crate::room::allowance::Allowance;
use crate::room::identity::{Identity, Key};
use crate::room::invitation::Invitation;
use crate::room::io::{LinkId, Output, PeerId, ServerLoss};
use crate::room::news::{News, Untold};
use battaglia_navale::game::Dice;

/// How many people a room holds.
pub const CAPACITY: usize = 8;
/// People can disagree for a moment on who is in. No page holds more links than this, whatever
/// places it keeps.
const MOST_LINKS: usize = 12;
const MOST_CONTACTS: usize = 40;
const ALONE_MS: u64 = 3_000;
/// A handshake younger than this is left to finish.
const YOUNG_MS: u64 = 3_000;
/// A socket can die without a word, so whoever misses someone joins afresh after such a silence.
const REFRESH_MS: u64 = 20_000;
/// Whoever has had a link for this long is in the room, whatever anyone says.
const SETTLED_IN_MS: u64 = 30_000;
/// A page that was turned away leaves the server's places to others, for this and up to twice as
/// much more.
const TURNED_AWAY_MS: u32 = 5_000;

/// How this browser stands with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Connected,
    /// The server answers, and nobody else does.
    Alone,
    NoServer,
    ServerBusy,
    NoWebRtc,
    NoRoute,
    Full,
}

/// What the rest of the room knows of who belongs in it.
pub struct Door {
    /// Those who get in even when it is full, and whose places nobody else can take.
    pub places_kept: Vec<Key>,
    /// Those who have said farewell. Their links may last a while, and take no place.
    pub leavers: Vec<Key>,
    /// Whether someone who should be here is not.
    pub misses_someone: bool,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkChange {
    Opened(LinkId, Key),
    Closed(LinkId),
}

pub struct Meeting {
    invitation: Invitation,
    identity: Identity,
    dice: Dice,
    server: Server,
    contacts: Vec<Contact>,
    /// One for each person at most.
    links: Vec<Link>,
    troubles: Troubles,
    new_links: Allowance,
    /// For how long there has been no link, nor the beginning of one.
    alone_ms: u64,
    is_turned_away: bool,
    outputs: Vec<Output>,
    changes: Vec<LinkChange>,
    news: Untold,
}

/// Questions.
impl Meeting {
    pub fn connection(&self) -> Connection {
        let has_no_route = self.unreachable().next().is_some();
        match self.server_trouble() {
            _ if self.links.iter().any(Link::is_open) => Connection::Connected,
            Some(trouble) => trouble,
            None if self.is_turned_away => Connection::Full,
            None if has_no_route => Connection::NoRoute,
            None if self.alone_ms >= ALONE_MS => Connection::Alone,
            None => Connection::Connecting,
        }
    }

    /// Open links do without the server, but nobody can arrive or come back.
    pub fn server_trouble(&self) -> Option<Connection> {
        Some(match self.server.loss()? {
            ServerLoss::NoWebRtc => Connection::NoWebRtc,
            ServerLoss::RoomFull => Connection::Full,
            ServerLoss::Refused => Connection::ServerBusy,
            ServerLoss::Unreachable => Connection::NoServer,
        })
    }

    pub fn unreachable(&self) -> impl Iterator<Item = Key> {
        self.troubles.all().filter_map(|trouble| match trouble {
            Trouble::NoRoute(key) => Some(key),
            Trouble::OtherVersion(_) => None,
        })
    }

    /// Of a page in the room that this one cannot talk to. A newer one matters more.
    pub fn other_version(&self) -> Option<Version> {
        let mut versions = [Version::Newer, Version::Older].into_iter();
        versions.find(|&version| self.troubles.has(Trouble::OtherVersion(version)))
    }

    pub fn is_shaking_hands(&self) -> bool {
        !self.links.iter().all(Link::is_open)
    }

    /// Whether the link to `key` passes through a relay, once that is known.
    pub fn is_relayed(&self, key: Key) -> Option<bool> {
        self.link_to(key).filter(|link| link.is_open())?.is_relayed
    }

    fn link_to(&self, key: Key) -> Option<&Link> {
        self.links.iter().find(|link| link.key == key)
    }

    fn has_place_for(&self, key: Key, door: &Door) -> bool {
        let others = self.links.iter().filter(|link| link.key != key);
        let staying = others
            .clone()
            .filter(|link| !door.leavers.contains(&link.key));
        let kept = door.places_kept.iter();
        let kept_empty = kept.filter(|&&kept| self.link_to(kept).is_none()).count();
        let is_place_free = 1 + staying.count() + kept_empty < CAPACITY;
        others.count() < MOST_LINKS && (is_place_free || door.places_kept.contains(&key))
    }
}

/// What it is told, and what it gives back.
impl Meeting {
    pub fn join(invitation: Invitation, identity: Identity, mut dice: Dice) -> Meeting {
        let mut meeting = Meeting {
            invitation,
            identity,
            server: Server::new(dice.seed()),
            dice,
            contacts: Vec::new(),
            links: Vec::new(),
            troubles: Troubles::default(),
            new_links: Allowance::new(500, 24),
            alone_ms: 0,
            is_turned_away: false,
            outputs: Vec::new(),
            changes: Vec::new(),
            news: Untold::default(),
        };
        meeting.join_afresh();
        meeting
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn take_changes(&mut self) -> Vec<LinkChange> {
        std::mem::take(&mut self.changes)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    pub fn joined(&mut self, id: PeerId) {
        self.server.joined(id);
    }

    pub fn lose_server(&mut self, loss: ServerLoss) {
        self.server.lost(loss);
        self.contacts.clear();
    }

    /// The page's connections may have died unnoticed.
    pub fn wake(&mut self) {
        let is_young = |link: &Link| !link.is_open() && link.age_ms < YOUNG_MS;
        if self.server.id().is_none() || !self.links.iter().any(is_young) {
            self.join_afresh();
        }
    }

    pub fn greet(&mut self, peer: PeerId) {
        self.server.note_heard();
        if self.contact(&peer).is_some() {
            self.call(&peer);
        }
    }

    pub fn forget(&mut self, peer: &str) {
        self.server.note_heard();
        self.contacts.retain(|contact| contact.peer != peer);
        self.close_links(|link| link.peer == peer && !link.is_open());
    }

    /// Passes on what a link has to tell its other end.
    pub fn negotiate(&mut self, id: LinkId, text: String) {
        if let Some(peer) = self.link(id).map(|link| link.peer.clone()) {
            self.send(&peer, &Signal::Negotiate(id, text));
        }
    }

    pub fn note_open(&mut self, id: LinkId) {
        let Some(link) = self.link(id).filter(|link| !link.is_open()) else {
            return;
        };
        link.stage = Stage::Open;
        let key = link.key;
        self.changes.push(LinkChange::Opened(id, key));
        self.troubles.end(Trouble::NoRoute(key));
        self.is_turned_away = false;
        for contact in &mut self.contacts {
            if contact.key == Some(key) {
                contact.note_linked();
            }
        }
    }

    pub fn note_route(&mut self, id: LinkId, is_relayed: bool) {
        if let Some(link) = self.link(id) {
            link.is_relayed = Some(is_relayed);
        }
    }

    pub fn close(&mut self, id: LinkId) {
        self.close_links(|link| link.id == id);
    }

    /// Whatever killed the last link may have killed the connection to the server too.
    pub fn lose(&mut self, id: LinkId) {
        let was_open = self.link(id).is_some_and(|link| link.is_open());
        self.close(id);
        if was_open && self.links.is_empty() && self.server.silent_ms() > YOUNG_MS {
            self.join_afresh();
        }
    }

    /// `awake_ms` leaves out the time in which this page was frozen, and could have heard nothing.
    pub fn pass(&mut self, elapsed_ms: u64, awake_ms: u64, door: &Door) {
        self.server.pass(elapsed_ms);
        self.new_links.refill(elapsed_ms);
        for contact in &mut self.contacts {
            contact.pass(elapsed_ms);
        }
        self.watch_handshakes(awake_ms);
        self.troubles.pass(awake_ms, &self.contacts);
        self.count_time_alone(awake_ms);
        let is_anyone_unlinked = self.call_the_unlinked(awake_ms);

        let is_idle = self.server.id().is_some() && self.links.iter().all(Link::is_open);
        let may_be_deaf = is_idle && self.server.silent_ms() > REFRESH_MS;
        let is_settled_in = self.links.iter().any(|link| link.age_ms > SETTLED_IN_MS);
        if self.is_outvoted() && !is_settled_in && !door.is_playing {
            self.stand_outside();
        } else if self.server.is_due_to_join()
            || may_be_deaf && (door.misses_someone || is_anyone_unlinked)
        {
            self.join_afresh();
        }
    }

    pub fn hear_signal(&mut self, from: PeerId, text: &str, door: &Door) {
        self.server.note_heard();
        let Some(to) = self.server.id().cloned() else {
            return;
        };
        if !self
            .contact(&from)
            .is_some_and(|contact| contact.signals.take())
        {
            return;
        }
        let route = Route {
            invitation: &self.invitation,
            from: &from,
            to: &to,
        };
        match route.open(text) {
            Ok((key, signal)) if self.identify(&from, key) => self.act_on(signal, key, from, door),
            Ok(_) | Err(Unreadable::Forged) => {}
            Err(Unreadable::OtherVersion(version)) => self.meet_other_version(&from, version),
        }
    }
}

/// The handshake.
impl Meeting {
    /// One connection to the server is one person, who cannot fill the room with made-up keys.
    fn identify(&mut self, peer: &str, key: Key) -> bool {
        let is_own = key == self.identity.key();
        let is_linked = self.link_to(key).is_some_and(Link::is_open);
        let trouble = Some(Trouble::NoRoute(key)).filter(|&trouble| self.troubles.has(trouble));
        let Some(contact) = self.contact(peer) else {
            return false;
        };
        if contact.key.is_none() {
            contact.key = Some(key);
            contact.trouble = trouble;
            if is_linked {
                contact.note_linked();
            }
        }
        contact.key == Some(key) && !is_own
    }

    fn act_on(&mut self, signal: Signal, key: Key, peer: PeerId, door: &Door) {
        match signal {
            Signal::Call(held) => self.answer_call(&held, key, peer, door),
            Signal::Here => {}
            Signal::Knock(id) => self.answer_knock(id, key, peer, door),
            Signal::Full => {
                self.close_links(|link| link.key == key && !link.is_open());
                if let Some(contact) = self.contact(&peer) {
                    contact.has_refused = true;
                }
            }
            Signal::Negotiate(id, text) => {
                if let Some(link) = self.link(id).filter(|link| link.key == key) {
                    if !link.is_open() {
                        link.stage = Stage::Negotiating;
                    }
                    self.outputs.push(Output::Negotiate(id, text));
                }
            }
        }
    }

    fn answer_call(&mut self, held: &[LinkId], key: Key, peer: PeerId, door: &Door) {
        match self.link_to(key) {
            Some(link) if link.is_open() && held.contains(&link.id) => {
                self.send(&peer, &Signal::Here);
            }
            // The call has crossed this end's knock.
            Some(link) if link.peer == peer && !link.is_open() && link.age_ms < YOUNG_MS => {}
            _ => {
                let id = LinkId(self.dice.seed());
                if self.begin_link(id, key, &peer, Stage::Knocked, door) {
                    self.send(&peer, &Signal::Knock(id));
                }
            }
        }
    }

    fn answer_knock(&mut self, id: LinkId, key: Key, peer: PeerId, door: &Door) {
        let own = self.link_to(key).filter(|link| link.peer == peer);
        let has_knocked_too = own.is_some_and(|link| link.stage == Stage::Knocked);
        // Of two knocks that cross, that of the lower key stands.
        let is_overruled = has_knocked_too && self.identity.key() < key;
        if !is_overruled && self.link(id).is_none() {
            self.begin_link(id, key, &peer, Stage::Offered, door);
        }
    }

    /// Replaces any link to `key`. Returns whether it did.
    fn begin_link(&mut self, id: LinkId, key: Key, peer: &str, stage: Stage, door: &Door) -> bool {
        if !self.has_place_for(key, door) {
            self.send(peer, &Signal::Full);
            return false;
        }
        let is_allowed = self
            .contact(peer)
            .is_some_and(|contact| contact.new_links.take())
            && (door.places_kept.contains(&key) || self.new_links.take());
        if !is_allowed {
            return false;
        }
        self.close_links(|link| link.key == key);
        self.alone_ms = 0;
        self.outputs.push(Output::Open {
            link: id,
            offering: stage == Stage::Offered,
        });
        self.links.push(Link {
            id,
            key,
            peer: peer.to_owned(),
            stage,
            is_relayed: None,
            age_ms: 0,
        });
        true
    }

    /// The other page is called once, so that it can tell its own player.
    fn meet_other_version(&mut self, peer: &str, version: Version) {
        let trouble = Trouble::OtherVersion(version);
        self.troubles.note(trouble);
        if let Some(contact) = self.contact(peer)
            && contact.trouble.replace(trouble).is_none()
        {
            self.call(peer);
        }
    }

    fn call(&mut self, peer: &str) {
        let held = self.links.iter().map(|link| link.id).collect();
        self.send(peer, &Signal::Call(held));
    }

    fn send(&mut self, to: &str, signal: &Signal) {
        let Some(from) = self.server.id() else {
            return;
        };
        let route = Route {
            invitation: &self.invitation,
            from,
            to,
        };
        self.outputs.push(Output::Signal {
            to: to.to_owned(),
            text: route.seal(&self.identity, signal),
        });
    }

    /// Makes one for a peer that is new, unless there are too many.
    fn contact(&mut self, peer: &str) -> Option<&mut Contact> {
        let is_new = self.contacts.iter().all(|contact| contact.peer != peer);
        if is_new && self.contacts.len() < MOST_CONTACTS {
            self.contacts.push(Contact::new(peer.to_owned()));
        }
        let mut contacts = self.contacts.iter_mut();
        contacts.find(|contact| contact.peer == peer)
    }

    fn link(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.id == id)
    }

    fn close_links(&mut self, is_unwanted: impl Fn(&Link) -> bool) {
        for link in self.links.extract_if(.., |link| is_unwanted(link)) {
            self.outputs.push(Output::Close(link.id));
            self.changes.push(LinkChange::Closed(link.id));
        }
    }
}

/// Time.
impl Meeting {
    fn join_afresh(&mut self) {
        self.server.begin_joining();
        self.contacts.clear();
        // A handshake cannot outlive the connection that carries it.
        self.close_links(|link| !link.is_open());
        self.outputs.push(Output::Join(self.invitation.channel()));
    }

    fn watch_handshakes(&mut self, awake_ms: u64) {
        for link in &mut self.links {
            link.age_ms += awake_ms;
            let mut contacts = self.contacts.iter_mut();
            if link.has_found_no_route()
                && let Some(contact) = contacts.find(|contact| contact.peer == link.peer)
            {
                contact.trouble = Some(Trouble::NoRoute(link.key));
                if self.troubles.note(Trouble::NoRoute(link.key)) {
                    self.news.add(News::Unreachable(link.key));
                }
            }
        }
        self.close_links(Link::has_failed);
    }

    fn count_time_alone(&mut self, awake_ms: u64) {
        if !self.links.is_empty() {
            self.alone_ms = 0;
        } else if self.server.id().is_some() {
            self.alone_ms += awake_ms;
            // Whoever found the room full has come back to nobody.
            self.is_turned_away &= self.alone_ms < ALONE_MS;
        }
    }

    /// Returns whether there are any.
    fn call_the_unlinked(&mut self, awake_ms: u64) -> bool {
        let mut is_anyone_unlinked = false;
        let mut due = Vec::new();
        for contact in &mut self.contacts {
            let is_linked = self.links.iter().any(|link| Some(link.key) == contact.key);
            if is_linked || matches!(contact.trouble, Some(Trouble::OtherVersion(_))) {
                continue;
            }
            is_anyone_unlinked = true;
            if contact.is_due_a_call(awake_ms) {
                due.push(contact.peer.clone());
            }
        }
        for peer in due {
            self.call(&peer);
        }
        is_anyone_unlinked
    }

    /// Whether most of those who answered have no place for this page. One of two cannot shut it out.
    fn is_outvoted(&self) -> bool {
        let contacts = self.contacts.iter();
        let refusals = contacts.filter(|contact| contact.has_refused).count();
        refusals > self.links.len() || refusals == self.links.len() && refusals >= 2
    }

    fn stand_outside(&mut self) {
        self.close_links(|_| true);
        self.contacts.clear();
        self.outputs.push(Output::HangUp);
        self.is_turned_away = true;
        self.alone_ms = 0;
        let wait_ms = TURNED_AWAY_MS + self.dice.below(2 * TURNED_AWAY_MS);
        self.server.stay_away(wait_ms.into());
    }
}
