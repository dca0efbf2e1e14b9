//! One tournament: its charter, its records, and what follows from them for one player.

use super::charter::{Charter, is_sound};
use super::record::{Entry, Fact, Record, fact_in};
use super::table::{self, Decision, Facts, Pairing, Standing};
use crate::room::duel::Transcript;
use crate::room::identity::{Key, encode};
use crate::room::invitation::Invitation;
use crate::room::statement::Signed;
use crate::room::terms::Terms;
use serde::{Deserialize, Serialize};

/// The longest honest match takes about 50 KB, and a record must fit a packet.
const LARGEST_RECORD: usize = 56 * 1024;
/// Room for twenty usual proofs, where an honest tournament has none. It keeps a tournament of
/// made-up players from filling the storage.
const MOST_EVENTS_FILED: usize = 4_000;

pub struct Attendance {
    /// Who is in the room, this browser's own person first.
    pub here: Vec<Key>,
    /// The tournament's players who are not expected back.
    pub gone: Vec<Key>,
}

impl Attendance {
    fn has(&self, key: Key) -> bool {
        self.here.contains(&key)
    }
}

/// A record with its finding, so that no proof is judged twice.
#[derive(Clone, Serialize, Deserialize)]
struct Filed {
    record: Signed<Record>,
    fact: Fact,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    charter: Signed<Charter>,
    filed: Vec<Filed>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Tournament {
    stored: Stored,
    /// By round. They follow from the records.
    pairings: Vec<Pairing>,
}

impl TryFrom<Stored> for Tournament {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Tournament, &'static str> {
        if !is_sound(&stored.charter) {
            return Err("an unsound charter");
        }
        let mut tournament = Tournament {
            stored,
            pairings: Vec::new(),
        };
        tournament.decide_pairings();
        Ok(tournament)
    }
}

impl From<Tournament> for Stored {
    fn from(tournament: Tournament) -> Stored {
        tournament.stored
    }
}

/// What all who hold the same records agree on.
impl Tournament {
    pub fn id(&self) -> u64 {
        self.stored.charter.id()
    }

    pub fn terms(&self) -> Terms {
        self.stored.charter.body.terms
    }

    pub fn starter(&self) -> Key {
        self.stored.charter.author
    }

    pub fn has_player(&self, key: Key) -> bool {
        self.players().contains(&key)
    }

    /// The players who have not withdrawn.
    pub fn entrants(&self) -> impl Iterator<Item = Key> {
        let players = self.players().iter().copied();
        players.filter(|&key| !self.has_withdrawn(key))
    }

    pub fn has_withdrawn(&self, key: Key) -> bool {
        self.holds(key, Fact::Withdrew)
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub fn pairing_of(&self, one: Key, other: Key) -> Option<&Pairing> {
        let mut pairings = self.pairings.iter();
        pairings.find(|pairing| pairing.opponent_of(one) == Some(other))
    }

    pub fn standings(&self) -> Vec<Standing> {
        table::standings(self.players(), &self.pairings)
    }

    pub fn rounds(&self) -> usize {
        self.pairings.last().map_or(0, |last| last.round + 1)
    }

    /// Whether these two may play for it. A walkover can still be played, as its loser may be back.
    pub fn may_play(&self, one: Key, other: Key) -> bool {
        let is_unplayed = self
            .pairing_of(one, other)
            .is_some_and(|pairing| !pairing.is_played());
        is_unplayed && !self.has_withdrawn(one) && !self.has_withdrawn(other)
    }

    fn players(&self) -> &[Key] {
        &self.stored.charter.body.players
    }
}

/// What depends on who is here.
impl Tournament {
    /// The earliest round with a pairing to be decided. Nothing once the tournament is over.
    pub fn round(&self, attendance: &Attendance) -> Option<usize> {
        let mut open = self
            .pairings
            .iter()
            .filter(|pairing| pairing.decision.is_none());
        let is_abandoned = |key| self.has_dropped_out(key, attendance);
        let can_be_decided = |pairing: &&Pairing| {
            !pairing.is_deadlocked && !pairing.players.into_iter().all(is_abandoned)
        };
        let pairing = open.find(can_be_decided)?;
        Some(pairing.round)
    }

    pub fn is_over(&self, attendance: &Attendance) -> bool {
        self.round(attendance).is_none()
    }

    /// Whether it is not over, and enough of its players are here to go on with it.
    pub fn is_running(&self, attendance: &Attendance) -> bool {
        let here = self.entrants().filter(|&key| attendance.has(key));
        here.count() >= 2 && !self.is_over(attendance)
    }

    /// One of its players stands by it also while the others are out of reach, as after a reload.
    pub(super) fn is_worth_keeping(&self, attendance: &Attendance) -> bool {
        let mut expected = self.entrants().filter(|key| !attendance.gone.contains(key));
        let is_playing = self
            .entrants()
            .any(|key| attendance.here.first() == Some(&key));
        let has_opponent = expected.nth(1).is_some();
        self.is_running(attendance) || is_playing && has_opponent && !self.is_over(attendance)
    }

    /// The earliest pairing that `key` has to play against someone who is here. All go by the order
    /// of the rounds, so nobody waits in a circle.
    pub fn next_pairing(&self, key: Key, attendance: &Attendance) -> Option<&Pairing> {
        let is_playable = |opponent| attendance.has(opponent) && self.may_play(key, opponent);
        let mut open = self
            .pairings
            .iter()
            .filter(|pairing| pairing.decision.is_none());
        open.find(|pairing| pairing.opponent_of(key).is_some_and(is_playable))
    }

    /// Between two such players nobody is left to claim anything. A false claim against someone who
    /// is here does not make them one.
    fn has_dropped_out(&self, key: Key, attendance: &Attendance) -> bool {
        let is_forfeited = |pairing: &Pairing| match pairing.decision {
            Some(Decision::Walkover { winner }) => pairing.opponent_of(winner) == Some(key),
            _ => false,
        };
        let has_forfeited = !attendance.has(key) && self.pairings.iter().any(is_forfeited);
        has_forfeited || self.has_withdrawn(key) || attendance.gone.contains(&key)
    }
}

/// Records.
impl Tournament {
    /// Nothing unless the charter is sound.
    pub(super) fn of(charter: Signed<Charter>) -> Option<Tournament> {
        let filed = Vec::new();
        Tournament::try_from(Stored { charter, filed }).ok()
    }

    pub(super) fn charter(&self) -> &Signed<Charter> {
        &self.stored.charter
    }

    pub(in crate::room) fn records(&self) -> impl Iterator<Item = &Signed<Record>> {
        self.stored.filed.iter().map(|filed| &filed.record)
    }

    /// Whether what is on record from `author` says as much as `fact`.
    pub(super) fn holds(&self, author: Key, fact: Fact) -> bool {
        let mut filed = self.stored.filed.iter();
        filed.any(|held| held.record.author == author && held.fact.covers(fact))
    }

    /// The claim that cancels the opponent's, or else makes `author` the winner.
    pub(super) fn next_claim(&self, author: Key, against: Key) -> Entry {
        let facts = self.facts();
        let raised = facts.claim(author, against).saturating_add(1);
        let number = raised.max(facts.claim(against, author));
        Entry::Claim { against, number }
    }

    /// Nothing unless the record is sound, and adds to those held. A player's records on one pairing
    /// can add only a few times, so their number is bounded.
    pub(super) fn new_fact_in(
        &self,
        record: &Signed<Record>,
        invitation: &Invitation,
    ) -> Option<Fact> {
        let author = record.author;
        let is_worth_checking = record.body.tournament == self.id()
            && self.has_player(author)
            && self.records().all(|held| held.id() != record.id())
            && record.body.events() <= Transcript::MOST_EVENTS
            && record.body.events() <= self.room_for_events()
            && encode(record).len() <= LARGEST_RECORD;
        if !is_worth_checking || !record.is_genuine() {
            return None;
        }
        let fact = fact_in(record, self.terms(), invitation)?;
        let is_paired = |opponent| self.pairing_of(author, opponent).is_some();
        (fact.opponent().is_none_or(is_paired) && !self.holds(author, fact)).then_some(fact)
    }

    pub(super) fn file(&mut self, record: Signed<Record>, fact: Fact) {
        let filed = &mut self.stored.filed;
        filed.retain(|held| held.record.author != record.author || !fact.covers(held.fact));
        filed.push(Filed { record, fact });
        self.decide_pairings();
    }

    fn room_for_events(&self) -> usize {
        let filed = self.records().map(|record| record.body.events());
        MOST_EVENTS_FILED.saturating_sub(filed.sum())
    }

    fn facts(&self) -> Facts {
        let filed = self.stored.filed.iter();
        Facts(filed.map(|held| (held.record.author, held.fact)).collect())
    }

    fn decide_pairings(&mut self) {
        self.pairings = self.facts().pairings(&self.stored.charter.body);
    }
}
