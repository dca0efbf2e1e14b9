//! The room's one tournament: which of several stands, and what this page signs in it.

use super::charter::{Charter, FEWEST_PLAYERS, rank};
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
/// One person alone cannot move the edition further, and so cannot use up the numbers.
const LONGEST_LEAP: u64 = 1_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tournaments {
    current: Kept<Option<Tournament>>,
    /// The last one whose end this page has told of.
    ended: Kept<Option<u64>>,
    /// Whether this browser has had a match in the current one.
    #[serde(skip)]
    has_played: bool,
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
        attendance.0.len() >= FEWEST_PLAYERS && self.running(attendance).is_none()
    }

    pub(in crate::room) fn allegiance(&self, attendance: &Attendance) -> Option<Allegiance> {
        let current = self.current()?;
        let has_begun = self.has_played || current.records().next().is_some();
        Some(Allegiance {
            charter: current.charter().clone(),
            is_under_way: has_begun && current.is_running(attendance),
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
        for &key in attendance.0.iter().take(CAPACITY) {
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

    /// Takes up another tournament, if it stands over this page's. The one that ranks higher does,
    /// unless more people are in the middle of the other. So one person cannot end a tournament by
    /// starting the next.
    pub(in crate::room) fn follow(&mut self, others: &[&Allegiance], attendance: &Attendance) {
        let own_id = self.current().map(Tournament::id);
        if others
            .iter()
            .all(|other| Some(other.charter.id()) == own_id)
        {
            return;
        }
        let own = self.allegiance(attendance);
        let everyone = || others.iter().copied().chain(&own);
        let following = |charter: &Signed<Charter>| {
            let followers = everyone().filter(|one| one.charter == *charter);
            followers.fold(Following::default(), Following::with)
        };
        let stands_over_own = |charter: &Signed<Charter>| {
            let theirs = following(charter);
            let is_near = charter.body.edition <= self.edition().saturating_add(LONGEST_LEAP);
            let is_credible = is_near || theirs.holders >= 2;
            let Some(own) = &own else {
                return is_credible;
            };
            let ours = following(&own.charter);
            if rank(charter) > rank(&own.charter) {
                let is_seconded = theirs.holders >= 2 || !own.is_under_way;
                is_credible && is_seconded && theirs.holders >= ours.defenders
            } else {
                theirs.defenders >= 2 && theirs.defenders > ours.holders
            }
        };
        let rivals = others.iter().map(|other| &other.charter);
        let rivals = rivals.filter(|charter| Some(charter.id()) != own_id);
        let best = rivals
            .filter(|charter| stands_over_own(charter))
            .max_by_key(|charter| rank(charter));
        if let Some(charter) = best.cloned() {
            self.adopt(charter);
        }
    }

    fn edition(&self) -> u64 {
        self.current().map_or(0, |held| held.charter().body.edition)
    }

    fn adopt(&mut self, charter: Signed<Charter>) {
        if let Some(tournament) = Tournament::of(charter) {
            *self.current.change() = Some(tournament);
            self.has_played = false;
            self.news.add(News::TournamentBegan);
        }
    }
}

/// How many people take a tournament to be the room's, and how many of them are in the middle of it.
#[derive(Clone, Copy, Default)]
struct Following {
    holders: usize,
    defenders: usize,
}

impl Following {
    fn with(self, one: &Allegiance) -> Following {
        Following {
            holders: self.holders + 1,
            defenders: self.defenders + usize::from(one.is_under_way),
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
            self.has_played = true;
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
