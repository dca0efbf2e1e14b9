//! Everyone playing everyone, and all agreeing on the table.

use super::super::lobby::Gossip;
use super::super::lobby::tournament::{Charter, Entry, Record};
use super::super::statement::Signed;
use super::super::wire::Message;
use super::*;

impl Party {
    pub fn in_tournament(people: usize) -> Party {
        let mut party = Party::of(people);
        party.act(OPENER, Action::SetTerms(untimed(BLITZ)));
        party.act(OPENER, Action::StartTournament);
        party
    }

    #[track_caller]
    pub fn tournament(&self, who: usize) -> &Tournament {
        self.room(who)
            .lobby()
            .tournaments
            .current()
            .expect("a tournament")
    }

    pub fn next_opponent(&self, who: usize) -> Option<Key> {
        let (key, lobby) = (self.key(who), self.room(who).lobby());
        let pairing = lobby
            .tournaments
            .current()?
            .next_pairing(key, &lobby.attendance(key))?;
        pairing.opponent_of(key)
    }

    pub fn is_tournament_over(&self, who: usize) -> bool {
        let attendance = self.room(who).lobby().attendance(self.key(who));
        self.tournament(who).is_over(&attendance)
    }

    pub fn begin_pairing(&mut self, one: usize, other: usize) {
        self.act(one, Action::OfferPairing(self.key(other)));
        self.act(other, Action::OfferPairing(self.key(one)));
    }

    pub fn decision(&self, who: usize, [one, other]: [usize; 2]) -> Option<Decision> {
        let pairing = self
            .tournament(who)
            .pairing_of(self.key(one), self.key(other));
        pairing.unwrap().decision
    }

    fn beat(&mut self, winner: usize, loser: usize) {
        self.begin_pairing(winner, loser);
        self.deploy([winner, loser]);
        self.play_out(winner, loser);
        self.wait(1_000);
    }

    /// Each player's place, as all who are there have it.
    fn places(&self) -> Vec<usize> {
        let mut open = self
            .everyone()
            .filter(|&who| self.people[who].room.is_some());
        let standings = self.tournament(open.next().unwrap()).standings();
        assert!(open.all(|who| self.tournament(who).standings() == standings));
        let place = |who| {
            standings
                .iter()
                .find(|row| row.key == self.key(who))
                .map(|row| row.place)
        };
        self.everyone().filter_map(place).collect()
    }

    fn sign(&mut self, who: usize, entry: Entry) {
        let tournament = self.tournament(who).id();
        let record = Signed::new(&self.identity(who), Record { tournament, entry });
        self.forge(who, &Message::Gossip(vec![Gossip::Record(record)]));
    }

    fn played(&self, winner: usize) -> Option<Decision> {
        let winner = self.key(winner);
        Some(Decision::Played { winner })
    }

    fn walkover(&self, winner: usize) -> Option<Decision> {
        let winner = self.key(winner);
        Some(Decision::Walkover { winner })
    }
}

#[test]
fn the_rounds_pair_everyone_with_everyone_once_and_give_each_a_bye_if_they_must() {
    for count in 3..=8usize {
        let key = |seed| identity::Identity::from([seed as u8; 32]).key();
        let players: Vec<Key> = (0..count).map(key).collect();
        let charter = Charter {
            edition: 1,
            players: players.clone(),
            terms: Terms::default(),
        };
        let rounds = charter.rounds();
        assert_eq!(rounds.len(), count - 1 + count % 2);
        for round in &rounds {
            let seated: std::collections::BTreeSet<_> = round.iter().flatten().collect();
            assert_eq!((round.len(), seated.len()), (count / 2, count / 2 * 2));
        }
        for (index, one) in players.iter().enumerate() {
            for other in &players[..index] {
                let is_theirs = |pair: &&[Key; 2]| pair.contains(one) && pair.contains(other);
                assert_eq!(rounds.iter().flatten().filter(is_theirs).count(), 1);
            }
        }
    }
}

#[test]
fn following_the_pairings_offered_plays_it_out_through_reloads() {
    for count in [3, 4, 5, 8] {
        let mut party = Party::in_tournament(count);
        while !party.is_tournament_over(OPENER) {
            let is_mutual =
                |&(who, other): &(usize, usize)| party.next_opponent(other) == Some(party.key(who));
            let offered = party
                .everyone()
                .filter_map(|who| Some((who, party.who_has(party.next_opponent(who)?))));
            let (one, other) = offered
                .into_iter()
                .find(is_mutual)
                .expect("a pairing that both are offered");
            party.beat(one.min(other), one.max(other));
            party.reload(other);
            party.settle();
        }
        assert_eq!(party.places(), Vec::from_iter(1..=count));
        for person in &party.people {
            let ends = person
                .news
                .iter()
                .filter(|&&news| news == News::TournamentEnded);
            assert_eq!(ends.count(), 1);
        }
    }
}

#[test]
fn it_takes_three_and_no_second_begins_while_one_runs() {
    let mut party = Party::of(2);
    party.act(OPENER, Action::StartTournament);
    assert!(party.room(OPENER).lobby().tournaments.current().is_none());

    let mut party = Party::in_tournament(3);
    let id = party.tournament(GUEST).id();
    party.act(GUEST, Action::StartTournament);
    assert_eq!(party.tournament(GUEST).id(), id);
    for (winner, loser) in [(0, 1), (0, 2), (1, 2)] {
        party.beat(winner, loser);
    }
    party.act(GUEST, Action::StartTournament);
    assert!(
        party
            .everyone()
            .all(|who| party.tournament(who).starter() == party.key(GUEST))
    );
}

#[test]
fn of_several_begun_at_once_that_with_the_lowest_id_stands() {
    for count in 3..=8 {
        let mut party = Party::of(count);
        for who in 0..count.min(4) {
            party.start(who, Action::StartTournament);
        }
        let lowest = (0..count.min(4))
            .map(|who| party.tournament(who).id())
            .min();
        party.settle();
        assert!(
            party
                .everyone()
                .all(|who| Some(party.tournament(who).id()) == lowest)
        );
    }
}

#[test]
fn level_players_are_parted_by_their_own_match_and_a_circle_shares_its_place() {
    let mut party = Party::in_tournament(4);
    for (winner, loser) in [(1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)] {
        party.beat(winner, loser);
    }
    assert_eq!(party.places(), [2, 1, 3, 4]);

    let mut party = Party::in_tournament(3);
    for (winner, loser) in [(0, 1), (1, 2), (2, 0)] {
        party.beat(winner, loser);
    }
    assert_eq!(party.places(), [1, 1, 1]);
}

#[test]
fn in_a_circle_a_walkover_counts_for_less() {
    let mut party = Party::in_tournament(3);
    party.beat(0, 1);
    party.beat(1, 2);
    party.act(0, Action::SayFarewell);
    party.act(2, Action::ClaimWalkover(party.key(0)));
    assert_eq!(party.places(), [1, 1, 3]);
}

#[test]
fn a_walkover_needs_a_real_absence_and_a_played_result_overrides_it() {
    let mut party = Party::in_tournament(3);
    let claim = Action::ClaimWalkover(party.key(GUEST));
    party.act(OPENER, claim.clone());
    party.close_tab(GUEST);
    party.wait(20_000);
    party.act(OPENER, claim.clone());
    assert_eq!(party.decision(2, [OPENER, GUEST]), None);
    party.wait(20_000);
    party.act(OPENER, claim);
    party.open_tab(GUEST);
    party.settle();
    assert!(
        party
            .everyone()
            .all(|who| party.decision(who, [OPENER, GUEST]) == party.walkover(OPENER))
    );
    party.beat(GUEST, OPENER);
    assert!(
        party
            .everyone()
            .all(|who| party.decision(who, [OPENER, GUEST]) == party.played(GUEST))
    );
}

#[test]
fn someone_who_sits_at_an_open_page_and_never_plays_gives_a_walkover_too() {
    let mut party = Party::in_tournament(3);
    party.act(OPENER, Action::OfferPairing(party.key(GUEST)));
    party.wait(110_000);
    assert!(!party.room(OPENER).may_claim(party.key(GUEST)));
    party.wait(10_000);
    assert!(!party.room(OPENER).may_claim(party.key(2)));
    party.act(OPENER, Action::ClaimWalkover(party.key(GUEST)));
    assert_eq!(party.decision(2, [OPENER, GUEST]), party.walkover(OPENER));
}

#[test]
fn a_proof_with_padding_is_not_kept() {
    let mut party = Party::in_tournament(3);
    party.begin_pairing(OPENER, GUEST);
    party.deploy([OPENER, GUEST]);
    party.play_out(OPENER, GUEST);
    let mut transcript = party.duel(OPENER).transcript();
    assert!(transcript.judge(&party.invitation).is_some());
    transcript.events.push(transcript.events[0].clone());
    party.sign(OPENER, Entry::Proof(transcript.into()));
    assert_eq!(party.tournament(2).records().count(), 1);
}

#[test]
fn two_claims_cancel_and_a_later_one_stands() {
    let mut party = Party::in_tournament(3);
    party.net.keep_apart(OPENER, GUEST);
    party.wait(45_000);
    party.start(OPENER, Action::ClaimWalkover(party.key(GUEST)));
    party.act(GUEST, Action::ClaimWalkover(party.key(OPENER)));
    assert!(
        party
            .everyone()
            .all(|who| party.decision(who, [OPENER, GUEST]).is_none())
    );
    party.act(GUEST, Action::ClaimWalkover(party.key(OPENER)));
    assert_eq!(party.decision(2, [OPENER, GUEST]), party.walkover(GUEST));
}

#[test]
fn it_ends_although_two_have_gone_for_good_and_one_has_withdrawn() {
    let mut party = Party::in_tournament(5);
    party.act(2, Action::LeaveTournament);
    party.close_tab(0);
    party.close_tab(1);
    party.wait(45_000);
    for (who, gone) in [(3, 0), (3, 1), (4, 0), (4, 1)] {
        party.act(who, Action::ClaimWalkover(party.key(gone)));
    }
    assert!(!party.is_tournament_over(3));
    party.beat(4, 3);
    assert!((2..5).all(|who| party.is_tournament_over(who)));
    assert_eq!(party.places()[3..], [2, 1]);
}

#[test]
fn it_does_not_wait_for_ever_for_two_who_have_only_each_other_left() {
    let mut party = Party::in_tournament(4);
    for (winner, loser) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)] {
        party.beat(winner, loser);
    }
    party.close_tab(2);
    party.close_tab(3);
    party.wait(60_000);
    assert!(!party.is_tournament_over(0));
    party.wait(80_000);
    assert!(party.is_tournament_over(0) && party.is_tournament_over(1));
}

#[test]
fn a_latecomer_gets_the_whole_table_from_people_who_did_not_play_in_it() {
    let mut party = Party::in_tournament(3);
    party.beat(0, 1);
    party.close_tab(0);
    party.close_tab(1);
    let latecomer = party.invite();
    party.settle();
    assert_eq!(party.decision(latecomer, [0, 1]), party.played(0));
    assert_eq!(party.next_opponent(latecomer), None);
}

#[test]
fn a_loser_who_does_not_concede_is_shown_to_have_lost() {
    let mut party = Party::in_tournament(3);
    party.begin_pairing(OPENER, GUEST);
    party.deploy([OPENER, GUEST]);
    party.start(GUEST, Action::Resign);
    party.people[GUEST].is_frozen = true;
    party.wait(4_000);
    assert_eq!(party.decision(2, [OPENER, GUEST]), None);
    party.wait(2_000);
    party.reload(2);
    assert_eq!(party.decision(2, [OPENER, GUEST]), party.played(OPENER));
}

#[test]
fn nobody_can_put_a_win_on_record_that_they_did_not_have() {
    let mut party = Party::in_tournament(3);
    party.begin_match(2, GUEST);
    party.deploy([2, GUEST]);
    party.play_out(2, GUEST);
    let friendly = party.duel(2).transcript();
    party.begin_pairing(OPENER, 2);
    party.deploy([OPENER, 2]);
    let unfinished = party.duel(2).transcript();
    let mut relabelled = friendly.clone();
    relabelled.header.occasion = unfinished.header.occasion;
    relabelled.header.terms = unfinished.header.terms;
    for transcript in [friendly, unfinished, relabelled] {
        party.sign(2, Entry::Proof(transcript.into()));
    }
    let tournament = party.tournament(2).id();
    let entry = Entry::Concession { to: party.key(2) };
    let mut forged = Signed::new(&party.identity(2), Record { tournament, entry });
    forged.author = party.key(GUEST);
    party.forge(2, &Message::Gossip(vec![Gossip::Record(forged)]));
    assert_eq!(party.tournament(OPENER).records().count(), 0);
}

#[test]
fn false_claims_spoil_only_the_liars_own_pairings() {
    let mut party = Party::in_tournament(4);
    for victim in 0..3 {
        for number in [1, 2, u8::MAX] {
            let against = party.key(victim);
            party.sign(3, Entry::Claim { against, number });
        }
    }
    assert_eq!(party.tournament(OPENER).records().count(), 3);
    assert!((0..3).all(|who| !party.is_tournament_over(who) && party.next_opponent(who).is_some()));
    party.beat(OPENER, 3);
    assert_eq!(party.decision(GUEST, [OPENER, 3]), party.played(OPENER));

    party.act(3, Action::SayFarewell);
    for who in [1, 2] {
        party.act(who, Action::ClaimWalkover(party.key(3)));
    }
    for (winner, loser) in [(0, 1), (0, 2), (1, 2)] {
        party.beat(winner, loser);
    }
    assert!(party.is_tournament_over(OPENER));
}

#[test]
fn one_person_cannot_end_a_tournament_by_announcing_another_nor_use_up_the_editions() {
    let announce = |party: &mut Party, edition| {
        let mut status = party
            .room(3)
            .lobby()
            .status(party.key(3), party.room(3).matches());
        let charter = Charter {
            edition,
            players: (1..4).map(|who| party.key(who)).collect(),
            terms: Terms::default(),
        };
        let allegiance = status.tournament.as_mut().unwrap();
        allegiance.charter = Signed::new(&party.identity(3), charter);
        allegiance.is_under_way = true;
        party.forge(3, &Message::Status(status.into()));
        (0..3).all(|who| party.tournament(who).starter() == party.key(OPENER))
    };
    let mut party = Party::in_tournament(4);
    assert!(announce(&mut party, u64::MAX));
    party.wait(6_000);
    assert!(announce(&mut party, 2));
    party.reload(GUEST);
    party.settle();
    assert!(announce(&mut party, 3));
}
