//! Honest people agreeing on matches and playing them, and what real life does to that.

use super::*;
use crate::codes::rules;
use battaglia_navale::game::Game;

const PLAYERS: [usize; 2] = [OPENER, GUEST];

fn won_by(winner: Side, resigned: bool) -> Option<Outcome> {
    Some(Outcome::Verified { winner, resigned })
}

fn timed(rules: Rules) -> Terms {
    Terms {
        rules,
        clock: Some(Pace::Fast),
    }
}

fn volleys(party: &Party, who: usize) -> usize {
    party.duel(who).game().unwrap().volleys().len()
}

fn shooter(party: &Party) -> usize {
    usize::from(party.duel(GUEST).may_fire())
}

#[test]
fn a_friend_watches_a_solo_game_of_any_rules_from_where_it_stands() {
    for rules in rules::all() {
        let mut party = Party::new(1);
        let layout = Layout::random(rules, &mut party.dice);
        let mut game = Game::new(rules, Side::Home);
        let squares: Vec<Square> = layout.squares().iter().take(game.volley_size()).collect();
        game.fire(&layout, &squares).unwrap();
        party.with(OPENER, |room| room.show_solo(1, &game));
        party.invite();
        party.settle();
        let seen = party.room(GUEST).lobby().company.solo_of(party.key(OPENER));
        assert_eq!(seen, Some(&Solo { level: 1, game }));
    }
}

#[test]
fn ready_can_be_taken_back_and_nobody_is_seated_without_it() {
    let mut party = Party::of(2);
    party.act(GUEST, Action::Ready);
    let ask = party.ask_of(OPENER, GUEST).unwrap();
    party.start(GUEST, Action::WithdrawOffer);
    party.act(OPENER, ask);
    assert!(
        party
            .everyone()
            .all(|who| party.room(who).matches().latest().is_none())
    );
    assert!(party.has_heard(OPENER, News::AskedInVain(party.key(GUEST))));
}

#[test]
fn nobody_gets_other_terms_than_those_they_saw() {
    let mut party = Party::of(2);
    party.act(GUEST, Action::Ready);
    let ask = party.ask_of(OPENER, GUEST).unwrap();
    party.start(GUEST, Action::SetTerms(untimed(SALVO)));
    party.act(OPENER, ask);
    assert!(party.room(OPENER).matches().latest().is_none());
    party.act(OPENER, party.ask_of(OPENER, GUEST).unwrap());
    assert_eq!(party.duel(OPENER).terms(), untimed(SALVO));
}

#[test]
fn of_two_who_ask_at_once_one_plays_and_the_other_is_told() {
    let mut party = Party::of(3);
    party.act(2, Action::Ready);
    for asker in [0, 1] {
        party.start(asker, party.ask_of(asker, 2).unwrap());
    }
    party.settle();
    let first = party.who_has(party.duel(2).rival().unwrap());
    assert_eq!(party.duel(first).id(), party.duel(2).id());
    assert!(party.room(1 - first).matches().latest().is_none());
    assert!(party.has_heard(1 - first, News::AskedTooLate(party.key(2))));
}

#[test]
fn two_who_ask_each_other_at_once_have_one_match_and_no_complaint() {
    let mut party = Party::of(2);
    for who in PLAYERS {
        party.act(who, Action::Ready);
    }
    for who in PLAYERS {
        party.start(who, party.ask_of(who, 1 - who).unwrap());
    }
    party.wait(10_000);
    assert_eq!(party.duel(OPENER).id(), party.duel(GUEST).id());
    for who in PLAYERS {
        assert_eq!(party.room(who).matches().own().count(), 1);
        assert!(!party.has_heard(who, News::AskedTooLate(party.key(1 - who))));
    }
}

#[test]
fn a_match_whose_asker_never_heard_of_it_is_called_off() {
    let mut party = Party::of(2);
    party.act(GUEST, Action::Ready);
    party.start(OPENER, party.ask_of(OPENER, GUEST).unwrap());
    party.deliver(GUEST);
    party.reload(OPENER);
    party.wait(2_000);
    assert_eq!(party.duel(GUEST).outcome(), Some(Outcome::Interrupted));
    assert!(party.room(OPENER).matches().latest().is_none());
}

#[test]
fn eight_people_play_four_matches_at_once_and_the_opener_need_not_stay() {
    let mut party = Party::of(8);
    let pairs = [[0, 1], [2, 3], [4, 5], [6, 7]];
    for [asker, offerer] in pairs {
        party.begin_match(asker, offerer);
        party.deploy([asker, offerer]);
    }
    assert_eq!(party.room(7).lobby().company.running_matches().len(), 4);
    party.close_tab(OPENER);
    for [winner, loser] in &pairs[1..] {
        party.play_out(*winner, *loser);
    }
    let wins = |who| {
        party
            .room(GUEST)
            .lobby()
            .people
            .card(party.key(who))
            .unwrap()
            .wins
    };
    assert_eq!(
        (0..8).map(wins).collect::<Vec<_>>(),
        [0, 0, 1, 0, 1, 0, 1, 0]
    );
}

#[test]
fn under_any_rules_a_watcher_learns_no_ship_afloat_until_the_end() {
    for rules in rules::all() {
        let mut party = Party::playing(untimed(rules));
        party.shoot(PLAYERS, true);
        let layouts = Side::BOTH.map(|side| party.duel(WATCHER).layout(side));
        assert_eq!(layouts, [None, None]);
        assert_eq!(party.duel(GUEST).layout(Side::Home), None);
        party.play_out(OPENER, GUEST);
        assert_eq!(party.outcomes(), [won_by(Side::Home, false); 3]);
        assert_eq!(
            party.duel(WATCHER).layout(Side::Home),
            party.duel(OPENER).layout(Side::Home)
        );
    }
}

#[test]
fn a_watcher_can_come_late_and_go_from_one_match_to_another_and_back() {
    let mut party = Party::of(5);
    for pair in [[0, 1], [2, 3]] {
        party.begin_match(pair[0], pair[1]);
        party.deploy(pair);
        party.shoot(pair, false);
    }
    for (player, pair) in [(0, [0, 1]), (2, [2, 3]), (0, [0, 1])] {
        party.watch(4, player);
        party.shoot(pair, false);
        assert_eq!(party.duel(4).game(), party.duel(player).game());
    }
}

#[test]
fn a_rematch_needs_both_alternates_and_keeps_the_score_and_the_terms() {
    let mut party = Party::playing(untimed(BLITZ));
    let first = shooter(&party);
    let id = party.duel(OPENER).id();
    party.play_out(OPENER, GUEST);
    party.act(OPENER, Action::OfferRematch);
    party.wait(10_000);
    assert_eq!(party.duel(OPENER).id(), id);
    party.act(GUEST, Action::OfferRematch);
    party.deploy(PLAYERS);
    assert_eq!(party.duel(OPENER).terms(), untimed(BLITZ));
    assert_eq!(shooter(&party), 1 - first);
    party.play_out(OPENER, GUEST);
    assert_eq!(
        [party.score(OPENER, GUEST), party.score(GUEST, OPENER)],
        [[2, 0], [0, 2]]
    );
}

#[test]
fn a_result_stays_until_its_own_player_leaves_it() {
    let mut party = Party::playing(Terms::default());
    party.play_out(OPENER, GUEST);
    party.act(OPENER, Action::PutAway);
    party.wait(5_000);
    let shown = |who| party.room(who).matches().shown().is_some();
    assert_eq!([OPENER, GUEST, WATCHER].map(shown), [false, true, true]);
}

#[test]
fn the_coin_favours_neither() {
    let asker_starts = |seed: &u64| {
        let mut party = Party::new(*seed);
        party.invite();
        party.settle();
        party.begin_match(OPENER, GUEST);
        party.deploy(PLAYERS);
        party.duel(OPENER).may_fire()
    };
    assert!((165..=235).contains(&(0..400).filter(asker_starts).count()));
}

#[test]
fn resigning_is_a_verified_loss() {
    let mut party = Party::playing(Terms::default());
    party.act(GUEST, Action::Resign);
    assert_eq!(party.outcomes(), [won_by(Side::Home, true); 3]);
}

#[test]
fn a_leavers_resignation_is_kept_by_the_others_for_a_rival_whose_network_dropped() {
    let mut party = Party::playing(Terms::default());
    party.net.cut(GUEST);
    party.act(OPENER, Action::Resign);
    party.act(OPENER, Action::SayFarewell);
    party.close_tab(OPENER);
    party.reload(WATCHER);
    party.net.cut_off.clear();
    party.reload(GUEST);
    party.wait(2_000);
    assert_eq!(party.duel(GUEST).outcome(), won_by(Side::Away, true));
    assert!(party.room(GUEST).lobby().people.has_left(party.key(OPENER)));
}

#[test]
fn a_lost_connection_is_no_result_until_someone_calls_it_off() {
    let mut party = Party::playing(Terms::default());
    party.net.cut(GUEST);
    party.wait(600_000);
    assert!(!party.room(OPENER).reaches(party.key(GUEST)));
    assert_eq!(party.outcomes(), [None; 3]);
    party.act(OPENER, Action::CallOff);
    party.net.cut_off.clear();
    party.wait(15_000);
    assert_eq!(party.outcomes(), [Some(Outcome::Interrupted); 3]);
    assert_eq!(party.score(OPENER, GUEST), [0, 0]);
}

#[test]
fn a_save_that_fell_behind_never_makes_an_honest_player_a_cheat() {
    for who in PLAYERS {
        let mut party = Party::playing(Terms::default());
        while !party.duel(who).may_fire() {
            party.shoot(PLAYERS, false);
        }
        let stale = party.people[who].stored.clone();
        party.shoot(PLAYERS, true);
        party.close_tab(who);
        party.people[who].stored = stale;
        party.open_tab(who);
        party.start(who, Action::Fire(vec![at("J10")]));
        party.wait(15_000);
        party.play_out(OPENER, GUEST);
        assert_eq!(party.outcomes(), [won_by(Side::Home, false); 3]);
    }
}

#[test]
fn a_player_who_was_away_learns_how_their_match_ended() {
    let mut party = Party::playing(Terms::default());
    party.close_tab(GUEST);
    party.act(OPENER, Action::Resign);
    party.wait(12_000);
    party.begin_match(OPENER, WATCHER);
    party.open_tab(GUEST);
    party.wait(3_000);
    assert_eq!(
        [party.score(GUEST, OPENER), party.score(OPENER, GUEST)],
        [[1, 0], [0, 1]]
    );
}

#[test]
fn at_zero_a_players_own_page_fires_a_whole_volley_and_time_decides_nothing() {
    for rules in [Rules::CLASSIC, SALVO] {
        let mut party = Party::playing(timed(rules));
        let first = shooter(&party);
        party.wait(10_000);
        assert_eq!(volleys(&party, WATCHER), 0);
        assert_eq!(party.room(WATCHER).matches().seconds_left(), Some(1));
        party.wait(500);
        assert_eq!(volleys(&party, WATCHER), 1);
        assert!(party.has_heard(first, News::FiredAtRandom));
        party.wait(200 * 10_500);
        let is_played_out = |outcome| {
            matches!(
                outcome,
                Some(Outcome::Verified {
                    resigned: false,
                    ..
                })
            )
        };
        assert!(party.outcomes().into_iter().all(is_played_out));
    }
}

#[test]
fn placing_has_a_minute_or_two() {
    for (pace, ms) in [
        (Pace::Fast, 60_000),
        (Pace::Brisk, 60_000),
        (Pace::Calm, 120_000),
    ] {
        let mut party = Party::of(2);
        let clock = Some(pace);
        party.act(
            GUEST,
            Action::SetTerms(Terms {
                clock,
                ..Terms::default()
            }),
        );
        party.begin_match(OPENER, GUEST);
        party.commit(OPENER);
        party.wait(ms);
        assert!(!party.has_heard(GUEST, News::TimeToConfirm));
        party.wait(500);
        assert_eq!(
            PLAYERS.map(|who| party.has_heard(who, News::TimeToConfirm)),
            [false, true]
        );
    }
}

#[test]
fn the_clock_stops_while_the_opponent_is_frozen_or_cut_off() {
    let mishaps: [fn(&mut Party, usize); 2] = [
        |party, who| party.people[who].is_frozen = true,
        |party, who| party.net.cut(who),
    ];
    for mishap in mishaps {
        let mut party = Party::playing(timed(Rules::CLASSIC));
        let first = shooter(&party);
        mishap(&mut party, 1 - first);
        party.wait(60_000);
        assert!(party.duel(first).may_fire());
        assert!(party.room(first).matches().seconds_left() >= Some(7));
        party.people[1 - first].is_frozen = false;
        party.net.cut_off.clear();
        party.with(1 - first, |room| room.hear(Input::Woke));
        party.wait(22_000);
        assert!(volleys(&party, first) > 0);
    }
}

#[test]
fn reloading_does_not_wind_the_clock_back() {
    let mut party = Party::playing(timed(Rules::CLASSIC));
    let first = shooter(&party);
    party.wait(7_000);
    party.reload(first);
    party.wait(4_000);
    assert_eq!(volleys(&party, first), 1);
}

#[test]
fn without_a_clock_a_slow_player_can_be_nudged_now_and_then() {
    let mut party = Party::playing(Terms::default());
    let slow = shooter(&party);
    let nudged = News::Nudged(party.key(1 - slow));
    let nudges_after = |party: &mut Party, ms| {
        party.wait(ms);
        party.act(1 - slow, Action::Nudge);
        party.people[slow]
            .news
            .iter()
            .filter(|&&news| news == nudged)
            .count()
    };
    let counts = [10_000, 6_000, 10_000, 6_000].map(|ms| nudges_after(&mut party, ms));
    assert_eq!(counts, [0, 1, 1, 2]);
    assert!(!party.room(slow).matches().may_nudge());
}
