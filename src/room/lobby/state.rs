//! The lobby's parts together, and the signed statements that pass between them and the wires.

use super::chat::{Chat, Line};
use super::company::Company;
use super::offers::Offers;
use super::people::{Card, Farewell, People, Profile};
use super::status::{Offer, Seating, Status};
use super::tournament::{Attendance, Decision, Record, Tournament, Tournaments, is_sound};
use crate::codes::text::clean_name;
use crate::room::duel::{Duel, Header, LastWords, Matches, Occasion};
use crate::room::identity::{Identity, Key};
use crate::room::invitation::Invitation;
use crate::room::meeting::CAPACITY;
use crate::room::news::{News, Untold};
use crate::room::statement::Signed;
use battaglia_navale::game::{Dice, Side};
use serde::{Deserialize, Serialize};

/// Long enough for a reload, or for a phone to change its network.
const CLAIMABLE_MS: u64 = 30_000;
/// A tournament waits this long for two who are both away, and have only each other left to play.
const GIVEN_UP_MS: u64 = 2 * 60_000;

/// A statement on its way from one person to another, who need not be its author.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gossip {
    Card(Signed<Card>),
    Line(Signed<Line>),
    Record(Signed<Record>),
}

/// Names a statement that someone may not have yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rumour {
    Card(Key),
    Line(u64),
    Record(u64),
}

impl Gossip {
    pub fn rumour(&self) -> Rumour {
        match self {
            Gossip::Card(card) => Rumour::Card(card.author),
            Gossip::Line(line) => Rumour::Line(line.id()),
            Gossip::Record(record) => Rumour::Record(record.id()),
        }
    }

    /// How many signatures it may take to check it.
    pub fn signatures(&self) -> usize {
        match self {
            Gossip::Card(card) => 1 + last_words(card).map_or(0, |words| words.events.len()),
            Gossip::Line(_) => 1,
            Gossip::Record(record) => 1 + record.body.events(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lobby {
    pub people: People,
    pub chat: Chat,
    pub offers: Offers,
    pub tournaments: Tournaments,
    #[serde(skip)]
    pub company: Company,
    /// What is new here, and is to be passed on.
    #[serde(skip)]
    fresh: Vec<Rumour>,
    #[serde(skip)]
    news: Untold,
}

/// Questions.
impl Lobby {
    /// Whether someone is linked, and has not said that they leave.
    pub fn is_here(&self, key: Key) -> bool {
        self.company.has(key) && !self.people.has_left(key)
    }

    /// Whether `me` can claim their pairing with `opponent`, who has left, has been away a while, or
    /// lets its offer stand unanswered.
    pub fn may_claim(&self, me: Key, opponent: Key) -> bool {
        let is_gone =
            self.people.has_left(opponent) || self.company.away_ms(opponent) >= CLAIMABLE_MS;
        let is_open_to_claim = |held: &Tournament| {
            let decision = held
                .pairing_of(me, opponent)
                .and_then(|pairing| pairing.decision);
            held.may_play(me, opponent) && decision.map(Decision::winner) != Some(me)
        };
        let is_idle = self
            .offers
            .own()
            .is_some_and(|offer| offer.against == Some(opponent))
            && self.offers.is_ignored();
        (is_gone || is_idle) && self.tournaments.current().is_some_and(is_open_to_claim)
    }

    pub fn attendance(&self, me: Key) -> Attendance {
        let linked = self.company.statuses().map(|(key, _)| key);
        let others = linked.filter(|&key| !self.people.has_left(key));
        // A page that is linked to nobody may itself be the one that has gone.
        let is_long_away =
            |key| !self.company.is_empty() && self.company.away_ms(key) >= GIVEN_UP_MS;
        let is_gone = |&key: &Key| key != me && (self.people.has_left(key) || is_long_away(key));
        let entrants = self
            .tournaments
            .current()
            .into_iter()
            .flat_map(Tournament::entrants);
        Attendance {
            here: [me].into_iter().chain(others).collect(),
            gone: entrants.filter(is_gone).collect(),
        }
    }

    /// Whether the players of a watched match have gone on, without this page seeing its end.
    pub(in crate::room) fn has_lost_sight_of(&self, duel: &Duel) -> bool {
        let statuses = Side::BOTH.map(|side| self.company.status(duel.player(side)));
        let is_shown = statuses
            .iter()
            .flatten()
            .any(|status| status.has_seat_in(duel.id()));
        duel.outcome().is_none() && !is_shown && statuses.iter().any(Option::is_some)
    }

    pub(in crate::room) fn status(&self, me: Key, matches: &Matches) -> Status {
        Status {
            offer: self.offers.own(),
            ask: self.offers.asked(),
            seating: matches.latest().map(Seating::of),
            watching: matches.watched().map(Duel::id),
            awaited: self.awaited(me, matches),
            tournament: self.tournaments.allegiance(&self.attendance(me)),
        }
    }

    /// What a new link is told. This browser's own card comes first.
    pub(in crate::room) fn introduction(&self, me: Key) -> Vec<Rumour> {
        let others = self.people.all().filter(|&key| key != me);
        let cards = [me].into_iter().chain(others).map(Rumour::Card);
        let lines = self.chat.lines().iter().map(|line| Rumour::Line(line.id()));
        cards.chain(lines).collect()
    }

    /// Nothing if it is held no longer, or was never signed.
    pub(in crate::room) fn gossip(&self, rumour: Rumour) -> Option<Gossip> {
        match rumour {
            Rumour::Card(key) => {
                let card = self.people.signed_card(key)?;
                card.has_signature().then(|| Gossip::Card(card.clone()))
            }
            Rumour::Line(id) => {
                let line = self.chat.lines().iter().find(|line| line.id() == id)?;
                line.has_signature().then(|| Gossip::Line(line.clone()))
            }
            Rumour::Record(id) => {
                let mut records = self.tournaments.current()?.records();
                records
                    .find(|record| record.id() == id)
                    .cloned()
                    .map(Gossip::Record)
            }
        }
    }

    /// Those who are here, and those whom anyone here awaits. A liar gains nothing by this that
    /// opening more tabs would not give.
    pub(in crate::room) fn places_kept(&self, me: Key, matches: &Matches) -> Vec<Key> {
        let mut kept = self.awaited(me, matches);
        for (key, status) in self.company.statuses() {
            for &key in [key].iter().chain(&status.awaited) {
                if key != me && !self.people.has_left(key) && !kept.contains(&key) {
                    kept.push(key);
                }
            }
        }
        kept
    }

    /// The opponent, a running tournament's players and whoever has just dropped out, if they are away.
    fn awaited(&self, me: Key, matches: &Matches) -> Vec<Key> {
        let playing = matches.latest().filter(|duel| duel.is_playing());
        let rival = playing.and_then(Duel::rival);
        let running = self.tournaments.running(&self.attendance(me));
        let entrants = running.into_iter().flat_map(Tournament::entrants);
        let mut awaited = Vec::new();
        for key in rival
            .into_iter()
            .chain(entrants)
            .chain(self.company.just_dropped())
        {
            let is_away = key != me && !self.company.has(key) && !self.people.has_left(key);
            if is_away && awaited.len() < CAPACITY && !awaited.contains(&key) {
                awaited.push(key);
            }
        }
        awaited
    }
}

/// Changes.
impl Lobby {
    pub(in crate::room) fn take_changed(&mut self) -> bool {
        let parts = [
            self.people.take_changed(),
            self.chat.take_changed(),
            self.offers.take_changed(),
            self.tournaments.take_changed(),
        ];
        parts.contains(&true)
    }

    pub(in crate::room) fn take_news(&mut self) -> Vec<News> {
        let parts = [
            self.news.take(),
            self.company.take_news(),
            self.offers.take_news(),
            self.tournaments.take_news(),
        ];
        parts.concat()
    }

    pub(in crate::room) fn take_fresh(&mut self) -> Vec<Rumour> {
        let mut fresh = std::mem::take(&mut self.fresh);
        fresh.extend(
            self.tournaments
                .take_fresh()
                .into_iter()
                .map(Rumour::Record),
        );
        fresh
    }

    pub(in crate::room) fn show_as(&mut self, identity: &Identity, profile: &Profile, now: u64) {
        let name = clean_name(&profile.name).unwrap_or_else(|| "?".to_owned());
        self.describe_me(identity, |card| {
            if card.name != name {
                card.name = name;
                card.named_at = now;
            }
            card.flag = profile.flag;
        });
    }

    pub(in crate::room) fn set_farewell(
        &mut self,
        identity: &Identity,
        farewell: Option<Farewell>,
    ) {
        self.describe_me(identity, |card| card.farewell = farewell);
    }

    pub(in crate::room) fn say(&mut self, identity: &Identity, line: Line) {
        let line = Signed::new(identity, line);
        self.fresh.push(Rumour::Line(line.id()));
        self.chat.add(line);
    }

    pub(in crate::room) fn hear_status(
        &mut self,
        invitation: &Invitation,
        key: Key,
        mut status: Status,
    ) {
        status
            .seating
            .take_if(|seating| seating.id != seating.header.id_in(invitation));
        let known = self
            .company
            .status(key)
            .and_then(|known| known.tournament.as_ref());
        status.tournament.take_if(|theirs| {
            let is_checked = known.is_some_and(|known| known.charter == theirs.charter);
            !is_checked && !is_sound(&theirs.charter)
        });
        if !self.company.has(key) && !self.people.has_left(key) {
            self.news.add(News::Arrived(key));
        }
        status.awaited.truncate(CAPACITY);
        self.people.note_met(key);
        self.company.hear_status(key, status);
    }

    /// Returns a leaver's last words, when they are new.
    pub(in crate::room) fn hear_gossip(
        &mut self,
        identity: &Identity,
        invitation: &Invitation,
        from: Key,
        gossip: Gossip,
    ) -> Option<(Key, LastWords)> {
        match gossip {
            Gossip::Card(card) => return self.hear_card(identity, from, card),
            Gossip::Line(line) => self.hear_line(identity.key(), line),
            Gossip::Record(record) => self.tournaments.hear_record(invitation, record),
        }
        None
    }

    /// Acts on how things stand now. Returns the match that is to begin.
    pub(in crate::room) fn settle(
        &mut self,
        identity: &Identity,
        matches: &Matches,
        dice: &mut Dice,
    ) -> Option<Header> {
        let me = identity.key();
        let attendance = self.attendance(me);
        let statuses = self.company.statuses();
        let others: Vec<_> = statuses
            .filter_map(|(_, status)| status.tournament.as_ref())
            .collect();
        self.tournaments.follow(&others, &attendance);
        self.tournaments.record_results(identity, matches);
        self.tournaments.note_end(&attendance);

        if self
            .people
            .card(me)
            .is_some_and(|card| card.wins != matches.wins())
        {
            self.describe_me(identity, |card| card.wins = matches.wins());
        }
        if self
            .offers
            .own()
            .is_some_and(|offer| self.has_lapsed(me, offer))
        {
            self.offers.withdraw();
        }
        if matches.is_playing() {
            return None;
        }
        self.offers.agree(me, &self.company, dice)
    }

    pub(in crate::room) fn pass(&mut self, awake_ms: u64) {
        self.company.pass(awake_ms);
        self.offers.pass(awake_ms, &self.company);
        self.tournaments.pass(awake_ms);
    }

    /// An offer to one person lasts while they could still take it up.
    fn has_lapsed(&self, me: Key, offer: Offer) -> bool {
        let Some(key) = offer.against else {
            return false;
        };
        let is_void = match offer.occasion {
            Occasion::Tournament(id) => {
                let current = self.tournaments.current();
                !current.is_some_and(|held| held.id() == id && held.may_play(me, key))
            }
            Occasion::Friendly | Occasion::Release1 => {
                let running = self.company.status(key).and_then(Status::running);
                running.is_some_and(|seating| seating.header.side_of(me).is_none())
            }
        };
        is_void || self.people.has_left(key)
    }

    fn hear_card(
        &mut self,
        identity: &Identity,
        from: Key,
        card: Signed<Card>,
    ) -> Option<(Key, LastWords)> {
        let (me, author) = (identity.key(), card.author);
        if author == me {
            self.outdo_own_card(identity, &card);
            return None;
        }
        if !self.people.is_news(&card) {
            return None;
        }
        let has_left = card.body.farewell.is_some();
        match (self.people.has_left(author), has_left) {
            (false, true) if self.company.has(author) => self.news.add(News::Left(author)),
            (true, false) if self.company.has(author) => self.news.add(News::Arrived(author)),
            _ => {}
        }
        if author != from && !has_left {
            self.company.hear_of(author);
        }
        let words = last_words(&card).cloned();
        let (company, tournament) = (&self.company, self.tournaments.current());
        self.people.file(card, |key| {
            key == me
                || key == from
                || company.has(key)
                || tournament.is_some_and(|held| held.has_player(key))
        });
        self.fresh.push(Rumour::Card(author));
        words.map(|words| (author, words))
    }

    /// A save can be older than a card that was sent, which must not stand over today's.
    fn outdo_own_card(&mut self, identity: &Identity, theirs: &Signed<Card>) {
        let is_in_the_way = |own: &Card| own.version <= theirs.body.version && *own != theirs.body;
        if self.people.card(identity.key()).is_some_and(is_in_the_way) && theirs.is_genuine() {
            let version = theirs.body.version.saturating_add(1);
            self.describe_me(identity, |card| card.version = version);
        }
    }

    fn hear_line(&mut self, me: Key, line: Signed<Line>) {
        let people = &self.people;
        // Someone who is muted could go on under made-up keys.
        let may_be_disguised = people.has_muted_anyone() && !people.is_met(line.author);
        if people.is_muted(line.author) || may_be_disguised || !self.chat.is_news(&line) {
            return;
        }
        if line.author != me {
            self.news.add(News::Said(line.author));
        }
        self.fresh.push(Rumour::Line(line.id()));
        self.chat.add(line);
    }

    fn describe_me(&mut self, identity: &Identity, change: impl FnOnce(&mut Card)) {
        if self.people.describe_me(identity, change) {
            self.fresh.push(Rumour::Card(identity.key()));
        }
    }
}

fn last_words(card: &Signed<Card>) -> Option<&LastWords> {
    card.body.farewell.as_ref()?.last_words.as_ref()
}
