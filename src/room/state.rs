//! A room as one browser sees it, and what its person can do there.

use super::chat::Line;
use super::event::Rivalry;
use super::identity::{Identity, Key};
use super::io::{Input, LinkId, Output};
use super::link::{Abuse, Allowance, Link};
use super::lobby::{Lobby, Solo};
use super::news::{News, Untold};
use super::rendezvous::{Connection, Rendezvous};
use super::signal::Signal;
use super::wire::Message;
use super::{Duel, Saved};
use battaglia_navale::game::{Dice, Fleet, Square};

/// Ticks further apart than this mean that the page was frozen or hidden.
const LONGEST_AWAKE_MS: u64 = 1_500;
const RIVALRIES_KEPT: usize = 32;

pub struct Room {
    pub(super) saved: Saved,
    pub(super) changed: bool,
    pub(super) name: String,
    pub(super) solo: Option<Solo>,
    pub(super) rendezvous: Rendezvous,
    pub(super) links: Vec<Link>,
    pub(super) dice: Dice,
    pub(super) out: Vec<Output>,
    pub(super) news: Untold,
    /// The connection as it was last in the news.
    told_connection: Option<Connection>,
    host: bool,
    chatter: Allowance,
}

impl Room {
    /// `entropy` must be secret: salts are drawn from it.
    pub fn enter(saved: Saved, name: String, entropy: [u8; 32]) -> Room {
        let mut dice = Dice::from_key(entropy);
        let mut room = Room {
            host: saved.is_host(),
            saved,
            changed: true,
            name,
            solo: None,
            rendezvous: Rendezvous::new(dice.seed()),
            links: Vec::new(),
            dice,
            out: Vec::new(),
            news: Untold::default(),
            told_connection: None,
            // Tighter than what the host allows, so that no line of ours is dropped unseen.
            chatter: Allowance::new(1_200, 6),
        };
        room.join_server();
        room.settle();
        room
    }

    /// What must be stored, if it changed. It is to be stored before any output is carried out.
    pub fn take_save(&mut self) -> Option<&Saved> {
        std::mem::take(&mut self.changed).then_some(&self.saved)
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.out)
    }

    /// What has happened since the last call, with the match's news first.
    pub fn take_news(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        if let Some(duel) = &mut self.saved.duel {
            news = duel.news.take();
        }
        news.extend(self.news.take());
        news
    }

    pub fn is_host(&self) -> bool {
        self.host
    }

    pub fn me(&self) -> Key {
        self.saved.identity.key()
    }

    pub fn lobby(&self) -> &Lobby {
        &self.saved.lobby
    }

    pub fn chat(&self) -> &[Line] {
        self.saved.chat.lines()
    }

    /// The latest match.
    pub fn duel(&self) -> Option<&Duel> {
        self.saved.duel.as_ref()
    }

    pub fn solo(&self) -> Option<&Solo> {
        self.solo.as_ref()
    }

    pub fn is_ready(&self) -> bool {
        self.saved.ready
    }

    /// Whether what `key` does would reach this browser now.
    pub fn reaches(&self, key: Key) -> bool {
        let linked = self.host || self.links.iter().any(Link::is_live);
        key == self.me()
            || linked
                && self
                    .lobby()
                    .member(key)
                    .is_some_and(|member| member.present)
    }

    /// Whether this browser's own link to `key` passes through a relay, once that is known.
    pub fn is_relayed(&self, key: Key) -> Option<bool> {
        self.links
            .iter()
            .find(|link| link.key == key && link.is_live())?
            .relayed
    }

    pub fn rivalry_with(&self, key: Key) -> Rivalry {
        self.saved
            .rivalries
            .iter()
            .find(|(rival, _)| *rival == key)
            .map(|(_, rivalry)| *rivalry)
            .unwrap_or_default()
    }

    pub fn rename(&mut self, name: String) {
        self.name = name;
        self.settle();
    }

    /// A guest offers to play the next match; the host asks for a rematch.
    pub fn set_ready(&mut self, ready: bool) {
        (self.saved.ready, self.changed) = (ready && !self.saved.is_playing(), true);
        self.settle();
    }

    pub fn commit(&mut self, fleet: Fleet) {
        let rival = self.duel().and_then(Duel::rival);
        let (seed, rivalry) = (
            self.dice.bytes(),
            rival.map(|key| self.rivalry_with(key)).unwrap_or_default(),
        );
        self.play(|duel, identity| duel.commit(identity, fleet, seed, rivalry));
    }

    pub fn fire(&mut self, square: Square) {
        self.play(|duel, identity| duel.fire(identity, square));
    }

    pub fn resign(&mut self) {
        self.play(Duel::resign);
    }

    /// Ends the match as interrupted, with no winner.
    pub fn call_off(&mut self) {
        self.play(Duel::call_off);
    }

    /// Whether the line went out. It does not when there is no link, or lines come too fast.
    pub fn say(&mut self, text: &str) -> bool {
        let Some(line) = Line::new(&self.saved.identity, self.dice.seed(), text) else {
            return false;
        };
        match self.links.iter_mut().find(|link| link.is_live()) {
            _ if !self.chatter.take() => return false,
            _ if self.host => self.pass_on(line),
            Some(link) => link.send(Message::Chat(line), &mut self.out),
            None => return false,
        }
        self.settle();
        true
    }

    pub fn say_goodbye(&mut self) {
        for link in self.links.iter_mut().filter(|link| link.open) {
            link.send(Message::Bye, &mut self.out);
        }
    }

    pub fn hear(&mut self, input: Input) {
        match input {
            Input::Tick(elapsed) => self.pass(elapsed),
            Input::Woke => self.woke(),
            Input::Joined(id) => self.rendezvous.joined(id),
            Input::ServerLost(loss) => self.rendezvous.lost(loss),
            Input::PeerArrived(peer) => self.greet(&peer),
            Input::PeerLeft(peer) => self.close_links(|link| link.peer == peer && !link.open),
            Input::Signal { from, text } => self.hear_signal(from, &text),
            Input::Negotiate(id, text) => {
                if let Some(peer) = self.link(id).map(|link| link.peer.clone()) {
                    self.signal(&peer, &Signal::Negotiate(id, text));
                }
            }
            Input::Opened(id) => self.link(id).into_iter().for_each(|link| link.open = true),
            Input::Route { link, relayed } => self
                .link(link)
                .into_iter()
                .for_each(|link| link.relayed = Some(relayed)),
            Input::Packet(id, packet) => self.hear_packet(id, &packet),
            Input::Closed(id) => self.lose_links(|link| link.id == id),
        }
        self.settle();
    }

    fn hear_packet(&mut self, id: LinkId, packet: &[u8]) {
        let Some(link) = self.link(id) else { return };
        let (key, was_live) = (link.key, link.is_live());
        let read = link.read(packet);
        if !was_live && link.is_live() {
            self.rendezvous.trouble = None;
        }
        match read {
            Err(Abuse) => self.close_links(|link| link.id == id),
            Ok(None) => {}
            Ok(Some(Message::Events(ticket, events))) => {
                let mut held = self.saved.duel.iter_mut().chain(&mut self.saved.unsettled);
                if let Some(duel) = held.find(|duel| duel.ticket() == ticket) {
                    let before = duel.progress();
                    events.into_iter().for_each(|signed| duel.receive(signed));
                    self.changed |= duel.progress() != before;
                }
            }
            Ok(Some(message)) if self.host => self.hear_guest(id, key, message),
            Ok(Some(message)) => self.hear_host(key, message),
        }
    }

    fn pass(&mut self, elapsed: u64) {
        self.chatter.refill(elapsed);
        self.links
            .iter_mut()
            .for_each(|link| link.pass(elapsed, elapsed.min(LONGEST_AWAKE_MS)));
        self.keep_meeting(elapsed);
        self.lose_links(Link::has_timed_out);
    }

    fn play(&mut self, act: impl FnOnce(&mut Duel, &Identity)) {
        if let Some(duel) = &mut self.saved.duel {
            act(duel, &self.saved.identity);
            self.changed = true;
            self.settle();
        }
    }

    /// Makes the moves that are owed, and tells everyone what they do not know yet.
    pub(super) fn settle(&mut self) {
        let Saved {
            duel,
            unsettled,
            identity,
            rivalries,
            ..
        } = &mut self.saved;
        for duel in unsettled.iter_mut().chain(duel) {
            let Some(rival) = duel.rival() else { continue };
            let before = duel.progress();
            duel.keep_up(
                identity,
                self.links
                    .iter()
                    .find(|link| link.key == rival)
                    .and_then(Link::progress),
            );
            self.changed |= duel.progress() != before;
            if let Some(rivalry) = duel.rivalry() {
                rivalries.retain(|(key, _)| *key != rival);
                rivalries.insert(0, (rival, rivalry));
                rivalries.truncate(RIVALRIES_KEPT);
            }
        }
        if self.host {
            self.tell_guests()
        } else {
            self.tell_host()
        }
        // The connection follows from links, timers and the server together.
        let connection = self.connection();
        if self.told_connection.replace(connection) != Some(connection) {
            self.news.add(News::ConnectionChanged);
        }
    }

    pub(super) fn set_lobby(&mut self, lobby: Lobby) {
        for member in lobby.members.iter().filter(|member| member.present) {
            match self
                .lobby()
                .member(member.key)
                .filter(|known| known.present)
            {
                None => self.news.add(News::Arrived(member.key)),
                Some(known) if known.ready != member.ready => {
                    self.news.add(News::Readiness(member.key))
                }
                Some(_) => {}
            }
        }
        self.changed |= lobby != self.saved.lobby;
        self.saved.lobby = lobby;
    }

    pub(super) fn add_to_chat(&mut self, line: Line) {
        let author = line.author;
        if self.saved.chat.add(line) {
            self.changed = true;
            self.news.add(News::Said(author));
        }
    }

    pub(super) fn link(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.id == id)
    }

    pub(super) fn close_links(&mut self, unwanted: impl Fn(&Link) -> bool) {
        self.out.extend(
            self.links
                .extract_if(.., |link| unwanted(link))
                .map(|link| Output::Close(link.id)),
        );
    }

    /// Whatever killed a link may have killed the connection to the server too.
    fn lose_links(&mut self, lost: impl Fn(&Link) -> bool) {
        let any = self
            .links
            .iter()
            .any(|link| lost(link) && (!self.host || link.has_timed_out() && link.is_live()));
        self.close_links(lost);
        if any && self.links.iter().all(Link::is_live) {
            self.join_server();
        }
    }
}
