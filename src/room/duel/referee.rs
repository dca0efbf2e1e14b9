//! Judges each move of a match against the rules and the commitments. Players and watchers all run
//! the same one.

use super::commitment::{Commitments, Salt, Seat, Secret};
use super::event::{Answer, Move, ProvedAnswer, Rivalry};
use super::plausible::Places;
use super::verdict::{Cheat, Outcome, require};
use crate::room::identity::Digest;
use battaglia_navale::game::{
    BySide, Chart, Game, Impact, Layout, LayoutError, Rules, ShotError, Side, Spacing, Square,
    Squares, Volley,
};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Player {
    pub committed: Option<(Commitments, Rivalry)>,
    pub coin_half: Option<Salt>,
    pub opened: Option<Layout>,
    resigned: bool,
    called_off: bool,
}

#[derive(Clone)]
pub struct Referee {
    duel: Digest,
    rules: Rules,
    places: Rc<Places>,
    players: BySide<Player>,
    /// There from the moment the coin has fallen.
    game: Option<Game>,
    /// A volley that waits for its answers.
    in_flight: Option<Vec<Square>>,
    cheated: Option<(Side, Cheat)>,
}

impl Referee {
    pub fn new(duel: Digest, rules: Rules) -> Referee {
        Referee {
            duel,
            rules,
            places: Rc::new(Places::of(rules)),
            players: BySide::default(),
            game: None,
            in_flight: None,
            cheated: None,
        }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side]
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn in_flight(&self) -> Option<&[Square]> {
        self.in_flight.as_deref()
    }

    pub fn has_found_a_cheat(&self) -> bool {
        self.cheated.is_some()
    }

    /// The score and turn before this match. Players who remember them differently start afresh.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let (_, home) = self.players.home.committed.as_ref()?;
        let (_, away) = self.players.away.committed.as_ref()?;
        Some(if home == away {
            *home
        } else {
            Rivalry::default()
        })
    }

    /// Depends only on which events are held, never on their order, so all who hold the same ones
    /// agree.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some((by, cheat)) = self.cheated {
            return Some(Outcome::Cheated { by, cheat });
        }
        let sank_all = self.game().and_then(Game::winner);
        let stayed =
            |&side: &Side| !self.player(side).resigned && self.player(side.other()).resigned;
        let stopped = |side: Side| self.player(side).called_off || self.player(side).resigned;
        match sank_all.or(Side::BOTH.into_iter().find(stayed)) {
            Some(winner) if self.player(winner).opened.is_none() => {
                Some(Outcome::Unverified { winner })
            }
            Some(winner) => Some(Outcome::Verified {
                winner,
                resigned: sank_all.is_none(),
            }),
            None if Side::BOTH.into_iter().any(stopped) => Some(Outcome::Interrupted),
            None => None,
        }
    }

    pub fn hear(&mut self, by: Side, action: &Move) {
        if let Err(cheat) = self.judge(by, action) {
            self.convict(by, cheat);
        }
    }

    pub fn convict(&mut self, by: Side, cheat: Cheat) {
        self.cheated = Some((by, cheat));
    }

    /// A move stays legal if the other player resigned or called off meanwhile: the two may have
    /// crossed on the wire.
    fn judge(&mut self, by: Side, action: &Move) -> Result<(), Cheat> {
        let seat = Seat {
            duel: self.duel,
            side: by,
        };
        match action {
            Move::Commit(commitments, rivalry) => self.commit(by, commitments, *rivalry)?,
            Move::Toss(half) => self.toss(seat, half)?,
            Move::Fire(squares) => self.fire(by, squares)?,
            Move::Answer(answers) => self.answer(seat, answers)?,
            Move::Open(secret) => {
                let has_winner = self.game().and_then(Game::winner).is_some();
                let has_ended = has_winner || self.player(by.other()).resigned;
                require(has_ended, Cheat::OutOfTurn)?;
                self.open(seat, secret)?;
            }
            Move::Resign(secret) => {
                self.open(seat, secret)?;
                self.players[by].resigned = true;
            }
            Move::CallOff => self.players[by].called_off = true,
        }
        Ok(())
    }

    fn commitments(&self, side: Side) -> Result<&Commitments, Cheat> {
        match &self.player(side).committed {
            Some((commitments, _)) => Ok(commitments),
            None => Err(Cheat::OutOfTurn),
        }
    }

    /// The game, if `side` can still move in it.
    fn game_of(&self, side: Side) -> Result<&Game, Cheat> {
        let game = self.game().ok_or(Cheat::OutOfTurn)?;
        let is_in_it = game.winner().is_none() && self.player(side).opened.is_none();
        require(is_in_it, Cheat::OutOfTurn)?;
        Ok(game)
    }

    fn commit(&mut self, by: Side, made: &Commitments, rivalry: Rivalry) -> Result<(), Cheat> {
        require(self.player(by).committed.is_none(), Cheat::MovedShip)?;
        let is_whole = made.squares.len() == Square::all().count()
            && made.ships.len() == self.rules.vessels().count();
        require(is_whole, Cheat::ShortFleet)?;
        self.players[by].committed = Some((made.clone(), rivalry));
        Ok(())
    }

    fn toss(&mut self, seat: Seat, half: &Salt) -> Result<(), Cheat> {
        let rivalry = self.rivalry().ok_or(Cheat::OutOfTurn)?;
        let is_first_toss = self.player(seat.side).coin_half.is_none();
        let is_as_committed = self.commitments(seat.side)?.coin == seat.coin(half);
        require(is_first_toss && is_as_committed, Cheat::RiggedCoin)?;
        self.players[seat.side].coin_half = Some(*half);
        if let Some(other) = self.player(seat.side.other()).coin_half {
            let coin = Side::BOTH[usize::from((half[0] ^ other[0]) & 1)];
            self.game = Some(Game::new(self.rules, rivalry.due.unwrap_or(coin)));
        }
        Ok(())
    }

    fn fire(&mut self, by: Side, squares: &[Square]) -> Result<(), Cheat> {
        let game = self.game_of(by)?;
        let has_turn = game.turn() == by && self.in_flight.is_none();
        require(has_turn, Cheat::OutOfTurn)?;
        check_volley(game, squares)?;
        self.in_flight = Some(squares.to_vec());
        Ok(())
    }

    fn answer(&mut self, seat: Seat, answers: &[ProvedAnswer]) -> Result<(), Cheat> {
        let shooter = seat.side.other();
        let game = self.game_of(seat.side)?;
        let squares = self.in_flight().filter(|_| game.turn() == shooter);
        let squares = squares.ok_or(Cheat::OutOfTurn)?;
        require(answers.len() == squares.len(), Cheat::WrongSalvo)?;
        let mut impacts = Vec::new();
        for (&square, proved) in squares.iter().zip(answers) {
            impacts.push(self.check_proof(seat, square, proved)?);
        }
        let chart = match game.chart(shooter).after(&impacts) {
            Ok(chart) => chart,
            Err(_) if fits_touching_ships(game, &impacts) => return Err(Cheat::TouchingShips),
            Err(ShotError::FalseWreck(_)) => return Err(Cheat::FalseSinking),
            Err(_) => return Err(Cheat::ImpossibleAnswers),
        };
        self.places.check(&chart)?;

        self.in_flight = None;
        let volley = Volley {
            by: shooter,
            impacts,
        };
        let game = self.game.as_mut().ok_or(Cheat::OutOfTurn)?;
        game.push(volley).map_err(|_| Cheat::OutOfTurn)
    }

    fn check_proof(
        &self,
        seat: Seat,
        square: Square,
        proved: &ProvedAnswer,
    ) -> Result<Impact, Cheat> {
        let committed = self.commitments(seat.side)?;
        let is_hit = proved.answer != Answer::Miss;
        let lie = if is_hit {
            Cheat::FalseHit(square)
        } else {
            Cheat::FalseMiss(square)
        };
        let opened = seat.square(square, is_hit, &proved.square_salt);
        require(committed.squares[square.index()] == opened, lie)?;
        if let Answer::Sunk { vessel, code } = proved.answer {
            let salt = proved.ship_salt.ok_or(Cheat::MovedShip)?;
            let opened = seat.ship(vessel, code, &salt);
            let is_as_committed = committed.ships.get(usize::from(vessel)) == Some(&opened);
            require(is_as_committed, Cheat::MovedShip)?;
        }
        let reply = proved.answer.reply(self.rules).ok_or(Cheat::IllegalFleet)?;
        Ok(Impact { square, reply })
    }

    fn open(&mut self, seat: Seat, secret: &Secret) -> Result<(), Cheat> {
        let game = self.game().ok_or(Cheat::OutOfTurn)?;
        require(self.player(seat.side).opened.is_none(), Cheat::OutOfTurn)?;
        let committed = self.commitments(seat.side)?;
        let berths = secret.ships.berths(self.rules);
        let occupied: Squares = berths.iter().flatten().copied().collect();
        let honest = secret.commit(seat, occupied);
        require(honest.ships == committed.ships, Cheat::MovedShip)?;
        let layout = match Layout::new(self.rules, berths.ok_or(Cheat::IllegalFleet)?) {
            Ok(layout) => layout,
            Err(LayoutError::Contact { .. }) => return Err(Cheat::TouchingShips),
            Err(_) => return Err(Cheat::IllegalFleet),
        };
        require(honest.squares == committed.squares, Cheat::ShortFleet)?;

        let mut chart = Chart::new(self.rules);
        for volley in volleys_by(seat.side.other(), game) {
            let squares: Vec<Square> = volley.impacts.iter().map(|impact| impact.square).collect();
            let truth = chart.fire_volley(&layout, &squares);
            require(
                truth.as_ref() == Ok(&volley.impacts),
                Cheat::HeldBackSinking,
            )?;
        }
        self.players[seat.side].opened = Some(layout);
        Ok(())
    }
}

/// Whether whoever has the turn may fire at these squares.
pub fn check_volley(game: &Game, squares: &[Square]) -> Result<(), Cheat> {
    require(squares.len() == game.volley_size(), Cheat::WrongSalvo)?;
    let chart = game.chart(game.turn());
    let allowed = game.rules().grid() - chart.marked();
    let mut left = chart.unknown();
    for &square in squares {
        require(allowed.contains(square), Cheat::ForbiddenShot)?;
        require(left.contains(square), Cheat::RepeatedShot)?;
        left = left - square.into();
    }
    Ok(())
}

fn volleys_by(shooter: Side, game: &Game) -> impl Iterator<Item = &Volley> {
    let volleys = game.volleys().iter();
    volleys.filter(move |volley| volley.by == shooter)
}

/// Whether the next answers would be sound, if only ships were allowed to touch.
fn fits_touching_ships(game: &Game, next: &[Impact]) -> bool {
    let rules = game.rules();
    let lenient = Rules::new(rules.roster(), Spacing::Touching, rules.turn());
    let earlier = volleys_by(game.turn(), game).map(|volley| volley.impacts.as_slice());
    earlier
        .chain([next])
        .try_fold(Chart::new(lenient), |chart, impacts| chart.after(impacts))
        .is_ok()
}
