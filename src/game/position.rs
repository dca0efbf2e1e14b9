use super::{Fleet, Placement, Ship, Square, Squares};
use serde::{Deserialize, Serialize};

/// What a shot is told. A hit never says which ship it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// Water.
    Miss,
    /// A ship that is still afloat.
    Hit,
    /// The last square of this ship.
    Sunk(Placement),
}

impl Answer {
    /// Whether the square held a ship.
    pub fn is_hit(self) -> bool {
        self != Answer::Miss
    }
}

/// Why a shot or its answer is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The square was fired at before.
    #[error("{0} was already fired at")]
    Repeated(Square),
    /// It is the other side's turn.
    #[error("a shot out of turn")]
    OutOfTurn,
    /// The fleet fired at is already sunk.
    #[error("the game is over")]
    Over,
    /// The ship said to be sunk was sunk before, or this shot is not the one that completes it.
    #[error("the {0:?} cannot have been sunk by this shot")]
    FalseSinking(Ship),
}

/// What a shooter knows of the enemy grid: misses, hits and sunk ships. There is no room in it for a ship afloat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) misses: Squares,
    pub(crate) hits: Squares,
    pub(crate) sunk: [Option<Placement>; 5],
}

impl Position {
    /// The shots that found water.
    pub fn misses(&self) -> Squares {
        self.misses
    }

    /// The hits on ships that are still afloat.
    pub fn hits(&self) -> Squares {
        self.hits
    }

    /// The ships sunk, longest first.
    pub fn sunk(&self) -> impl Iterator<Item = Placement> + use<> {
        self.sunk.into_iter().flatten()
    }

    /// The ships not sunk, longest first.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> + use<> {
        let sunk = self.sunk;
        Ship::ALL
            .into_iter()
            .filter(move |ship| sunk[ship.index()].is_none())
    }

    /// The squares where a ship afloat may lie: neither missed nor under a sunk ship.
    pub fn open(&self) -> Squares {
        !(self.misses | self.sunk().collect())
    }

    /// The squares not fired at.
    pub fn unknown(&self) -> Squares {
        self.open() - self.hits
    }

    /// Whether all five ships are sunk.
    pub fn is_finished(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// Where `ship` could lie if it were the only one afloat. It cannot lie wholly on hits: it would be sunk.
    pub fn placements(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<> {
        let hits = self.hits;
        Placement::within(ship, self.open())
            .filter(move |placement| !(placement.squares() - hits).is_empty())
    }

    /// Whether some legal fleet agrees with every answer.
    pub fn is_possible(&self) -> bool {
        let afloat: Vec<Ship> = self.afloat().collect();
        fits(&afloat, self.open(), self.hits)
    }

    /// The true answer of `fleet` to a shot at `square`.
    pub fn answer(&self, fleet: &Fleet, square: Square) -> Answer {
        match fleet.at(square) {
            None => Answer::Miss,
            Some(ship) if ship.squares() - self.hits == square.into() => Answer::Sunk(ship),
            Some(_) => Answer::Hit,
        }
    }

    /// Fires at `fleet` and notes its answer.
    pub fn fire(&mut self, fleet: &Fleet, square: Square) -> Result<Answer, ShotError> {
        let answer = self.answer(fleet, square);
        self.note(square, answer).map(|()| answer)
    }

    /// Notes the answer to a shot at `square`. On an error nothing changes.
    pub fn note(&mut self, square: Square, answer: Answer) -> Result<(), ShotError> {
        if self.is_finished() {
            return Err(ShotError::Over);
        }
        if !self.unknown().contains(square) {
            return Err(ShotError::Repeated(square));
        }
        match answer {
            Answer::Miss => self.misses |= square.into(),
            Answer::Hit => self.hits |= square.into(),
            Answer::Sunk(wreck) => {
                let slot = &mut self.sunk[wreck.ship().index()];
                if slot.is_some() || wreck.squares() - self.hits != square.into() {
                    return Err(ShotError::FalseSinking(wreck.ship()));
                }
                *slot = Some(wreck);
                self.hits = self.hits - wreck.squares();
            }
        }
        Ok(())
    }
}

/// Whether `ships` can lie apart on `free`, cover every one of `hits`, and each keep a square unhit.
fn fits(ships: &[Ship], free: Squares, hits: Squares) -> bool {
    let length: u32 = ships.iter().map(|ship| u32::from(ship.length())).sum();
    let homeless = |&ship: &Ship| Placement::within(ship, free).next().is_none();
    if hits.len() + ships.len() as u32 > length || free.len() < length || ships.iter().any(homeless)
    {
        return false;
    }
    // Any ship may be the one on the first hit. With no hit left, the order of ships does not matter.
    let target = hits.iter().next();
    let choices = if target.is_some() { ships.len() } else { 1 };
    ships.is_empty()
        || ships.iter().take(choices).any(|&ship| {
            let rest: Vec<Ship> = ships
                .iter()
                .copied()
                .filter(|&other| other != ship)
                .collect();
            Placement::within(ship, free)
                .map(Placement::squares)
                .filter(|&laid| {
                    target.is_none_or(|hit| laid.contains(hit)) && !(laid - hits).is_empty()
                })
                .any(|laid| fits(&rest, free - laid, hits - laid))
        })
}
