//! The room's one tournament: which of several stands, and what this page signs in it.

use super::charter::{Charter, FEWEST_PLAYERS, rank};
use super::following::Following;
use super::record::{Entry, Fact, Record};
use super::state::{Attendance, Tournament};
use crate::room::duel::{Duel, Matches, Occasion, Outcome};
use crate::room::identity::{Identity, Key};
use crate::room::invitation::Invitation;
use crate::room::kept::Kept;
use crate::room::lobby::status::Allegiance;
use crate::room::meeting::CAPACITY;
use crate::room::news::{News, Untold};
use crate::room::statement::Signed;
use crate::room::terms::Terms;
use battaglia_navale::game::Dice;
use serde::{Deserialize, Serialize};

/// An honest loser's concession comes at once. After this long the winner shows the match instead.
const CONCESSION_MS: u64 = 5_000;
/// Tournaments that were begun at the same instant have met by then.
const CONTESTED_MS: u64 = 5_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tournaments {
    current: Kept<Option<Tournament>>,
    /// The last one whose end this page has told of.
    ended: Kept<Option<u64>>,
    /// For how much longer the current one is new, and gives way to any that ranks higher.
    #[serde(skip)]
    contested_ms: u64,
    /// For how long a win of this browser's has been missing from the table.
    #[serde(skip)]
    unrecorded_ms: Option<u64>,
    /// The ids of the records that are new here.
    #[serde(skip)]
    fresh: Vec<u64>,
    #[serde(skip)]
    news: Untold,
}

/// Questions.
impl Tournaments {
    pub fn current(&self) -> Option<&Tournament> {
        self.current.as_ref()
    }

    pub fn running(&self, attendance: &Attendance) -> Option<&Tournament> {
        self.current().filter(|held| held.is_running(attendance))
    }

    pub fn may_start(&self, attendance: &Attendance) -> bool {
        attendance.here.len() >= FEWEST_PLAYERS && self.running(attendance).is_none()
    }

    pub(in crate::room) fn allegiance(&self, attendance: &Attendance) -> Option<Allegiance> {
        let current = self.current()?;
        Some(Allegiance {
            charter: current.charter().clone(),
            is_under_way: self.contested_ms == 0 && current.is_worth_keeping(attendance),
        })
    }
}

/// Which one stands.
impl Tournaments {
    pub(in crate::room) fn start(
        &mut self,
        identity: &Identity,
        terms: Terms,
        attendance: &Attendance,
        dice: &mut Dice,
    ) {
        if !self.may_start(attendance) {
            return;
        }
        let mut players = Vec::new();
        for &key in attendance.here.iter().take(CAPACITY) {
            let place = dice.below(players.len() as u32 + 1);
            players.insert(place as usize, key);
        }
        let charter = Charter {
            edition: self.edition().saturating_add(1),
            players,
            terms,
        };
        self.adopt(Signed::new(identity, charter));
    }

    /// Takes up another tournament, if one stands over this page's.
    pub(in crate::room) fn follow(&mut self, others: &[&Allegiance], attendance: &Attendance) {
        let own_id = self.current().map(Tournament::id);
        if others
            .iter()
            .all(|other| Some(other.charter.id()) == own_id)
        {
            return;
        }
        let own = self.allegiance(attendance);
        let everyone: Vec<&Allegiance> = others.iter().copied().chain(&own).collect();
        let ours = own
            .as_ref()
            .map(|own| Following::of(&own.charter, &everyone));
        let is_defended = own.as_ref().is_some_and(|own| own.is_under_way);
        let best = others
            .iter()
            .filter(|other| Some(other.charter.id()) != own_id)
            .map(|other| Following::of(&other.charter, &everyone))
            .filter(|theirs| theirs.is_credible_after(self.edition()))
            .filter(|theirs| {
                ours.as_ref()
                    .is_none_or(|ours| theirs.stands_over(ours, is_defended))
            })
            .max_by_key(|theirs| (theirs.holders, rank(theirs.charter)));
        if let Some(best) = best {
            self.adopt(best.charter.clone());
        }
    }

    fn edition(&self) -> u64 {
        self.current().map_or(0, |held| held.charter().body.edition)
    }

    fn adopt(&mut self, charter: Signed<Charter>) {
        if let Some(tournament) = Tournament::of(charter) {
            *self.current.change() = Some(tournament);
            self.contested_ms = CONTESTED_MS;
            self.news.add(News::TournamentBegan);
        }
    }
}

/// Records.
impl Tournaments {
    pub(in crate::room) fn take_changed(&mut self) -> bool {
        self.current.take_changed() | self.ended.take_changed()
    }

    pub(in crate::room) fn take_fresh(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.fresh)
    }

    pub(in crate::room) fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    pub(in crate::room) fn hear_record(&mut self, invitation: &Invitation, record: Signed<Record>) {
        if let Some(fact) = self
            .current()
            .and_then(|held| held.new_fact_in(&record, invitation))
        {
            self.file(record, fact);
        }
    }

    pub(in crate::room) fn claim(
        &mut self,
        identity: &Identity,
        invitation: &Invitation,
        against: Key,
    ) {
        if let Some(claim) = self
            .current()
            .map(|held| held.next_claim(identity.key(), against))
        {
            self.sign(identity, invitation, claim);
        }
    }

    pub(in crate::room) fn withdraw(&mut self, identity: &Identity, invitation: &Invitation) {
        self.sign(identity, invitation, Entry::Withdrawal);
    }

    pub(in crate::room) fn pass(&mut self, awake_ms: u64) {
        self.contested_ms = self.contested_ms.saturating_sub(awake_ms);
        if let Some(unrecorded_ms) = &mut self.unrecorded_ms {
            *unrecorded_ms += awake_ms;
        }
    }

    /// Puts on record whatever this browser's own matches show that the table does not.
    pub(in crate::room) fn record_results(&mut self, identity: &Identity, matches: &Matches) {
        let is_overdue = self.unrecorded_ms.is_some_and(|ms| ms >= CONCESSION_MS);
        let mut is_waiting = false;
        for duel in matches.own() {
            let Some(current) = self.current.as_ref() else {
                return;
            };
            if duel.header().occasion != Occasion::Tournament(current.id()) {
                continue;
            }
            let Some(fact) = unrecorded(duel, current, identity.key()) else {
                continue;
            };
            let entry = match fact {
                Fact::Lost { to } => Entry::Concession { to },
                Fact::Won { .. } if !is_overdue => {
                    is_waiting = true;
                    continue;
                }
                _ => Entry::Proof(duel.transcript().into()),
            };
            let tournament = current.id();
            self.file(Signed::new(identity, Record { tournament, entry }), fact);
        }
        self.unrecorded_ms = is_waiting.then(|| self.unrecorded_ms.unwrap_or(0));
    }

    pub(in crate::room) fn note_end(&mut self, attendance: &Attendance) {
        if let Some(current) = self.current()
            && *self.ended != Some(current.id())
            && current.is_over(attendance)
        {
            *self.ended.change() = Some(current.id());
            self.news.add(News::TournamentEnded);
        }
    }

    fn sign(&mut self, identity: &Identity, invitation: &Invitation, entry: Entry) {
        if let Some(tournament) = self.current().map(Tournament::id) {
            let record = Signed::new(identity, Record { tournament, entry });
            self.hear_record(invitation, record);
        }
    }

    fn file(&mut self, record: Signed<Record>, fact: Fact) {
        if let Some(current) = self.current.change() {
            self.fresh.push(record.id());
            current.file(record, fact);
        }
    }
}

/// What a match of this tournament shows of `me`, unless that is on record.
fn unrecorded(duel: &Duel, tournament: &Tournament, me: Key) -> Option<Fact> {
    let rival = duel.rival()?;
    let fact = match duel.outcome()? {
        _ if duel.winner()? == rival => Fact::Lost { to: rival },
        Outcome::Cheated { .. } => Fact::WasCheated { by: rival },
        _ if tournament.pairing_of(me, rival)?.is_played() => return None,
        _ => Fact::Won { against: rival },
    };
    (!tournament.holds(me, fact)).then_some(fact)
}
