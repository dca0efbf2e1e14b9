use super::{Answer, Fleet, Placement, Position};
use crate::game::turns::{Outcome, Turns};
use crate::game::{BySide, Rules, ShotError, Side, Square, Tally};
use serde::{Deserialize, Serialize};

/// A shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    /// Who fired.
    pub by: Side,
    /// Where.
    pub square: Square,
    /// What they were told.
    pub answer: Answer,
}

/// The public story of a game: who starts, then every shot and answer. All else is derived from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Side, Vec<Shot>)", into = "(Side, Vec<Shot>)")]
pub struct Log {
    pub(super) turns: Turns,
    shots: Vec<Shot>,
    /// What each side knows of the other's grid.
    positions: BySide<Position>,
}

impl Log {
    /// A game in which `first` has the first shot.
    pub fn new(first: Side) -> Log {
        Log {
            turns: Turns::new(first),
            shots: Vec::new(),
            positions: BySide::default(),
        }
    }

    /// The game in which these squares are fired at in turn. `fleets` holds each side's own, by
    /// [`Side::index`].
    pub fn played(first: Side, fleets: &[Fleet; 2], squares: &[Square]) -> Result<Log, ShotError> {
        let mut log = Log::new(first);
        for &square in squares {
            log.fire(fleets, square)?;
        }
        Ok(log)
    }

    /// Who had the first shot.
    pub fn first(&self) -> Side {
        self.turns.first
    }

    /// Every shot, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// One side's shots, in order.
    pub fn shots_by(&self, side: Side) -> impl DoubleEndedIterator<Item = Shot> {
        self.shots
            .iter()
            .copied()
            .filter(move |shot| shot.by == side)
    }

    /// What `shooter` knows of the enemy grid.
    pub fn position(&self, shooter: Side) -> &Position {
        &self.positions[shooter]
    }

    /// Whoever first sank all five enemy ships.
    pub fn winner(&self) -> Option<Side> {
        self.turns.winner
    }

    /// Whose shot it is: a hit shoots again and a miss passes the turn. Once there is a winner this
    /// is the loser, who may fire on for a score where the mode allows it.
    pub fn turn(&self) -> Side {
        self.turns.next
    }

    /// One side's figures.
    pub fn tally(&self, side: Side) -> Tally {
        let position = self.position(side);
        let wrecks = position.sunk().map(Placement::squares);
        Tally::of(position.misses(), position.hits(), wrecks)
    }

    /// Fires the shot of whoever has the turn. `fleets` holds each side's own, by [`Side::index`].
    pub fn fire(&mut self, fleets: &[Fleet; 2], square: Square) -> Result<Shot, ShotError> {
        let by = self.turn();
        let target = &fleets[by.other().index()];
        let answer = self.position(by).answer(target, square);
        let shot = Shot { by, square, answer };
        self.push(shot)?;
        Ok(shot)
    }

    /// Adds a shot that was answered elsewhere. On an error nothing changes.
    pub fn push(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.turns.check(shot.by)?;
        let position = &mut self.positions[shot.by];
        position.note(shot.square, shot.answer)?;
        let outcome = if position.is_finished() {
            Outcome::SankTheFleet
        } else if shot.answer.is_hit() {
            Outcome::Hit
        } else {
            Outcome::Missed
        };
        self.turns.advance(Rules::CLASSIC.turn(), outcome);
        self.shots.push(shot);
        Ok(())
    }
}

impl TryFrom<(Side, Vec<Shot>)> for Log {
    type Error = ShotError;

    fn try_from((first, shots): (Side, Vec<Shot>)) -> Result<Log, ShotError> {
        let mut log = Log::new(first);
        for shot in shots {
            log.push(shot)?;
        }
        Ok(log)
    }
}

impl From<Log> for (Side, Vec<Shot>) {
    fn from(log: Log) -> (Side, Vec<Shot>) {
        (log.first(), log.shots)
    }
}
