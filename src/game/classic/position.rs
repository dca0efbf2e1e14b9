use super::possible::fits;
use super::{Fleet, Placement, Ship};
use crate::game::shooting::{check_aim, sinks};
use crate::game::{ShotError, Square, Squares};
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

/// What a shooter knows of the enemy grid: misses, hits and sunk ships. There is no room in it for
/// a ship afloat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) misses: Squares,
    pub(super) hits: Squares,
    /// By [`Ship::index`].
    pub(super) sunk: [Option<Placement>; 5],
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

    /// Where `ship` lies, if it is sunk.
    pub(crate) fn wreck(&self, ship: Ship) -> Option<Placement> {
        self.sunk[ship.index()]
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

    /// Where `ship` could lie if it were the only one afloat. It cannot lie wholly on hits: it
    /// would be sunk.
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
            Some(ship) if sinks(square, ship.squares(), self.hits) => Answer::Sunk(ship),
            Some(_) => Answer::Hit,
        }
    }

    /// Fires at `fleet` and notes its answer.
    pub fn fire(&mut self, fleet: &Fleet, square: Square) -> Result<Answer, ShotError> {
        let answer = self.answer(fleet, square);
        self.note(square, answer)?;
        Ok(answer)
    }

    /// Notes the answer to a shot at `square`. On an error nothing changes.
    pub fn note(&mut self, square: Square, answer: Answer) -> Result<(), ShotError> {
        check_aim(square, self.unknown(), self.afloat().count())?;
        match answer {
            Answer::Miss => self.misses |= square.into(),
            Answer::Hit => self.hits |= square.into(),
            Answer::Sunk(wreck) => self.note_wreck(square, wreck)?,
        }
        Ok(())
    }

    /// As if these squares had not been missed.
    pub(crate) fn without_misses(mut self, squares: Squares) -> Position {
        self.misses = self.misses - squares;
        self
    }

    fn note_wreck(&mut self, square: Square, wreck: Placement) -> Result<(), ShotError> {
        let ship = wreck.ship();
        if self.wreck(ship).is_some() || !sinks(square, wreck.squares(), self.hits) {
            return Err(ShotError::FalseSinking(ship));
        }
        self.sunk[ship.index()] = Some(wreck);
        self.hits = self.hits - wreck.squares();
        Ok(())
    }
}
