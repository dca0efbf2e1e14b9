//! One seeded evening in a room: people who play whenever they can, on a network that does its
//! worst. It checks what must hold at every moment, and at the end that all agree.

use super::*;
use crate::codes::rules;
use std::collections::BTreeMap;
use std::ops::AddAssign;

const MOST_STEPS: u32 = 3_000_000;
/// In this long, with nothing going wrong, everyone has found everyone again.
const CALM_MS: u64 = 60_000;

/// What an evening is for.
#[derive(Clone, Copy, Debug)]
pub enum Plan {
    Matches(usize),
    Tournament,
}

/// What happened, to show that the simulation went through it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub played_out: usize,
    pub resigned: usize,
    pub called_off: usize,
    pub watched: usize,
    pub tournaments: usize,
    pub walkovers: usize,
    pub reloads: usize,
    pub splits: usize,
    pub leavers: usize,
    /// A bit for each of [`rules::all`] that a match was played out under.
    pub rules: u32,
}

impl Tally {
    pub fn matches(&self) -> usize {
        self.played_out + self.resigned + self.called_off
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.played_out += other.played_out;
        self.resigned += other.resigned;
        self.called_off += other.called_off;
        self.watched += other.watched;
        self.tournaments += other.tournaments;
        self.walkovers += other.walkovers;
        self.reloads += other.reloads;
        self.splits += other.splits;
        self.leavers += other.leavers;
        self.rules |= other.rules;
    }
}

/// A match as one of its players last had it.
#[derive(Clone, Copy, Debug)]
struct Seen {
    rival: usize,
    rules: Rules,
    volleys: usize,
    outcome: Option<Outcome>,
    winner: Option<Key>,
}

struct Evening {
    party: Party,
    plan: Plan,
    /// Those who have gone for good.
    gone: Vec<usize>,
    /// By match, and then by player.
    seen: BTreeMap<u64, BTreeMap<usize, Seen>>,
    /// Nothing new is begun.
    is_closing: bool,
    tally: Tally,
}

/// Rooms hold two to eight, and three at least for a tournament.
pub fn play(seed: u64, plan: Plan) -> Tally {
    let mut party = Party::new(seed);
    party.stores_every_change = false;
    let people = match plan {
        Plan::Matches(_) => 2 + seed % 7,
        Plan::Tournament => 3 + seed % 6,
    };
    for _ in 1..people {
        party.invite();
    }
    party.wait(1_000);
    let mut evening = Evening {
        party,
        plan,
        gone: Vec::new(),
        seen: BTreeMap::new(),
        is_closing: false,
        tally: Tally::default(),
    };
    if matches!(plan, Plan::Tournament) {
        evening.start_tournament();
    }
    evening.run_until(Evening::has_had_enough, seed);
    evening.is_closing = true;
    evening.recover();
    evening.party.wait(CALM_MS);
    evening.run_until(Evening::is_done, seed);
    evening.party.wait(CALM_MS);
    evening.check_agreement(seed);
    evening.tally
}

/// The course of the evening.
impl Evening {
    fn run_until(&mut self, is_over: fn(&Evening) -> bool, seed: u64) {
        for step in 0..MOST_STEPS {
            if step % 64 == 0 && is_over(self) {
                return;
            }
            self.stir();
        }
        panic!("evening {seed} of {:?} never ended", self.plan);
    }

    fn has_had_enough(&self) -> bool {
        match self.plan {
            Plan::Matches(count) => self.seen.len() >= count,
            // Some endings take two minutes without a reload.
            Plan::Tournament => self.is_done() || self.tally.reloads > 100,
        }
    }

    fn is_done(&self) -> bool {
        self.stayers().all(|who| {
            let Some(room) = &self.party.people[who].room else {
                return false;
            };
            let has_tournament = room.lobby().tournaments.current().is_some();
            !room.matches().is_playing() && (!has_tournament || self.party.is_tournament_over(who))
        })
    }

    fn stayers(&self) -> impl Iterator<Item = usize> {
        self.party.everyone().filter(|who| !self.gone.contains(who))
    }

    fn chance(&mut self, one_in: u32) -> bool {
        self.party.dice.below(one_in) == 0
    }

    fn anyone(&mut self) -> usize {
        let stayers: Vec<usize> = self.stayers().collect();
        self.party.dice.pick(stayers).unwrap()
    }

    fn any_terms(&mut self) -> Terms {
        let dice = &mut self.party.dice;
        Terms {
            rules: dice.pick(rules::all()).unwrap(),
            clock: dice
                .pick([None, None, Some(Pace::Fast), Some(Pace::Calm)])
                .unwrap(),
        }
    }

    /// Often two people do it at the same instant.
    fn start_tournament(&mut self) {
        for _ in 0..=self.party.dice.below(2) {
            let (who, terms) = (self.anyone(), self.any_terms());
            self.party.start(who, Action::SetTerms(terms));
            self.party.start(who, Action::StartTournament);
        }
        self.party.settle();
    }

    /// One step: someone hears a message, sometimes twice, or acts. Now and then time passes.
    fn stir(&mut self) {
        let who = self.anyone();
        if self.chance(100)
            && let Some(packet @ Input::Packet(..)) = self.party.net.inbox(who).front().cloned()
        {
            self.party.net.inbox(who).push_back(packet);
        }
        let has_heard = self.party.deliver(who);
        let person = &self.party.people[who];
        if person.room.is_some() && !person.is_frozen && (!has_heard || self.chance(4)) {
            self.take_turn(who);
        }
        self.read_news(who);

        let people = self.party.people.len() as u32;
        if self.chance(12 * people) {
            self.party.tick();
        }
        if self.is_closing {
            return;
        }
        if self.chance(100 * people) {
            self.mishap();
        } else if self.chance(250 * people) {
            self.recover();
        }
    }

    fn mishap(&mut self) {
        let who = self.anyone();
        match self.party.dice.below(16) {
            0..=3 => {
                self.party.reload(who);
                self.tally.reloads += 1;
            }
            4 | 5 => self.party.close_tab(who),
            6 | 7 => self.party.net.cut(who),
            8 | 9 => self.party.net.break_links(who),
            10 | 11 => self.party.people[who].is_frozen = true,
            12 => self.party.net.kill_server(),
            13 | 14 => self.split(),
            _ => self.leave_for_good(who),
        }
    }

    fn split(&mut self) {
        let sides = self.party.dice.below(256);
        let side_of = |who: usize| sides >> who & 1;
        for one in self.party.everyone() {
            for other in (0..one).filter(|&other| side_of(other) != side_of(one)) {
                self.party.net.keep_apart(one, other);
            }
        }
        self.tally.splits += 1;
    }

    /// With a farewell, or without a word.
    fn leave_for_good(&mut self, who: usize) {
        if self.stayers().count() <= 2 {
            return;
        }
        if self.chance(2) {
            for action in [Action::Resign, Action::CallOff, Action::SayFarewell] {
                self.party.start(who, action);
            }
            self.party.settle();
        }
        self.read_news(who);
        self.party.close_tab(who);
        self.gone.push(who);
        self.tally.leavers += 1;
    }

    fn recover(&mut self) {
        self.party.net.server_down = false;
        self.party.net.mend_routes();
        for who in self.stayers().collect::<Vec<_>>() {
            let was_frozen = std::mem::take(&mut self.party.people[who].is_frozen);
            let was_cut_off = self.party.net.cut_off.remove(&who);
            if self.party.people[who].room.is_none() {
                self.party.open_tab(who);
            } else if was_frozen || was_cut_off {
                self.party.with(who, |room| room.hear(Input::Woke));
            }
        }
    }
}

/// What a person does.
impl Evening {
    fn take_turn(&mut self, who: usize) {
        let action = if self.party.room(who).matches().is_playing() {
            self.next_move(who)
        } else if self.chance(8) {
            self.pastime(who)
        } else {
            None
        };
        if let Some(action) = action {
            self.party.start(who, action);
        }
    }

    /// They mostly hit, to keep the matches short.
    fn next_move(&mut self, who: usize) -> Option<Action> {
        let duel = self.party.duel(who);
        let rival = duel.rival()?;
        let (is_placing, may_fire) = (duel.is_placing() && duel.is_caught_up(), duel.may_fire());
        let rules = duel.terms().rules;
        if self.party.room(who).lobby().company.away_ms(rival) > 40_000 {
            Some(Action::CallOff)
        } else if is_placing {
            Some(Action::Commit(Layout::random(rules, &mut self.party.dice)))
        } else if !may_fire {
            None
        } else if self.chance(300) {
            Some(Action::Resign)
        } else if self.chance(1_000) {
            Some(Action::CallOff)
        } else {
            let is_to_hit = !self.chance(14);
            self.party.volley(who, is_to_hit).map(Action::Fire)
        }
    }

    fn pastime(&mut self, who: usize) -> Option<Action> {
        let other = self.anyone();
        match (self.party.dice.below(60), self.plan) {
            (0, _) => {
                let running = self.party.room(who).lobby().company.running_matches();
                Some(Action::Watch(self.party.dice.pick(running)?.id))
            }
            (1, _) if self.chance(10) => {
                self.party.with(who, |room| room.say("ciao"));
                None
            }
            (_, Plan::Tournament) => self.tournament_task(who),
            (_, Plan::Matches(_)) if self.is_closing => None,
            _ if self.party.room(who).lobby().offers.own().is_some() && !self.chance(10) => None,
            (2..10, _) => Some(Action::OfferRematch),
            (10..20, _) => Some(Action::SetTerms(self.any_terms())),
            (20..30, _) => Some(Action::Ready),
            _ => self.party.ask_of(who, other),
        }
    }

    fn tournament_task(&mut self, who: usize) -> Option<Action> {
        let room = self.party.room(who);
        let is_open = |key| {
            self.party
                .tournament(who)
                .pairing_of(room.me(), key)
                .is_some_and(|pairing| pairing.decision.is_none())
        };
        let mut keys = self.party.people.iter().map(|person| person.key);
        if let Some(absent) = keys.find(|&key| room.may_claim(key) && is_open(key)) {
            return Some(Action::ClaimWalkover(absent));
        }
        let opponent = self.party.next_opponent(who)?;
        let is_offered = room
            .lobby()
            .offers
            .own()
            .is_some_and(|offer| offer.against == Some(opponent));
        match is_offered {
            true => None,
            false if self.chance(300) => Some(Action::LeaveTournament),
            false => Some(Action::OfferPairing(opponent)),
        }
    }
}

/// What must hold.
impl Evening {
    fn read_news(&mut self, who: usize) {
        for news in std::mem::take(&mut self.party.people[who].news) {
            if let News::MatchBegan(id) | News::MatchMoved(id) = news {
                self.look_at(who, id);
            }
        }
    }

    fn look_at(&mut self, who: usize, id: MatchId) {
        let Some(matches) = self.party.people[who].room.as_ref().map(Room::matches) else {
            return;
        };
        let watched = matches.watched().filter(|duel| duel.id() == id);
        let Some(duel) = matches.own_by_id(id).or(watched) else {
            return;
        };
        let outcome = duel.outcome();
        assert!(
            !matches!(outcome, Some(Outcome::Cheated { .. })),
            "an honest player was accused: {outcome:?}"
        );
        let Some(rival) = duel.rival() else {
            let is_hidden = |side| duel.layout(side).is_none();
            assert!(outcome.is_some() || Side::BOTH.into_iter().all(is_hidden));
            self.tally.watched += usize::from(duel.winner().is_some());
            return;
        };
        let now = Seen {
            rival: self.party.who_has(rival),
            rules: duel.terms().rules,
            volleys: duel.game().map_or(0, |game| game.volleys().len()),
            outcome,
            winner: duel.winner(),
        };
        if let Some(before) = self.seen.entry(id.0).or_default().insert(who, now) {
            assert!(before.volleys <= now.volleys, "a volley was lost");
            assert!(
                before.winner.is_none() || before.winner == now.winner,
                "a result was taken back"
            );
        }
    }

    fn check_agreement(&mut self, seed: u64) {
        let stayers: Vec<usize> = self.stayers().collect();
        for &who in &stayers {
            self.read_news(who);
            assert_eq!(self.party.links(who), stayers.len() - 1, "evening {seed}");
        }
        self.check_matches(seed);
        for &who in &stayers {
            for &other in &stayers {
                let [mine, theirs] = self.party.score(other, who);
                assert_eq!(
                    self.party.score(who, other),
                    [theirs, mine],
                    "evening {seed}"
                );
                let card = self
                    .party
                    .room(other)
                    .lobby()
                    .people
                    .card(self.party.key(who));
                assert_eq!(card.unwrap().wins, self.wins_seen_by(who), "evening {seed}");
            }
            self.check_watched_match(who, seed);
        }
        if matches!(self.plan, Plan::Tournament) {
            self.check_tables(&stayers, seed);
        }
    }

    fn wins_seen_by(&self, who: usize) -> u32 {
        let own = self.seen.values().filter_map(|players| players.get(&who));
        own.filter(|seen| seen.winner == Some(self.party.key(who)))
            .count() as u32
    }

    /// Only someone who has gone can leave a win unproved, or know less of a match than the other.
    fn check_matches(&mut self, seed: u64) {
        for players in self.seen.values() {
            let Some((_, seen)) = players.iter().find(|(who, _)| !self.gone.contains(who)) else {
                continue;
            };
            let has_rival_gone = self.gone.contains(&seen.rival);
            if let Some(theirs) = players.get(&seen.rival).filter(|_| !has_rival_gone) {
                assert_eq!(
                    (seen.outcome, seen.volleys),
                    (theirs.outcome, theirs.volleys),
                    "evening {seed}"
                );
            }
            match seen.outcome {
                Some(Outcome::Verified {
                    resigned: false, ..
                }) => {
                    self.tally.played_out += 1;
                    self.tally.rules |= 1
                        << rules::all()
                            .iter()
                            .position(|&rules| rules == seen.rules)
                            .unwrap();
                }
                Some(Outcome::Verified { resigned: true, .. }) => self.tally.resigned += 1,
                Some(Outcome::Interrupted) => self.tally.called_off += 1,
                Some(Outcome::Unverified { .. }) if has_rival_gone => {}
                outcome => panic!("a match of evening {seed} ended as {outcome:?}"),
            }
        }
    }

    fn check_watched_match(&self, who: usize, seed: u64) {
        let Some(watched) = self.party.room(who).matches().watched() else {
            return;
        };
        for seen in self.seen[&watched.id().0].values() {
            let both_have = watched.winner().zip(seen.winner);
            assert!(
                both_have.is_none_or(|(one, other)| one == other),
                "evening {seed}"
            );
        }
    }

    fn check_tables(&mut self, stayers: &[usize], seed: u64) {
        let table = self.party.tournament(stayers[0]);
        for &who in stayers {
            let own = self.party.tournament(who);
            assert_eq!(
                (own.id(), own.pairings()),
                (table.id(), table.pairings()),
                "evening {seed}"
            );
            assert_eq!(own.standings(), table.standings(), "evening {seed}");
            assert!(self.party.is_tournament_over(who), "evening {seed}");
        }
        for (&who, seen) in self
            .seen
            .values()
            .flatten()
            .filter(|(who, _)| stayers.contains(who))
        {
            let decision = self.party.decision(stayers[0], [who, seen.rival]);
            let is_played = matches!(decision, Some(Decision::Played { .. }));
            assert!(
                seen.winner.is_none() || is_played,
                "a result of evening {seed} is not in the table"
            );
        }
        self.tally.walkovers += table
            .standings()
            .iter()
            .map(|row| row.walkovers)
            .sum::<usize>();
        self.tally.tournaments += 1;
    }
}
