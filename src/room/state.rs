//! A room as one browser holds it. It routes between its parts, and decides little itself.

use super::action::Action;
use super::allowance::Allowance;
use super::duel::{Duel, MatchId, Matches, Occasion};
use super::identity::Key;
use super::invitation::Invitation;
use super::io::{Input, LinkId, Output};
use super::lobby::{Farewell, Gossip, Line, Lobby, Profile, Rumour, Solo, Status};
use super::meeting::{Connection, Door, LinkChange, Meeting, Version};
use super::news::{News, Untold};
use super::saved::Saved;
use super::wire::{Abuse, Message, Telling, Wire};
use battaglia_navale::game::{Dice, Game, Side};
use std::rc::Rc;

/// Ticks further apart than this mean that the page was frozen or hidden.
const LONGEST_AWAKE_MS: u64 = 1_500;

pub struct Room {
    saved: Saved,
    meeting: Meeting,
    wires: Vec<Wire>,
    /// What the wires are to tell of this person.
    status: Rc<Status>,
    solo: Option<Rc<Solo>>,
    lines: Allowance,
    reactions: Allowance,
    dice: Dice,
    news: Untold,
    /// As it was last in the news.
    told_connection: Option<(Connection, Option<Version>)>,
}

/// Questions.
impl Room {
    pub fn invitation(&self) -> Invitation {
        self.saved.invitation
    }

    pub fn me(&self) -> Key {
        self.saved.identity.key()
    }

    pub fn is_opener(&self) -> bool {
        self.saved.is_opener()
    }

    pub fn meeting(&self) -> &Meeting {
        &self.meeting
    }

    pub fn lobby(&self) -> &Lobby {
        &self.saved.lobby
    }

    pub fn matches(&self) -> &Matches {
        &self.saved.matches
    }

    /// Whether what `key` does would reach this browser now.
    pub fn reaches(&self, key: Key) -> bool {
        key == self.me() || self.lobby().company.has(key)
    }

    /// Whether the clock runs: neither player of the match shown is disconnected or frozen.
    pub fn is_clock_running(&self) -> bool {
        let is_awake = |key: Key| {
            key == self.me()
                || self
                    .wires
                    .iter()
                    .any(|wire| wire.key() == key && !wire.is_quiet())
        };
        let has_players = |duel: &Duel| {
            Side::BOTH
                .into_iter()
                .all(|side| is_awake(duel.player(side)))
        };
        self.matches().shown().is_some_and(has_players)
    }

    /// A page that is cut off itself finds everyone gone, and has nothing to claim.
    pub fn may_claim(&self, opponent: Key) -> bool {
        let connection = self.meeting.connection();
        let is_online = matches!(
            connection,
            Connection::Connected | Connection::Alone | Connection::NoRoute
        );
        is_online && self.lobby().may_claim(self.me(), opponent)
    }

    fn door(&self) -> Door {
        let Saved { lobby, matches, .. } = &self.saved;
        let is_expected = |key: Key| !self.reaches(key) && !lobby.people.has_left(key);
        let places_kept = lobby.places_kept(self.me(), matches);
        let mut awaited = places_kept.iter().copied().chain(lobby.company.missed());
        let waits_for_anyone = !self.is_opener() || lobby.people.met().any(is_expected);
        let linked = self.wires.iter().map(Wire::key);
        Door {
            misses_someone: awaited.any(is_expected) || self.wires.is_empty() && waits_for_anyone,
            is_playing: matches.is_playing(),
            leavers: linked.filter(|&key| lobby.people.has_left(key)).collect(),
            places_kept,
        }
    }
}

/// What it gives back.
impl Room {
    /// What must be stored, if it changed. It is to be stored before any output is carried out.
    pub fn take_save(&mut self) -> Option<&Saved> {
        let has_changed = self.saved.lobby.take_changed() | self.saved.matches.take_changed();
        has_changed.then_some(&self.saved)
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        let mut outputs = self.meeting.take_outputs();
        outputs.extend(self.wires.iter_mut().flat_map(Wire::take_outputs));
        outputs
    }

    /// What has happened since the last call, with the matches' news first.
    pub fn take_news(&mut self) -> Vec<News> {
        let parts = [
            self.saved.matches.take_news(),
            self.saved.lobby.take_news(),
            self.meeting.take_news(),
            self.news.take(),
        ];
        parts.concat()
    }
}

/// What its person does.
impl Room {
    /// `now` is in milliseconds of UTC. `entropy` must be secret: salts are drawn from it.
    pub fn enter(mut saved: Saved, profile: &Profile, now: u64, entropy: [u8; 32]) -> Room {
        let mut dice = Dice::from_key(entropy);
        saved.lobby.show_as(&saved.identity, profile, now);
        saved.lobby.set_farewell(&saved.identity, None);
        saved.lobby.offers.resume(&mut dice);
        saved.matches.resume();
        let meeting_dice = Dice::from_key(dice.bytes());
        let mut room = Room {
            meeting: Meeting::join(saved.invitation, saved.identity.clone(), meeting_dice),
            saved,
            wires: Vec::new(),
            status: Rc::default(),
            solo: None,
            // Tighter than what a link allows, so that nothing of ours is dropped unseen.
            lines: Allowance::new(1_200, 6),
            reactions: Allowance::new(1_200, 3),
            dice,
            news: Untold::default(),
            told_connection: None,
        };
        room.settle();
        room
    }

    pub fn show_as(&mut self, profile: &Profile, now: u64) {
        self.saved.lobby.show_as(&self.saved.identity, profile, now);
        self.settle();
    }

    /// Shows a solo game to the room.
    pub fn show_solo(&mut self, level: u8, game: &Game) {
        let is_shown = |solo: &Rc<Solo>| solo.level == level && solo.game == *game;
        if !self.solo.as_ref().is_some_and(is_shown) {
            let game = game.clone();
            self.solo = Some(Rc::new(Solo { level, game }));
            self.settle();
        }
    }

    /// Returns whether the line was taken, which it is unless lines come too fast. Whoever is not
    /// linked now gets it later.
    pub fn say(&mut self, text: &str) -> bool {
        let Some(line) = Line::new(text, self.dice.seed()) else {
            return true;
        };
        let is_taken = self.lines.take();
        if is_taken {
            self.saved.lobby.say(&self.saved.identity, line);
            self.settle();
        }
        is_taken
    }

    pub fn act(&mut self, action: Action) {
        let me = self.me();
        let may_claim = matches!(action, Action::ClaimWalkover(key) if self.may_claim(key));
        let Saved {
            invitation,
            identity,
            lobby,
            matches,
        } = &mut self.saved;
        let dice = &mut self.dice;
        match action {
            Action::SetTerms(terms) => lobby.offers.set_terms(terms, dice),
            Action::Ready | Action::OfferRematch | Action::OfferPairing(_) | Action::Ask { .. }
                if matches.is_playing() => {}
            Action::Ready => lobby.offers.offer_to_all(dice),
            Action::OfferRematch => {
                if let Some(duel) = matches.latest() {
                    lobby
                        .offers
                        .offer(duel.terms(), Occasion::Friendly, duel.rival(), dice);
                }
            }
            Action::OfferPairing(key) => {
                if let Some(held) = lobby.tournaments.current() {
                    let occasion = Occasion::Tournament(held.id());
                    lobby.offers.offer(held.terms(), occasion, Some(key), dice);
                }
            }
            Action::WithdrawOffer => lobby.offers.withdraw(),
            Action::Ask { of, ticket } => lobby.offers.ask(me, of, ticket, &lobby.company, dice),

            Action::Commit(layout) => matches.commit(identity, &layout, dice.bytes()),
            Action::Aim(squares) => matches.aim(squares),
            Action::Fire(squares) => matches.fire(identity, &squares),
            Action::Resign => matches.resign(identity),
            Action::CallOff => matches.call_off(identity),
            Action::Nudge => {
                if let Some(rival) = matches.nudge() {
                    self.send(&Message::Nudge, |key| key == rival);
                }
            }
            Action::Watch(id) => {
                let mut running = lobby.company.running_matches().into_iter();
                let found = running.find(|seating| seating.id == id);
                if let Some(seating) = found.filter(|seating| seating.header.side_of(me).is_none())
                {
                    matches.watch(invitation, seating.header);
                }
            }
            Action::PutAway => matches.put_away(),

            Action::React(reaction) => {
                if self.reactions.take() {
                    self.send(&Message::Reaction(reaction, self.shown_id()), |_| true);
                    self.news.add(News::Reacted(me, reaction));
                }
            }
            Action::Mute(key, is_muted) => lobby.people.set_muted(key, is_muted && key != me),

            Action::StartTournament => {
                let attendance = lobby.attendance(me);
                lobby
                    .tournaments
                    .start(identity, lobby.offers.terms(), &attendance, dice);
            }
            Action::ClaimWalkover(key) if may_claim => {
                lobby.tournaments.claim(identity, invitation, key);
                if matches.latest().and_then(Duel::rival) == Some(key) {
                    matches.call_off(identity);
                }
            }
            Action::ClaimWalkover(_) => {}
            Action::LeaveTournament => lobby.tournaments.withdraw(identity, invitation),
            Action::SayFarewell => {
                let last_words = matches.last_words();
                lobby.offers.stand_down();
                lobby.set_farewell(identity, Some(Farewell { last_words }));
            }
        }
        self.settle();
    }

    fn shown_id(&self) -> Option<MatchId> {
        self.matches().shown().map(Duel::id)
    }

    fn send(&mut self, message: &Message, is_for: impl Fn(Key) -> bool) {
        for wire in self.wires.iter_mut().filter(|wire| is_for(wire.key())) {
            wire.send(message);
        }
    }
}

/// What it hears.
impl Room {
    pub fn hear(&mut self, input: Input) {
        match input {
            Input::Tick(elapsed_ms) => self.pass(elapsed_ms),
            Input::Woke => self.meeting.wake(),
            Input::Joined(id) => self.meeting.joined(id),
            Input::ServerLost(loss) => self.meeting.lose_server(loss),
            Input::PeerArrived(peer) => self.meeting.greet(peer),
            Input::PeerLeft(peer) => self.meeting.forget(&peer),
            Input::Signal { from, text } => self.meeting.hear_signal(from, &text, &self.door()),
            Input::Negotiate(id, text) => self.meeting.negotiate(id, text),
            Input::Opened(id) => self.meeting.note_open(id),
            Input::Route { link, relayed } => self.meeting.note_route(link, relayed),
            Input::Closed(id) => self.meeting.lose(id),
            Input::Packet(id, packet) => match self.read(id, &packet) {
                Ok(Some((from, message))) => self.hear_message(id, from, message),
                Ok(None) => return,
                Err(Abuse) => self.meeting.close(id),
            },
        }
        self.settle();
    }

    fn read(&mut self, id: LinkId, packet: &[u8]) -> Result<Option<(Key, Message)>, Abuse> {
        // A packet can overtake the news that its link is open.
        self.meeting.note_open(id);
        self.follow_links();
        let Some(wire) = self.wires.iter_mut().find(|wire| wire.id() == id) else {
            return Ok(None);
        };
        Ok(wire.read(packet)?.map(|message| (wire.key(), message)))
    }

    fn hear_message(&mut self, link: LinkId, from: Key, message: Message) {
        let shown = self.shown_id();
        let Saved {
            invitation,
            identity,
            lobby,
            matches,
        } = &mut self.saved;
        let is_muted = lobby.people.is_muted(from);
        match message {
            Message::Gossip(all) => {
                for gossip in all {
                    self.hear_gossip(from, gossip);
                }
            }
            // Nobody is in the room without a name.
            _ if lobby.people.card(from).is_none() => self.meeting.close(link),
            Message::Status(status) => lobby.hear_status(invitation, from, *status),
            Message::Solo(solo) => lobby.company.hear_solo(from, solo),
            Message::Holds(theirs) if matches.own_by_id(theirs.id).is_none() => {
                self.send(&Message::Unknown(theirs.id), |key| key == from);
            }
            Message::Holds(theirs) => matches.hear_progress(identity, from, theirs),
            Message::Unknown(id) => matches.hear_unknown(identity, from, id),
            Message::Events(id, events) => matches.hear_events(identity, from, id, events),
            Message::Reaction(reaction, about) if about == shown && !is_muted => {
                self.news.add(News::Reacted(from, reaction));
            }
            Message::Nudge if !is_muted => matches.hear_nudge(from),
            Message::Reaction(..) | Message::Nudge | Message::Ping | Message::Pong => {}
        }
    }

    fn hear_gossip(&mut self, from: Key, gossip: Gossip) {
        // Whoever brings an old card of this browser's own is the first who needs the new one.
        let known_to_sender =
            Some(gossip.rumour()).filter(|&heard| heard != Rumour::Card(self.me()));
        let Saved {
            invitation,
            identity,
            lobby,
            matches,
        } = &mut self.saved;
        if let Some((leaver, words)) = lobby.hear_gossip(identity, invitation, from, gossip) {
            matches.hear_last_words(identity, leaver, words);
        }
        self.pass_on(|key, rumour| key != from || Some(rumour) != known_to_sender);
    }

    fn pass(&mut self, elapsed_ms: u64) {
        let awake_ms = elapsed_ms.min(LONGEST_AWAKE_MS);
        self.lines.refill(elapsed_ms);
        self.reactions.refill(elapsed_ms);
        for wire in &mut self.wires {
            wire.pass(elapsed_ms, awake_ms);
            if wire.has_timed_out() {
                self.meeting.lose(wire.id());
            }
        }
        self.meeting.pass(elapsed_ms, awake_ms, &self.door());
        self.saved.lobby.pass(awake_ms);
        if self.is_clock_running() {
            self.saved
                .matches
                .run_clock(&self.saved.identity, awake_ms, &mut self.dice);
        }
    }
}

/// What follows every change.
impl Room {
    fn settle(&mut self) {
        self.follow_links();
        let me = self.me();
        let Saved {
            invitation,
            identity,
            lobby,
            matches,
        } = &mut self.saved;
        if let Some(header) = lobby.settle(identity, matches, &mut self.dice) {
            matches.begin(invitation, header, me);
        }
        if matches
            .watched()
            .is_some_and(|duel| lobby.has_lost_sight_of(duel))
        {
            matches.put_away();
        }
        self.tell_everyone();

        // It follows from links, timers and the server together.
        let connection = (self.meeting.connection(), self.meeting.other_version());
        if self.told_connection.replace(connection) != Some(connection) {
            self.news.add(News::ConnectionChanged);
        }
    }

    fn follow_links(&mut self) {
        for change in self.meeting.take_changes() {
            match change {
                LinkChange::Opened(id, key) => {
                    let introduction = self.lobby().introduction(self.me());
                    self.wires.push(Wire::new(id, key, introduction));
                }
                LinkChange::Closed(id) => {
                    for wire in self.wires.extract_if(.., |wire| wire.id() == id) {
                        self.saved.lobby.company.lose(wire.key());
                    }
                }
            }
        }
    }

    fn pass_on(&mut self, is_wanted: impl Fn(Key, Rumour) -> bool) {
        for rumour in self.saved.lobby.take_fresh() {
            for wire in self
                .wires
                .iter_mut()
                .filter(|wire| is_wanted(wire.key(), rumour))
            {
                wire.pass_on(rumour);
            }
        }
    }

    fn tell_everyone(&mut self) {
        self.pass_on(|_, _| true);
        let status = self.lobby().status(self.me(), self.matches());
        if *self.status != status {
            self.status = Rc::new(status);
        }
        let telling = Telling {
            status: &self.status,
            solo: self.solo.as_ref(),
            lobby: &self.saved.lobby,
            matches: &self.saved.matches,
        };
        for wire in &mut self.wires {
            wire.tell(&telling);
        }
    }
}

/// What lets a test read a save, and play a dishonest page.
#[cfg(test)]
impl Room {
    pub(super) fn saved(&self) -> &Saved {
        &self.saved
    }

    pub(super) fn wires(&mut self) -> &mut [Wire] {
        &mut self.wires
    }
}
