use super::{Answer, Fleet, Position, ShotError, Square};
use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The person in a game against the AI; the host in a match between friends.
    Home,
    /// The AI, or the guest.
    Away,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const BOTH: [Side; 2] = [Side::Home, Side::Away];

    /// The opponent.
    pub fn other(self) -> Side {
        Side::BOTH[1 - self.index()]
    }

    /// 0 for home and 1 for away.
    pub fn index(self) -> usize {
        self as usize
    }
}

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

/// One side's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Shots fired.
    pub shots: u32,
    /// Shots that hit.
    pub hits: u32,
    /// Enemy ships sunk.
    pub sunk: u32,
}

impl Tally {
    /// Hits in a hundred shots, rounded; nothing before the first shot.
    pub fn accuracy(self) -> Option<u32> {
        (self.hits * 100 + self.shots / 2).checked_div(self.shots)
    }
}

/// The public story of a game: who starts, then every shot and answer. All else is derived from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Side, Vec<Shot>)", into = "(Side, Vec<Shot>)")]
pub struct Log {
    first: Side,
    shots: Vec<Shot>,
    positions: [Position; 2],
    winner: Option<Side>,
}

impl Log {
    /// A game in which `first` has the first shot.
    pub fn new(first: Side) -> Log {
        Log {
            first,
            shots: Vec::new(),
            positions: Default::default(),
            winner: None,
        }
    }

    /// The game in which these squares are fired at in turn. `fleets` holds each side's own, by [`Side::index`].
    pub fn played(first: Side, fleets: &[Fleet; 2], squares: &[Square]) -> Result<Log, ShotError> {
        let mut log = Log::new(first);
        for &square in squares {
            log.fire(fleets, square)?;
        }
        Ok(log)
    }

    /// Who had the first shot.
    pub fn first(&self) -> Side {
        self.first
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
        &self.positions[shooter.index()]
    }

    /// Whoever first sank all five enemy ships.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Whose shot it is: a hit shoots again and a miss passes the turn. Once there is a winner this is the loser,
    /// who may fire on for a score where the mode allows it.
    pub fn turn(&self) -> Side {
        match (self.winner, self.shots.last()) {
            (Some(winner), _) => winner.other(),
            (None, None) => self.first,
            (None, Some(last)) if last.answer.is_hit() => last.by,
            (None, Some(last)) => last.by.other(),
        }
    }

    /// One side's figures.
    pub fn tally(&self, side: Side) -> Tally {
        let position = self.position(side);
        let shots = (!position.unknown()).len();
        Tally {
            shots,
            hits: shots - position.misses().len(),
            sunk: position.sunk().count() as u32,
        }
    }

    /// Fires the shot of whoever has the turn. `fleets` holds each side's own, by [`Side::index`].
    pub fn fire(&mut self, fleets: &[Fleet; 2], square: Square) -> Result<Shot, ShotError> {
        let by = self.turn();
        let shot = Shot {
            by,
            square,
            answer: self
                .position(by)
                .answer(&fleets[by.other().index()], square),
        };
        self.push(shot).map(|()| shot)
    }

    /// Adds a shot that was answered elsewhere. On an error nothing changes.
    pub fn push(&mut self, shot: Shot) -> Result<(), ShotError> {
        if shot.by != self.turn() {
            return Err(ShotError::OutOfTurn);
        }
        let position = &mut self.positions[shot.by.index()];
        position.note(shot.square, shot.answer)?;
        self.winner = self.winner.or(position.is_finished().then_some(shot.by));
        self.shots.push(shot);
        Ok(())
    }
}

impl TryFrom<(Side, Vec<Shot>)> for Log {
    type Error = ShotError;

    fn try_from((first, shots): (Side, Vec<Shot>)) -> Result<Log, ShotError> {
        let mut log = Log::new(first);
        shots
            .into_iter()
            .try_for_each(|shot| log.push(shot))
            .map(|()| log)
    }
}

impl From<Log> for (Side, Vec<Shot>) {
    fn from(log: Log) -> (Side, Vec<Shot>) {
        (log.first, log.shots)
    }
}
