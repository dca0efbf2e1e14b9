//! A dishonest guest, who holds a real key and signs whatever suits them.

use super::super::commitment::{Seat, Secret};
use super::super::event::{Event, Move, Rivalry, Signed};
use super::super::wire::Message;
use super::*;
use battaglia_navale::game::{Answer, Direction, Placement, Position, Ship, Squares};

/// The ships lie across, from A1, A2, A3, A4 and A5.
const ROWS: [u8; 5] = [0, 10, 20, 30, 40];

struct Rogue {
    party: Party,
    secret: Secret,
    seat: Seat,
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares_of(codes: [u8; 5]) -> Squares {
    Ship::ALL
        .into_iter()
        .filter_map(|ship| Placement::from_code(ship, codes[ship.index()]))
        .collect()
}

impl Rogue {
    fn committing(ships: [u8; 5], occupied: Squares) -> Rogue {
        let mut party = Party::of(2);
        party.begin_match(GUEST);
        party.people[GUEST].frozen = true;
        let duel = identity::digest(
            "match",
            &(party.room(HOST).saved.invitation, party.duel(HOST).header()),
        );
        let mut rogue = Rogue {
            party,
            secret: Secret {
                seed: [7; 32],
                ships,
            },
            seat: Seat {
                duel,
                side: Side::Away,
            },
        };
        rogue
            .party
            .act(HOST, |room| room.commit(ROWS.try_into().unwrap()));
        rogue.send(Move::Commit(
            rogue.secret.commit(rogue.seat, occupied).into(),
            Rivalry::default(),
        ));
        rogue
    }

    /// The coin has fallen, and it is the host's turn.
    fn hiding(ships: [u8; 5], occupied: Squares) -> Rogue {
        let mut rogue = Rogue::committing(ships, occupied);
        rogue.send(Move::Toss(rogue.secret.coin_half()));
        if !rogue.party.duel(HOST).may_fire() {
            rogue.send(Move::Fire(at("J10")));
        }
        rogue
    }

    fn with_a_legal_fleet() -> Rogue {
        Rogue::hiding(ROWS, squares_of(ROWS))
    }

    fn send_numbered(&mut self, number: u16, action: Move) {
        let (ticket, after) = (
            self.party.duel(HOST).ticket(),
            self.party.duel(HOST).progress().events[0],
        );
        let event = Event {
            by: Side::Away,
            number,
            after,
            action,
        };
        let digest = event.digest(&self.seat.duel);
        self.party.act(GUEST, |room| {
            let signed = Signed {
                signature: room.saved.identity.sign(&digest),
                event,
            };
            room.links[0].send(Message::Events(ticket, vec![signed]), &mut room.out);
        });
        self.party.settle();
    }

    fn send(&mut self, action: Move) {
        self.send_numbered(self.party.duel(HOST).progress().events[1], action);
    }

    fn answer(&mut self, name: &str, answer: Answer) {
        self.party.act(HOST, |room| room.fire(at(name)));
        let ship_salt = if let Answer::Sunk(wreck) = answer {
            Some(self.secret.ship_salt(wreck.ship()))
        } else {
            None
        };
        self.send(Move::Answer {
            answer,
            square_salt: self.secret.square_salt(at(name)),
            ship_salt,
        });
    }

    fn sink_the_host(&mut self) {
        self.answer("J9", Answer::Miss);
        squares_of(ROWS)
            .iter()
            .for_each(|square| self.send(Move::Fire(square)));
    }

    /// The honest player and the watcher both name the cheat, also after a reload, and the honest player wins.
    fn gets_caught_at(mut self, cheat: Cheat) {
        self.party.reload(HOST);
        for who in [HOST, 2] {
            assert_eq!(
                self.party.duel(who).outcome(),
                Some(Outcome::Cheated {
                    by: Side::Away,
                    cheat
                })
            );
            assert_eq!(self.party.duel(who).rivalry().unwrap().wins, [1, 0]);
        }
    }
}

fn destroyer(name: &str) -> Answer {
    Answer::Sunk(Placement::new(Ship::Destroyer, at(name), Direction::Across).unwrap())
}

#[test]
fn the_same_moves_made_honestly_are_verified() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("A5", Answer::Hit);
    rogue.answer("B5", destroyer("A5"));
    rogue.sink_the_host();
    rogue.send(Move::Open(rogue.secret));
    assert_eq!(
        rogue.party.duel(HOST).outcome(),
        Some(Outcome::Verified {
            winner: Side::Away,
            resigned: false
        })
    );
}

#[test]
fn a_false_miss() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("A1", Answer::Miss);
    rogue.gets_caught_at(Cheat::FalseMiss(at("A1")));
}

#[test]
fn a_false_hit() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("H8", Answer::Hit);
    rogue.gets_caught_at(Cheat::FalseHit(at("H8")));
}

#[test]
fn a_sinking_announced_early() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("A5", destroyer("A5"));
    rogue.gets_caught_at(Cheat::FalseSinking);
}

#[test]
fn a_ship_sunk_where_it_was_not() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("A1", Answer::Hit);
    rogue.answer("B1", destroyer("A1"));
    rogue.gets_caught_at(Cheat::MovedShip);
}

#[test]
fn a_ship_moved_before_the_opening() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.sink_the_host();
    rogue.send(Move::Open(Secret {
        ships: [0, 10, 20, 30, 70],
        ..rogue.secret
    }));
    rogue.gets_caught_at(Cheat::MovedShip);
}

#[test]
fn a_short_fleet() {
    let mut rogue = Rogue::hiding(ROWS, squares_of(ROWS) - at("B5").into());
    rogue.sink_the_host();
    rogue.send(Move::Open(rogue.secret));
    rogue.gets_caught_at(Cheat::ShortFleet);
}

#[test]
fn an_overlapping_fleet() {
    let stacked = [0, 0, 20, 30, 40];
    let mut rogue = Rogue::hiding(stacked, squares_of(stacked));
    rogue.sink_the_host();
    rogue.send(Move::Open(rogue.secret));
    rogue.gets_caught_at(Cheat::IllegalFleet);
}

#[test]
fn no_fleet_at_all_is_caught_as_soon_as_none_could_fit() {
    let mut rogue = Rogue::hiding(ROWS, Squares::default());
    let (mut spare, mut position) = ((!squares_of(ROWS)).iter(), Position::default());
    for square in Square::all().filter(|square| (square.column() + square.row()) % 5 == 0) {
        assert_eq!(rogue.party.duel(HOST).outcome(), None);
        rogue.answer(&square.to_string(), Answer::Miss);
        rogue.send(Move::Fire(spare.next().unwrap()));
        position.note(square, Answer::Miss).unwrap();
    }
    assert_eq!(battaglia_navale::ai::count(&position).total(), 0);
    rogue.gets_caught_at(Cheat::ImpossibleAnswers);
}

#[test]
fn a_sinking_held_back_until_the_opening() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("A5", Answer::Hit);
    rogue.answer("B5", Answer::Hit);
    rogue.sink_the_host();
    rogue.send(Move::Open(rogue.secret));
    rogue.gets_caught_at(Cheat::HeldBackSinking);
}

#[test]
fn a_seventeenth_hit_without_the_fifth_sinking() {
    let mut rogue = Rogue::with_a_legal_fleet();
    let (fleet, mut position) = (Fleet::try_from(ROWS).unwrap(), Position::default());
    for square in fleet.squares().iter() {
        let truth = position.fire(&fleet, square).unwrap();
        rogue.answer(
            &square.to_string(),
            if position.is_finished() {
                Answer::Hit
            } else {
                truth
            },
        );
    }
    rogue.gets_caught_at(Cheat::HeldBackSinking);
}

#[test]
fn a_shot_out_of_turn() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.send(Move::Fire(at("A1")));
    rogue.gets_caught_at(Cheat::OutOfTurn);
}

#[test]
fn two_events_under_one_number() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.answer("J9", Answer::Miss);
    let number = rogue.party.duel(HOST).progress().events[1];
    rogue.send(Move::Fire(at("H8")));
    rogue.send_numbered(number, Move::Fire(at("A1")));
    rogue.gets_caught_at(Cheat::TwoFaced);
}

#[test]
fn an_identical_repeat_changes_nothing() {
    let mut party = Party::playing();
    party.shoot(false);
    let (ticket, progress) = (party.duel(HOST).ticket(), party.duel(HOST).progress());
    let everything = party.duel(HOST).beyond(&Default::default());
    party.act(GUEST, |room| {
        room.links[0].send(Message::Events(ticket, everything), &mut room.out)
    });
    party.settle();
    assert_eq!(
        (party.duel(HOST).progress(), party.duel(HOST).outcome()),
        (progress, None)
    );
}

#[test]
fn a_rigged_coin() {
    let mut rogue = Rogue::committing(ROWS, squares_of(ROWS));
    let mut half = rogue.secret.coin_half();
    half[0] ^= 1;
    rogue.send(Move::Toss(half));
    rogue.gets_caught_at(Cheat::RiggedCoin);
}

#[test]
fn a_win_with_no_final_opening_counts_nowhere() {
    let mut rogue = Rogue::with_a_legal_fleet();
    rogue.sink_the_host();
    rogue.party.wait(60_000);
    assert_eq!(
        rogue.party.duel(HOST).outcome(),
        Some(Outcome::Unverified { winner: Side::Away })
    );
    assert_eq!(rogue.party.duel(HOST).rivalry().unwrap().wins, [0, 0]);
}
