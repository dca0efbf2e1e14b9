//! Judges each move of a match against the rules and the commitments. Players and watchers all run the same one.

use super::commitment::{Commitments, Salt, Seat, Secret};
use super::event::{Move, Rivalry};
use super::identity::Digest;
use battaglia_navale::game::{Answer, Fleet, Log, Placement, Position, Shot, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    FalseMiss(Square),
    FalseHit(Square),
    FalseSinking,
    MovedShip,
    /// Ships that overlap or leave the grid.
    IllegalFleet,
    /// The squares committed to are not those of the five ships.
    ShortFleet,
    HeldBackSinking,
    /// The answers fit no legal fleet.
    ImpossibleAnswers,
    OutOfTurn,
    RepeatedShot,
    /// Two different events under one number.
    TwoFaced,
    RiggedCoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Verified {
        winner: Side,
        resigned: bool,
    },
    /// The winner has not opened their fleet, so the win counts nowhere.
    Unverified {
        winner: Side,
    },
    Cheated {
        by: Side,
        cheat: Cheat,
    },
    Interrupted,
}

impl Outcome {
    /// Whose win counts.
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Verified { winner, .. } => Some(winner),
            Outcome::Cheated { by, .. } => Some(by.other()),
            Outcome::Unverified { .. } | Outcome::Interrupted => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Player {
    pub committed: Option<(Commitments, Rivalry)>,
    pub coin_half: Option<Salt>,
    pub opened: Option<Fleet>,
    pub resigned: bool,
    pub gave_up: bool,
}

#[derive(Clone)]
pub struct Referee {
    pub duel: Digest,
    pub players: [Player; 2],
    /// There from the moment the coin has fallen.
    pub log: Option<Log>,
    /// A shot that waits for its answer.
    pub in_flight: Option<Square>,
    pub cheated: Option<(Side, Cheat)>,
}

fn require(holds: bool, otherwise: Cheat) -> Result<(), Cheat> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Referee {
    pub fn new(duel: Digest) -> Referee {
        Referee {
            duel,
            players: Default::default(),
            log: None,
            in_flight: None,
            cheated: None,
        }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side.index()]
    }

    /// The score and turn before this match. Players who remember them differently start afresh.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let [home, away] = Side::BOTH.map(|side| {
            self.player(side)
                .committed
                .as_ref()
                .map(|(_, rivalry)| *rivalry)
        });
        Some(if home? == away? {
            home?
        } else {
            Rivalry::default()
        })
    }

    /// Depends only on which events are held, never on their order, so all who hold the same ones agree.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some((by, cheat)) = self.cheated {
            return Some(Outcome::Cheated { by, cheat });
        }
        let sank_all = self.log.as_ref().and_then(Log::winner);
        let stayed =
            |&side: &Side| !self.player(side).resigned && self.player(side.other()).resigned;
        match sank_all.or(Side::BOTH.into_iter().find(stayed)) {
            Some(winner) if self.player(winner).opened.is_none() => {
                Some(Outcome::Unverified { winner })
            }
            Some(winner) => Some(Outcome::Verified {
                winner,
                resigned: sank_all.is_none(),
            }),
            None => self
                .players
                .iter()
                .any(|player| player.gave_up || player.resigned)
                .then_some(Outcome::Interrupted),
        }
    }

    pub fn hear(&mut self, by: Side, action: &Move) {
        if let Err(cheat) = self.judge(by, action) {
            self.cheated = Some((by, cheat));
        }
    }

    /// A move stays legal if the other player resigned or gave up meanwhile: the two may have crossed on the wire.
    fn judge(&mut self, by: Side, action: &Move) -> Result<(), Cheat> {
        let seat = Seat {
            duel: self.duel,
            side: by,
        };
        let playing = self
            .log
            .as_ref()
            .filter(|log| log.winner().is_none() && self.player(by).opened.is_none());
        match action {
            Move::Commit(commitments, rivalry) => {
                require(self.player(by).committed.is_none(), Cheat::MovedShip)?;
                require(
                    commitments.squares.len() == Square::all().count(),
                    Cheat::ShortFleet,
                )?;
                self.players[by.index()].committed = Some(((**commitments).clone(), *rivalry));
            }
            Move::Toss(half) => self.toss(seat, half)?,
            Move::Fire(square) => {
                let log = playing
                    .filter(|log| log.turn() == by && self.in_flight.is_none())
                    .ok_or(Cheat::OutOfTurn)?;
                require(
                    log.position(by).unknown().contains(*square),
                    Cheat::RepeatedShot,
                )?;
                self.in_flight = Some(*square);
            }
            Move::Answer {
                answer,
                square_salt,
                ship_salt,
            } => {
                let square = playing
                    .filter(|log| log.turn() != by)
                    .and(self.in_flight)
                    .ok_or(Cheat::OutOfTurn)?;
                self.answer(
                    seat,
                    Shot {
                        by: by.other(),
                        square,
                        answer: *answer,
                    },
                    square_salt,
                    ship_salt.as_ref(),
                )?;
            }
            Move::Open(secret) => {
                let ended = self.log.as_ref().and_then(Log::winner).is_some()
                    || self.player(by.other()).resigned;
                require(ended, Cheat::OutOfTurn)?;
                self.open(seat, secret)?;
            }
            Move::Resign(secret) => {
                self.open(seat, secret)?;
                self.players[by.index()].resigned = true;
            }
            Move::GiveUp => self.players[by.index()].gave_up = true,
        }
        Ok(())
    }

    fn commitments(&self, side: Side) -> Result<&Commitments, Cheat> {
        self.player(side)
            .committed
            .as_ref()
            .map(|(commitments, _)| commitments)
            .ok_or(Cheat::OutOfTurn)
    }

    fn toss(&mut self, seat: Seat, half: &Salt) -> Result<(), Cheat> {
        let rivalry = self.rivalry().ok_or(Cheat::OutOfTurn)?;
        require(
            self.player(seat.side).coin_half.is_none(),
            Cheat::RiggedCoin,
        )?;
        require(
            self.commitments(seat.side)?.coin == seat.coin(half),
            Cheat::RiggedCoin,
        )?;
        self.players[seat.side.index()].coin_half = Some(*half);
        if let Some(other) = self.player(seat.side.other()).coin_half {
            let coin = Side::BOTH[usize::from((half[0] ^ other[0]) & 1)];
            self.log = Some(Log::new(rivalry.due.unwrap_or(coin)));
        }
        Ok(())
    }

    fn answer(
        &mut self,
        seat: Seat,
        shot: Shot,
        square_salt: &Salt,
        ship_salt: Option<&Salt>,
    ) -> Result<(), Cheat> {
        let (committed, square, hit) = (
            self.commitments(seat.side)?,
            shot.square,
            shot.answer.is_hit(),
        );
        let lie = if hit {
            Cheat::FalseHit(square)
        } else {
            Cheat::FalseMiss(square)
        };
        require(
            committed.squares[square.index()] == seat.square(square, hit, square_salt),
            lie,
        )?;
        if let Answer::Sunk(wreck) = shot.answer {
            let opened = ship_salt.map(|salt| seat.ship(wreck.ship(), wreck.code(), salt));
            require(
                opened == Some(committed.ships[wreck.ship().index()]),
                Cheat::MovedShip,
            )?;
        }
        let log = self.log.as_mut().ok_or(Cheat::OutOfTurn)?;
        let before = *log.position(shot.by);
        let mut after = before;
        after
            .note(square, shot.answer)
            .map_err(|_| Cheat::FalseSinking)?;
        if !after.is_possible() {
            let held_back = shot.answer == Answer::Hit && could_have_sunk(&before, square);
            return Err(if held_back {
                Cheat::HeldBackSinking
            } else {
                Cheat::ImpossibleAnswers
            });
        }
        self.in_flight = None;
        log.push(shot).map_err(|_| Cheat::OutOfTurn)
    }

    fn open(&mut self, seat: Seat, secret: &Secret) -> Result<(), Cheat> {
        let log = self
            .log
            .as_ref()
            .filter(|_| self.player(seat.side).opened.is_none())
            .ok_or(Cheat::OutOfTurn)?;
        let (committed, fleet) = (self.commitments(seat.side)?, secret.fleet());
        let honest = secret.commit(seat, fleet.as_ref().map(Fleet::squares).unwrap_or_default());
        require(honest.ships == committed.ships, Cheat::MovedShip)?;
        let fleet = fleet.ok_or(Cheat::IllegalFleet)?;
        require(honest.squares == committed.squares, Cheat::ShortFleet)?;
        let mut position = Position::default();
        for shot in log.shots_by(seat.side.other()) {
            require(
                position.fire(&fleet, shot.square) == Ok(shot.answer),
                Cheat::HeldBackSinking,
            )?;
        }
        self.players[seat.side.index()].opened = Some(fleet);
        Ok(())
    }
}

fn could_have_sunk(before: &Position, square: Square) -> bool {
    before
        .afloat()
        .flat_map(|ship| Placement::within(ship, before.hits() | square.into()))
        .any(|wreck| {
            let mut after = *before;
            after.note(square, Answer::Sunk(wreck)).is_ok() && after.is_possible()
        })
}
