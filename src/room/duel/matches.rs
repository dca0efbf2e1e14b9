//! The matches that one browser holds: its own, with their scores, and one that it watches.

use super::clock::Clock;
use super::event::{Move, Progress, Rivalry, SignedEvent};
use super::header::{Header, MatchId};
use super::state::Duel;
use super::verdict::Outcome;
use crate::room::identity::{Identity, Key};
use crate::room::invitation::Invitation;
use crate::room::kept::Kept;
use crate::room::news::{News, Untold};
use battaglia_navale::game::{Dice, Game, Layout, Square};
use serde::{Deserialize, Serialize};

const EARLIER_KEPT: usize = 8;
const RIVALRIES_KEPT: usize = 32;
/// A reload wins back no more of the clock than this.
const CLOCK_SAVED_EVERY_MS: u64 = 2_000;
/// Enough for an answer and a few volleys that the opponent may have missed.
const LAST_EVENTS: usize = 6;

/// The end of a leaver's match, which the others keep for an opponent who is away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastWords {
    pub progress: Progress,
    pub events: Vec<SignedEvent>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OwnMatch {
    duel: Duel,
    /// Whether it is among the wins.
    is_counted: bool,
    /// Whether it has ended, and the opponent is known to need nothing more of it.
    is_settled: bool,
    /// What the opponent last said they hold.
    #[serde(skip)]
    theirs: Progress,
}

impl OwnMatch {
    fn of(duel: Duel) -> OwnMatch {
        OwnMatch {
            is_counted: is_won(&duel),
            is_settled: false,
            theirs: Progress::none_of(duel.id()),
            duel,
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    /// The latest last. An earlier one stays until it is settled.
    own: Vec<OwnMatch>,
    /// Whether the player has left the latest one's result.
    is_put_away: bool,
    /// With this browser's player as Home, and the latest opponent first.
    rivalries: Vec<(Key, Rivalry)>,
    wins: u32,
    clock: Clock,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Matches {
    stored: Kept<Stored>,
    /// It stays after the watching has stopped, so that coming back costs nothing.
    #[serde(skip)]
    watched: Option<Duel>,
    #[serde(skip)]
    is_watching: bool,
    #[serde(skip)]
    clock: Clock,
    #[serde(skip)]
    aimed: Vec<Square>,
    #[serde(skip)]
    news: Untold,
}

/// Questions.
impl Matches {
    /// The match that is watched, or else the player's own unless its result has been put away.
    pub fn shown(&self) -> Option<&Duel> {
        let own = self.latest().filter(|_| !self.stored.is_put_away);
        self.watched().or(own)
    }

    pub fn latest(&self) -> Option<&Duel> {
        self.own().last()
    }

    pub fn is_playing(&self) -> bool {
        self.latest().is_some_and(Duel::is_playing)
    }

    pub fn watched(&self) -> Option<&Duel> {
        self.watched.as_ref().filter(|_| self.is_watching)
    }

    pub fn own(&self) -> impl DoubleEndedIterator<Item = &Duel> {
        self.stored.own.iter().map(|own| &own.duel)
    }

    pub fn own_by_id(&self, id: MatchId) -> Option<&Duel> {
        self.own().find(|duel| duel.id() == id)
    }

    pub fn wins(&self) -> u32 {
        self.stored.wins
    }

    /// With this browser's player as Home.
    pub fn rivalry_with(&self, rival: Key) -> Rivalry {
        let mut rivalries = self.stored.rivalries.iter();
        let found = rivalries.find(|(key, _)| *key == rival);
        found.map(|(_, rivalry)| *rivalry).unwrap_or_default()
    }

    /// On the clock of the match shown, rounded up.
    pub fn seconds_left(&self) -> Option<u32> {
        Some(self.clock.left_ms(self.shown()?)?.div_ceil(1_000) as u32)
    }

    pub fn may_nudge(&self) -> bool {
        self.shown()
            .is_some_and(|duel| self.clock.allows_nudge(duel))
    }

    pub fn has_waited_in_vain(&self) -> bool {
        self.shown()
            .is_some_and(|duel| self.clock.has_waited_in_vain(duel))
    }

    /// Whether the opponent of the latest match knows all of it.
    pub fn is_settled(&self) -> bool {
        self.stored.own.last().is_none_or(|own| own.is_settled)
    }

    pub(in crate::room) fn last_words(&self) -> Option<LastWords> {
        let duel = self.latest().filter(|_| !self.is_settled())?;
        let mut events = duel.transcript().events;
        events.retain(|signed| !matches!(signed.event.action, Move::Commit(..)));
        events.drain(..events.len().saturating_sub(LAST_EVENTS));
        Some(LastWords {
            progress: duel.progress(),
            events,
        })
    }
}

/// Saving and loading.
impl Matches {
    /// `own` has the latest last, and `rivalries` have this browser's player as Home.
    pub(in crate::room) fn restored(
        own: Vec<Duel>,
        is_put_away: bool,
        rivalries: Vec<(Key, Rivalry)>,
    ) -> Matches {
        let wins = rivalries.iter().map(|(_, rivalry)| rivalry.wins.home);
        let stored = Stored {
            own: own.into_iter().map(OwnMatch::of).collect(),
            is_put_away,
            wins: wins.fold(0, u32::saturating_add),
            rivalries,
            clock: Clock::default(),
        };
        Matches {
            stored: Kept::new(stored),
            ..Matches::default()
        }
    }

    /// Whoever loads a match is told how it stands, and not of every shot.
    pub(in crate::room) fn resume(&mut self) {
        self.clock = self.stored.clock;
        if let Some(duel) = self.latest() {
            let (id, has_ended) = (duel.id(), duel.outcome().is_some());
            self.news.add(News::MatchMoved(id));
            if has_ended {
                self.news.add(News::MatchEnded(id));
            }
        }
    }

    pub(in crate::room) fn take_changed(&mut self) -> bool {
        self.stored.take_changed()
    }

    pub(in crate::room) fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }
}

/// What the player does.
impl Matches {
    pub(in crate::room) fn begin(&mut self, invitation: &Invitation, header: Header, me: Key) {
        let duel = Duel::new(invitation, header, header.side_of(me));
        self.news.add(News::MatchBegan(duel.id()));
        self.is_watching = false;
        self.aimed.clear();

        let stored = self.stored.change();
        // The one before stays in any case, as a tournament may yet need its proof.
        let previous = stored.own.pop();
        stored.own.retain(|own| !own.is_settled);
        stored.own.extend(previous);
        stored
            .own
            .drain(..stored.own.len().saturating_sub(EARLIER_KEPT));
        stored.own.push(OwnMatch::of(duel));
        stored.is_put_away = false;
    }

    pub(in crate::room) fn watch(&mut self, invitation: &Invitation, header: Header) {
        if self.is_playing() {
            return;
        }
        self.put_away();
        let held = self.watched.take().filter(|duel| duel.header() == header);
        let duel = held.unwrap_or_else(|| Duel::new(invitation, header, None));
        self.news.add(News::MatchMoved(duel.id()));
        self.watched = Some(duel);
        self.is_watching = true;
    }

    /// Stops watching, or leaves a result.
    pub(in crate::room) fn put_away(&mut self) {
        self.is_watching = false;
        if !self.is_playing() && !self.stored.is_put_away {
            self.stored.change().is_put_away = true;
        }
    }

    pub(in crate::room) fn commit(&mut self, identity: &Identity, layout: &Layout, seed: [u8; 32]) {
        let Some((seat, rival)) = self.latest().and_then(|duel| duel.seat().zip(duel.rival()))
        else {
            return;
        };
        let rivalry = self.rivalry_with(rival).seen_from(seat);
        self.change_latest(identity, |duel| {
            duel.commit(identity, layout, seed, rivalry)
        });
    }

    pub(in crate::room) fn aim(&mut self, squares: Vec<Square>) {
        self.aimed = squares;
    }

    pub(in crate::room) fn fire(&mut self, identity: &Identity, squares: &[Square]) {
        self.change_latest(identity, |duel| duel.fire(identity, squares));
    }

    pub(in crate::room) fn resign(&mut self, identity: &Identity) {
        self.change_latest(identity, |duel| duel.resign(identity));
    }

    pub(in crate::room) fn call_off(&mut self, identity: &Identity) {
        self.change_latest(identity, |duel| duel.call_off(identity));
    }

    /// Returns whom to nudge, if that is allowed now.
    pub(in crate::room) fn nudge(&mut self) -> Option<Key> {
        let rival = self.shown()?.rival().filter(|_| self.may_nudge())?;
        self.clock.note_nudge();
        Some(rival)
    }
}

/// What is heard, and time.
impl Matches {
    pub(in crate::room) fn hear_events(
        &mut self,
        identity: &Identity,
        from: Key,
        id: MatchId,
        events: Vec<SignedEvent>,
    ) {
        let receive = |duel: &mut Duel| {
            for signed in events {
                duel.receive(signed);
            }
        };
        if let Some(index) = self.index_against(from, id) {
            self.change(index, identity, receive);
        } else if let Some(duel) = self.watched.as_mut().filter(|duel| duel.id() == id) {
            receive(duel);
            self.news.add_all(duel.take_news());
        }
    }

    pub(in crate::room) fn hear_progress(
        &mut self,
        identity: &Identity,
        from: Key,
        theirs: Progress,
    ) {
        let Some(index) = self.index_against(from, theirs.id) else {
            return;
        };
        self.stored.change().own[index].theirs = theirs;
        self.change(index, identity, |duel| duel.hear_progress(theirs));
    }

    pub(in crate::room) fn hear_last_words(
        &mut self,
        identity: &Identity,
        from: Key,
        words: LastWords,
    ) {
        self.hear_events(identity, from, words.progress.id, words.events);
        self.hear_progress(identity, from, words.progress);
    }

    /// The opponent never learnt that the match began, or has lost it, or is long done with it.
    pub(in crate::room) fn hear_unknown(&mut self, identity: &Identity, from: Key, id: MatchId) {
        if let Some(index) = self.index_against(from, id) {
            self.change(index, identity, |duel| duel.call_off(identity));
            self.stored.change().own[index].is_settled = true;
        }
    }

    pub(in crate::room) fn hear_nudge(&mut self, from: Key) {
        let is_awaited = |duel: &Duel| duel.is_placing() || duel.may_fire();
        let own = self.latest().filter(|duel| duel.rival() == Some(from));
        if own.is_some_and(is_awaited) {
            self.news.add(News::Nudged(from));
        }
    }

    /// Runs the clock of the match shown. It is for times when both of its players are there.
    pub(in crate::room) fn run_clock(
        &mut self,
        identity: &Identity,
        elapsed_ms: u64,
        dice: &mut Dice,
    ) {
        let Some(duel) = self.shown().filter(|duel| duel.is_caught_up()) else {
            return;
        };
        let mut clock = self.clock;
        clock.run(duel, elapsed_ms);
        let own_time = clock
            .left_ms(duel)
            .filter(|_| duel.is_placing() || duel.may_fire());
        let saved_ms = self.stored.clock.spent_ms(duel);
        let is_worth_saving = clock.spent_ms(duel) >= saved_ms.saturating_add(CLOCK_SAVED_EVERY_MS);

        self.clock = clock;
        if own_time.is_some() && is_worth_saving {
            self.stored.change().clock = clock;
        }
        if own_time == Some(0) {
            self.run_out_of_time(identity, dice);
        }
    }

    fn run_out_of_time(&mut self, identity: &Identity, dice: &mut Dice) {
        match self.latest().and_then(Duel::game) {
            None => self.news.add(News::TimeToConfirm),
            Some(game) => {
                let squares = fill_volley(&self.aimed, game, dice);
                self.fire(identity, &squares);
                self.news.add(News::FiredAtRandom);
            }
        }
    }

    fn index_against(&self, rival: Key, id: MatchId) -> Option<usize> {
        self.own()
            .position(|duel| duel.id() == id && duel.rival() == Some(rival))
    }

    fn change_latest(&mut self, identity: &Identity, change: impl FnOnce(&mut Duel)) {
        if let Some(index) = self.stored.own.len().checked_sub(1) {
            self.change(index, identity, change);
        }
    }

    /// Every change of an own match comes through here, to be answered and counted.
    fn change(&mut self, index: usize, identity: &Identity, change: impl FnOnce(&mut Duel)) {
        let stored = self.stored.change();
        let own = &mut stored.own[index];
        change(&mut own.duel);
        own.duel.keep_up(identity);
        self.news.add_all(own.duel.take_news());
        let is_final = !matches!(own.duel.outcome(), None | Some(Outcome::Unverified { .. }));
        own.is_settled |= is_final && own.theirs.covers(&own.duel.progress());
        if !own.is_counted && is_won(&own.duel) {
            own.is_counted = true;
            stored.wins = stored.wins.saturating_add(1);
        }
        if let Some(rival) = own.duel.rival() {
            stored.note_score_against(rival);
        }
    }
}

impl Stored {
    /// Each match states the score before it, so the latest that has one says it all.
    fn note_score_against(&mut self, rival: Key) {
        let latest_first = self.own.iter().rev().map(|own| &own.duel);
        let mut between_them = latest_first.filter(|duel| duel.rival() == Some(rival));
        let score = between_them.find_map(|duel| Some(duel.rivalry()?.seen_from(duel.seat()?)));
        if let Some(rivalry) = score {
            self.rivalries.retain(|(key, _)| *key != rival);
            self.rivalries.insert(0, (rival, rivalry));
            self.rivalries.truncate(RIVALRIES_KEPT);
        }
    }
}

fn is_won(duel: &Duel) -> bool {
    duel.seat().is_some() && duel.outcome().and_then(Outcome::winner) == duel.seat()
}

/// The squares aimed at that can still be fired at, and then others by lot.
fn fill_volley(aimed: &[Square], game: &Game, dice: &mut Dice) -> Vec<Square> {
    let mut left = game.chart(game.turn()).unknown();
    let mut squares = Vec::new();
    for _ in 0..game.volley_size() {
        let chosen = aimed.iter().copied().find(|&square| left.contains(square));
        if let Some(square) = chosen.or_else(|| dice.pick(left.iter())) {
            left = left - square.into();
            squares.push(square);
        }
    }
    squares
}
