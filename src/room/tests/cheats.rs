//! A dishonest guest, who holds a real key and signs whatever suits them.

use super::super::duel::commitment::{Seat, Secret};
use super::super::duel::event::{Answer, Event, Move, ProvedAnswer, Rivalry, SignedEvent};
use super::super::duel::{Progress, Transcript};
use super::super::wire::Message;
use super::*;
use crate::codes::fleet::{FleetCode, byte_of};
use crate::codes::rules;
use battaglia_navale::game::{Berth, Chart, Impact, Reply, Squares};

/// The opener is honest, and the watcher looks on.
struct Rogue {
    party: Party,
    rules: Rules,
    secret: Secret,
    seat: Seat,
}

/// A legal fleet under any rules: the ships lie across, from the left of every other row, and two
/// to a row if there are ten.
fn rows(rules: Rules) -> FleetCode {
    let start = |index: u8| index % 5 * 20 + index / 5 * 5;
    FleetCode((0..rules.vessels().count() as u8).map(start).collect())
}

fn berths(fleet: &FleetCode, rules: Rules) -> Vec<Berth> {
    fleet.berths(rules).unwrap()
}

fn squares_of(fleet: &FleetCode, rules: Rules) -> Squares {
    berths(fleet, rules).into_iter().collect()
}

/// The last ship of [`rows`] that is longer than one square.
fn small_ship(rules: Rules) -> Berth {
    let mut berths = berths(&rows(rules), rules).into_iter();
    berths.rfind(|berth| berth.vessel().length() > 1).unwrap()
}

/// Runs `cheat` under all the rules that `admit` it.
fn under_all_rules(admit: fn(Rules) -> bool, cheat: fn(Rules)) {
    let admitted: Vec<Rules> = rules::all()
        .into_iter()
        .filter(|&rules| admit(rules))
        .collect();
    assert!(admitted.len() >= 3);
    admitted.into_iter().for_each(cheat);
}

fn any(_: Rules) -> bool {
    true
}

fn is_apart(rules: Rules) -> bool {
    rules.spacing() == Spacing::Apart
}

impl Rogue {
    fn committing(party: Party, ships: FleetCode, occupied: Squares) -> Rogue {
        let duel = party.duel(OPENER);
        let rules = duel.terms().rules;
        let seat = duel.seat_of(duel.seat().unwrap().other());
        let secret = Secret {
            seed: [7; 32],
            ships,
        };
        let commitments = secret.commit(seat, occupied);
        let mut rogue = Rogue {
            party,
            rules,
            secret,
            seat,
        };
        rogue.party.people[GUEST].is_frozen = true;
        rogue
            .party
            .act(OPENER, Action::Commit(rows(rules).layout(rules).unwrap()));
        rogue.send(Move::Commit(commitments.into(), Rivalry::default()));
        rogue
    }

    fn party(rules: Rules) -> Party {
        let mut party = Party::of(3);
        party.act(GUEST, Action::SetTerms(untimed(rules)));
        party.begin_match(OPENER, GUEST);
        party.watch(WATCHER, OPENER);
        party
    }

    fn hiding(rules: Rules, ships: FleetCode, occupied: Squares) -> Rogue {
        let mut rogue = Rogue::committing(Rogue::party(rules), ships, occupied);
        rogue.send(Move::Toss(rogue.secret.coin_half()));
        rogue
    }

    fn with_a_legal_fleet(rules: Rules) -> Rogue {
        Rogue::hiding(rules, rows(rules), squares_of(&rows(rules), rules))
    }

    fn duel(&self) -> &Duel {
        self.party.duel(OPENER)
    }

    fn has_turn(&self) -> bool {
        self.duel().waits_for(self.seat.side)
    }

    fn signed(&self, number: u16, action: Move) -> SignedEvent {
        let by = self.seat.side;
        let after = self.duel().progress().events[by.other()];
        let event = Event {
            by,
            number,
            after,
            action,
        };
        let signature = self
            .party
            .identity(GUEST)
            .sign(&self.duel().digest_of(&event).unwrap());
        SignedEvent { event, signature }
    }

    fn send_numbered(&mut self, number: u16, action: Move) {
        let message = Message::Events(self.duel().id(), vec![self.signed(number, action)]);
        self.party.forge(GUEST, &message);
        // The links' allowances are for people, who take their time.
        for who in [OPENER, WATCHER] {
            self.party.with(who, |room| room.hear(Input::Tick(25)));
        }
    }

    fn next_number(&self) -> u16 {
        self.duel().progress().events[self.seat.side]
    }

    fn send(&mut self, action: Move) {
        self.send_numbered(self.next_number(), action);
    }

    /// The next volley: as far as it can at `wanted`, and then from the far end of the grid.
    fn volley(&self, wanted: Squares, shunned: Squares) -> Vec<Square> {
        let game = self.duel().game().unwrap();
        let unknown = game.chart(game.turn()).unknown();
        let mut spare: Vec<Square> = (unknown - wanted - shunned).iter().collect();
        spare.reverse();
        let all = (unknown & wanted)
            .iter()
            .chain(spare)
            .chain(((unknown - wanted) & shunned).iter());
        all.take(game.volley_size()).collect()
    }

    fn honest_squares(&self) -> Squares {
        squares_of(&rows(self.rules), self.rules)
    }

    fn own_squares(&self) -> Squares {
        self.secret
            .ships
            .berths(self.rules)
            .into_iter()
            .flatten()
            .collect()
    }

    /// What the rogue's own ships would answer, legal or not.
    fn truth(&self, squares: &[Square]) -> Vec<Reply> {
        let mut hits = self
            .duel()
            .game()
            .unwrap()
            .chart(self.seat.side.other())
            .hits();
        let berths = berths(&self.secret.ships, self.rules);
        let reply = |&square: &Square| {
            hits |= square.into();
            match berths.iter().find(|berth| berth.squares().contains(square)) {
                None => Reply::Miss,
                Some(berth) if (berth.squares() - hits).is_empty() => Reply::Sunk(*berth),
                Some(_) => Reply::Hit,
            }
        };
        squares.iter().map(reply).collect()
    }

    fn give_up_the_turn(&mut self) {
        if self.has_turn() {
            self.send(Move::Fire(
                self.volley(Squares::default(), self.honest_squares()),
            ));
        }
    }

    /// The honest player fires once at `wanted`, and `lie` may change each true reply.
    fn be_shot_at(&mut self, wanted: Squares, lie: impl Fn(Square, Reply) -> Reply) {
        self.give_up_the_turn();
        let squares = self.volley(wanted, self.own_squares());
        self.party.act(OPENER, Action::Fire(squares.clone()));
        let prove = |(&square, reply): (&Square, Reply)| {
            let reply = lie(square, reply);
            ProvedAnswer::of(Impact { square, reply }, &self.secret)
        };
        self.send(Move::Answer(
            squares
                .iter()
                .zip(self.truth(&squares))
                .map(prove)
                .collect(),
        ));
    }

    /// The same until all of `wanted` has been fired at, or the match has ended.
    fn be_shot_at_all(&mut self, wanted: Squares, lie: impl Fn(Square, Reply) -> Reply) {
        let chart = |rogue: &Rogue| -> Chart {
            rogue
                .duel()
                .game()
                .unwrap()
                .chart(rogue.seat.side.other())
                .clone()
        };
        while self.duel().outcome().is_none() && chart(self).unknown().meets(wanted) {
            self.be_shot_at(wanted, &lie);
        }
    }

    fn take_the_turn(&mut self) {
        if !self.has_turn() {
            self.be_shot_at(Squares::default(), |_, truth| truth);
        }
    }

    fn win(&mut self) {
        while self.duel().outcome().is_none() {
            self.take_the_turn();
            self.send(Move::Fire(
                self.volley(self.honest_squares(), Squares::default()),
            ));
        }
    }

    /// Resigning opens a fleet as winning does, and takes no shots to get there.
    fn open(&mut self) {
        if self.duel().outcome().is_none() {
            self.send(Move::Resign(self.secret.clone()));
        }
    }

    /// The honest player and the watcher both name the cheat, also after a reload, and the honest
    /// player wins.
    #[track_caller]
    fn gets_caught_at(mut self, cheat: Cheat) {
        self.party.reload(OPENER);
        let by = self.seat.side;
        for who in [OPENER, WATCHER] {
            let outcome = self.party.duel(who).outcome();
            assert_eq!(
                outcome,
                Some(Outcome::Cheated { by, cheat }),
                "{:?}",
                self.rules
            );
        }
        assert_eq!(self.party.room(OPENER).matches().wins(), 1);
    }
}

#[test]
fn the_same_moves_made_honestly_are_verified() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.be_shot_at_all(small_ship(rules).squares(), |_, truth| truth);
        rogue.win();
        rogue.send(Move::Open(rogue.secret.clone()));
        let verified = Outcome::Verified {
            winner: Side::Away,
            resigned: false,
        };
        assert_eq!(
            rogue.party.duel(WATCHER).outcome(),
            Some(verified),
            "{rules:?}"
        );
    });
}

#[test]
fn a_false_miss() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.be_shot_at(at("A1").into(), |_, _| Reply::Miss);
        rogue.gets_caught_at(Cheat::FalseMiss(at("A1")));
    });
}

#[test]
fn a_false_hit() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.be_shot_at(at("B2").into(), |_, _| Reply::Hit);
        rogue.gets_caught_at(Cheat::FalseHit(at("B2")));
    });
}

#[test]
fn a_sinking_announced_early() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        let ship = small_ship(rules);
        let early = |_, truth: Reply| {
            if truth.is_hit() {
                Reply::Sunk(ship)
            } else {
                truth
            }
        };
        rogue.be_shot_at(ship.start().into(), early);
        rogue.gets_caught_at(Cheat::FalseSinking);
    });
}

#[test]
fn a_ship_sunk_where_it_was_not() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        let ship = small_ship(rules);
        let moved = Berth::sliding_in(rules, ship.vessel(), at("A1"), ship.direction());
        let lie = |square, truth| {
            if square == at("B1") {
                Reply::Sunk(moved)
            } else {
                truth
            }
        };
        rogue.be_shot_at_all(moved.squares(), lie);
        rogue.gets_caught_at(Cheat::MovedShip);
    });
}

#[test]
fn a_ship_moved_before_the_opening() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.win();
        rogue.secret.ships.0[0] += 1;
        rogue.send(Move::Open(rogue.secret.clone()));
        rogue.gets_caught_at(Cheat::MovedShip);
    });
}

#[test]
fn a_short_fleet() {
    under_all_rules(any, |rules| {
        let occupied = squares_of(&rows(rules), rules);
        let mut rogue = Rogue::hiding(rules, rows(rules), occupied - at("A1").into());
        rogue.open();
        rogue.gets_caught_at(Cheat::ShortFleet);

        let mut fewer = rows(rules);
        fewer.0.pop();
        Rogue::committing(Rogue::party(rules), fewer, occupied).gets_caught_at(Cheat::ShortFleet);
    });
}

#[test]
fn ships_that_overlap_or_leave_the_grid() {
    under_all_rules(any, |rules| {
        for code in [0, rules.side() - 1] {
            let mut ships = rows(rules);
            ships.0[1] = code;
            let mut rogue = Rogue::hiding(rules, ships, squares_of(&rows(rules), rules));
            rogue.open();
            rogue.gets_caught_at(Cheat::IllegalFleet);
        }
    });
}

/// The second ship lies right under the first.
fn with_touching_ships(rules: Rules) -> Rogue {
    let mut ships = rows(rules);
    ships.0[1] = 10;
    let occupied = squares_of(&ships, rules);
    Rogue::hiding(rules, ships, occupied)
}

#[test]
fn ships_that_touch_are_caught_at_the_opening_or_by_the_shots_that_show_it() {
    under_all_rules(is_apart, |rules| {
        let mut rogue = with_touching_ships(rules);
        rogue.open();
        rogue.gets_caught_at(Cheat::TouchingShips);

        let mut rogue = with_touching_ships(rules);
        rogue.be_shot_at_all([at("A1"), at("B2")].into_iter().collect(), |_, truth| truth);
        rogue.gets_caught_at(Cheat::TouchingShips);
    });
}

#[test]
fn a_wreck_that_touches_a_hit_is_caught_at_once() {
    let mut ships = rows(APART);
    ships.0[4] = 5;
    let mut rogue = Rogue::hiding(APART, ships.clone(), squares_of(&ships, APART));
    let end_to_end = [at("E1"), at("F1"), at("G1")].into_iter().collect();
    rogue.be_shot_at_all(end_to_end, |_, truth| truth);
    rogue.gets_caught_at(Cheat::TouchingShips);
}

#[test]
fn the_same_ships_are_legal_where_they_may_touch() {
    under_all_rules(
        |rules| !is_apart(rules),
        |rules| {
            let mut rogue = with_touching_ships(rules);
            rogue.open();
            assert_eq!(
                rogue.duel().outcome(),
                Some(Outcome::Verified {
                    winner: Side::Home,
                    resigned: true
                })
            );
        },
    );
}

#[test]
fn no_fleet_at_all_is_caught_before_the_squares_run_out() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::hiding(rules, rows(rules), Squares::default());
        rogue.be_shot_at_all(rules.grid(), |_, _| Reply::Miss);
        rogue.gets_caught_at(Cheat::ImpossibleAnswers);
    });
}

#[test]
fn a_sinking_held_back_until_the_opening() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        let only_hit = |_, truth: Reply| if truth.is_hit() { Reply::Hit } else { truth };
        rogue.be_shot_at_all(small_ship(rules).squares(), only_hit);
        rogue.open();
        rogue.gets_caught_at(Cheat::HeldBackSinking);
    });
}

#[test]
fn the_last_hit_without_the_last_sinking() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        let last = rogue.own_squares().iter().last().unwrap();
        let lie = |square, truth| if square == last { Reply::Hit } else { truth };
        rogue.be_shot_at_all(rogue.own_squares(), lie);
        rogue.gets_caught_at(Cheat::HeldBackSinking);
    });
}

#[test]
fn a_shot_out_of_turn() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.give_up_the_turn();
        rogue.send(Move::Fire(vec![at("A1")]));
        rogue.gets_caught_at(Cheat::OutOfTurn);
    });
}

#[test]
fn a_square_fired_at_twice() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.take_the_turn();
        let volley = rogue.volley(Squares::default(), rogue.honest_squares());
        rogue.send(Move::Fire(volley.clone()));
        rogue.take_the_turn();
        rogue.send(Move::Fire(volley));
        rogue.gets_caught_at(Cheat::RepeatedShot);
    });
    let mut rogue = Rogue::with_a_legal_fleet(SALVO);
    rogue.take_the_turn();
    rogue.send(Move::Fire(vec![at("A1"); 5]));
    rogue.gets_caught_at(Cheat::RepeatedShot);
}

#[test]
fn a_shot_off_the_grid_or_at_marked_water() {
    let mut rogue = Rogue::with_a_legal_fleet(BLITZ);
    rogue.take_the_turn();
    rogue.send(Move::Fire(vec![at("H1")]));
    rogue.gets_caught_at(Cheat::ForbiddenShot);

    let mut rogue = Rogue::with_a_legal_fleet(APART);
    rogue.take_the_turn();
    for name in ["A9", "B9", "C9"] {
        rogue.send(Move::Fire(vec![at(name)]));
    }
    rogue.gets_caught_at(Cheat::ForbiddenShot);
}

#[test]
fn a_volley_of_the_wrong_size() {
    under_all_rules(any, |rules| {
        for change in [-1, 1] {
            let mut rogue = Rogue::with_a_legal_fleet(rules);
            rogue.take_the_turn();
            let size = rogue
                .duel()
                .game()
                .unwrap()
                .volley_size()
                .strict_add_signed(change);
            rogue.send(Move::Fire(rules.grid().iter().take(size).collect()));
            rogue.gets_caught_at(Cheat::WrongSalvo);
        }
    });
}

#[test]
fn a_salvo_that_is_not_wholly_answered() {
    let mut rogue = Rogue::with_a_legal_fleet(SALVO);
    rogue.give_up_the_turn();
    let squares = rogue.volley(Squares::default(), rogue.own_squares());
    rogue.party.act(OPENER, Action::Fire(squares.clone()));
    let miss = Impact {
        square: squares[0],
        reply: Reply::Miss,
    };
    rogue.send(Move::Answer(vec![ProvedAnswer::of(miss, &rogue.secret)]));
    rogue.gets_caught_at(Cheat::WrongSalvo);
}

#[test]
fn a_wreck_that_the_rules_do_not_have() {
    let mut rogue = Rogue::with_a_legal_fleet(BLITZ);
    rogue.give_up_the_turn();
    rogue.party.act(OPENER, Action::Fire(vec![at("A1")]));
    rogue.send(Move::Answer(vec![ProvedAnswer {
        answer: Answer::Sunk {
            vessel: 9,
            code: byte_of(small_ship(BLITZ)),
        },
        square_salt: rogue.secret.square_salt(at("A1")),
        ship_salt: Some(rogue.secret.ship_salt(9)),
    }]));
    rogue.gets_caught_at(Cheat::MovedShip);
}

#[test]
fn two_events_under_one_number() {
    under_all_rules(any, |rules| {
        let mut rogue = Rogue::with_a_legal_fleet(rules);
        rogue.take_the_turn();
        let number = rogue.next_number();
        let other = rogue.volley(rogue.honest_squares(), Squares::default());
        rogue.give_up_the_turn();
        rogue.send_numbered(number, Move::Fire(other));
        rogue.gets_caught_at(Cheat::TwoFaced);
    });
}

#[test]
fn a_rigged_coin() {
    under_all_rules(any, |rules| {
        let occupied = squares_of(&rows(rules), rules);
        let mut rogue = Rogue::committing(Rogue::party(rules), rows(rules), occupied);
        let mut half = rogue.secret.coin_half();
        half[0] ^= 1;
        rogue.send(Move::Toss(half));
        rogue.gets_caught_at(Cheat::RiggedCoin);
    });
}

#[test]
fn a_win_with_no_final_opening_counts_nowhere() {
    let mut rogue = Rogue::with_a_legal_fleet(Rules::CLASSIC);
    rogue.win();
    rogue.party.wait(60_000);
    assert_eq!(
        rogue.duel().outcome(),
        Some(Outcome::Unverified { winner: Side::Away })
    );
    assert_eq!(rogue.party.score(OPENER, GUEST), [0, 0]);
}

#[test]
fn an_identical_repeat_changes_nothing() {
    let mut party = Party::playing(Terms::default());
    party.shoot([OPENER, GUEST], false);
    let progress = party.duel(OPENER).progress();
    let everything = party.duel(OPENER).beyond(&Progress::none_of(progress.id));
    party.forge(GUEST, &Message::Events(progress.id, everything));
    assert_eq!(
        (party.duel(OPENER).progress(), party.duel(OPENER).outcome()),
        (progress, None)
    );
}

#[test]
fn an_honest_answer_cannot_be_shown_beside_another_shot_than_its_own() {
    let mut rogue = Rogue::with_a_legal_fleet(Rules::CLASSIC);
    rogue.take_the_turn();
    let Transcript { header, mut events } = rogue.duel().transcript();
    events.push(rogue.signed(rogue.next_number(), Move::Fire(vec![at("A1")])));
    rogue.send(Move::Fire(vec![at("J10")]));
    events.extend(rogue.duel().transcript().events.pop());
    assert_eq!(
        Transcript { header, events }.judge(&rogue.party.invitation),
        None
    );
}

#[test]
fn a_match_cannot_be_passed_off_as_one_on_other_terms() {
    let mut party = Party::playing(Terms::default());
    party.play_out(OPENER, GUEST);
    let played = party.duel(OPENER).transcript();
    assert!(played.judge(&party.invitation).is_some());
    let timed = Terms {
        clock: Some(Pace::Calm),
        ..Terms::default()
    };
    for terms in [untimed(APART), timed] {
        let mut relabelled = played.clone();
        relabelled.header.terms = terms;
        assert_eq!(relabelled.judge(&party.invitation), None);
    }
}

#[test]
fn a_proven_cheat_loses_the_pairing_for_those_who_did_not_watch() {
    let mut party = Party::in_tournament(3);
    party.begin_pairing(OPENER, GUEST);
    let mut rogue = Rogue::committing(party, rows(BLITZ), squares_of(&rows(BLITZ), BLITZ));
    rogue.send(Move::Toss(rogue.secret.coin_half()));
    rogue.be_shot_at(at("A1").into(), |_, _| Reply::Miss);
    let winner = rogue.party.key(OPENER);
    assert_eq!(
        rogue.party.decision(2, [OPENER, GUEST]),
        Some(Decision::Played { winner })
    );
}
