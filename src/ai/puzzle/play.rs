//! A puzzle as it is played: its answers, its right shots, and what a wrong one lets through.

use super::fleets::{Fleets, Hideout, MOST_AFLOAT, MOST_FLEETS, Set};
use super::solver::{Choice, MOST_MISSES, Solver};
use crate::game::{Answer, Placement, Position, ShotError, Square, Squares};

/// In the search for escapes. More would hold up a phone on the hardest puzzles.
const ORDERS_TRIED: usize = 4;

/// A position whose last ships can be sunk for sure with a few misses, and the shots fired since.
#[derive(Clone, Debug)]
pub struct Puzzle {
    position: Position,
    fleets: Fleets,
    /// Those that agree with the answers so far.
    left: Set,
    allowed: u32,
    missed: u32,
}

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// No fleet agrees with it.
    #[error("no fleet agrees with the position")]
    Impossible,
    /// Too much is still unknown.
    #[error("a puzzle has at most {MOST_AFLOAT} ships afloat, in at most {MOST_FLEETS} ways")]
    TooOpen,
    /// There is nothing to solve.
    #[error("the ships can be sunk without a miss")]
    NoMiss,
    /// It is too long to solve.
    #[error("the ships cannot be sunk for sure with {MOST_MISSES} misses")]
    TooManyMisses,
}

/// How bad an answer is for the shooter. Each field settles a tie of those before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    misses_in_all: u32,
    fleets_left: u32,
    is_miss: bool,
    is_hit_that_sinks_nothing: bool,
}

impl Puzzle {
    /// The puzzle of sinking what is afloat in `position` with the fewest misses that always do.
    pub fn new(position: Position) -> Result<Puzzle, PuzzleError> {
        let fleets = Fleets::of(&position).ok_or(PuzzleError::TooOpen)?;
        let left = fleets.all();
        if left.is_empty() {
            return Err(PuzzleError::Impossible);
        }
        let allowed = match Solver::new(&fleets, Choice::Any).misses_needed(left) {
            None => return Err(PuzzleError::TooManyMisses),
            Some(0) => return Err(PuzzleError::NoMiss),
            Some(misses) => misses,
        };
        Ok(Puzzle {
            position,
            fleets,
            left,
            allowed,
            missed: 0,
        })
    }

    /// With the answers so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// From 1 to 3, for the whole puzzle.
    pub fn misses_allowed(&self) -> u32 {
        self.allowed
    }

    /// Since the puzzle began.
    pub fn misses_made(&self) -> u32 {
        self.missed
    }

    /// The squares not fired at on which a ship can still lie.
    pub fn possible(&self) -> Squares {
        self.fleets.possible(self.left) & self.position.unknown()
    }

    /// Every shot after which the puzzle can still be solved.
    pub fn right_shots(&self) -> Squares {
        let Some(misses) = self.misses_left() else {
            return Squares::default();
        };
        let mut solver = self.solver();
        let is_right = |&square: &Square| solver.wins_from(square, self.left, misses);
        self.possible().iter().filter(is_right).collect()
    }

    /// Of the answers that are true of some fleet, gives the one after which perfect play needs
    /// most misses in all. Among equals it is the one that leaves most fleets, and then a miss
    /// before a hit before a sinking. On an error nothing changes.
    pub fn fire(&mut self, square: Square) -> Result<Answer, ShotError> {
        let (answer, left) = self.worst_answer(square);
        self.position.note(square, answer)?;
        self.left = left;
        self.missed += u32::from(!answer.is_hit());
        Ok(answer)
    }

    /// Where the ships can slip away to: a few placements that the misses left cannot all search.
    /// There are none while the puzzle can still be solved.
    pub fn escapes(&self) -> Vec<Placement> {
        let mut solver = self.solver();
        let misses = self.misses_left();
        let mut is_beyond_reach = |set: Set| match misses {
            Some(misses) => !solver.wins(set, misses),
            None => !set.is_empty(),
        };
        if !is_beyond_reach(self.left) {
            return Vec::new();
        }
        // Each fleet in turn is dropped if the others are still beyond reach. What is left depends on
        // the order, so a few are tried, and the simplest picture is kept.
        let mut order: Vec<usize> = self.left.indices().collect();
        let mut thinned = Vec::new();
        let turn = order.len().div_ceil(ORDERS_TRIED);
        for _ in 0..ORDERS_TRIED {
            let mut kept = self.left;
            for &index in &order {
                if is_beyond_reach(kept - Set::only(index)) {
                    kept = kept - Set::only(index);
                }
            }
            thinned.push(self.placements_afloat(kept));
            order.rotate_left(turn);
        }
        thinned.into_iter().min_by_key(Vec::len).unwrap_or_default()
    }

    /// How hard what is left is: one in so many would solve it who took every certain hit, and
    /// otherwise fired at random where a ship may lie. It is `u32::MAX` once it cannot be solved.
    pub fn difficulty(&self) -> u32 {
        let by_guessing = |misses| self.solver().chance_by_guessing(self.left, misses);
        let chance = self.misses_left().map_or(0.0, by_guessing);
        (1.0 / chance).round() as u32
    }

    /// Whether no way of firing only at the likeliest squares solves it.
    pub(super) fn is_tricky(&self) -> bool {
        !Solver::new(&self.fleets, Choice::Likeliest).wins(self.left, self.allowed)
    }

    pub(super) fn has_certain_hit(&self) -> bool {
        self.fleets
            .certain(self.left)
            .meets(self.position.unknown())
    }

    fn misses_left(&self) -> Option<u32> {
        self.allowed.checked_sub(self.missed)
    }

    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.fleets, Choice::Any)
    }

    /// With the fleets that would give it.
    fn worst_answer(&self, square: Square) -> (Answer, Set) {
        let hit = self.fleets.on(square, self.left);
        let fired = !self.position.unknown() | square.into();
        let mut answers = vec![(Answer::Miss, self.left - hit)];
        for group in self.fleets.by_wrecks(hit, fired) {
            let mut ships = self.fleets.hideouts(group).take(1).flat_map(Hideout::ships);
            let wreck = ships.find(|ship| {
                ship.squares().contains(square) && (ship.squares() - fired).is_empty()
            });
            answers.push((wreck.map_or(Answer::Hit, Answer::Sunk), group));
        }
        answers.retain(|(_, fleets)| !fleets.is_empty());

        let mut solver = self.solver();
        let harm = |&(answer, fleets): &(Answer, Set)| {
            // Fewer fleets never need more misses than the puzzle began with.
            let needed = solver.misses_needed(fleets).unwrap_or(MOST_MISSES);
            let is_miss = answer == Answer::Miss;
            Harm {
                misses_in_all: needed + u32::from(is_miss),
                fleets_left: fleets.len(),
                is_miss,
                is_hit_that_sinks_nothing: answer == Answer::Hit,
            }
        };
        let worst = answers.into_iter().max_by_key(harm);
        worst.unwrap_or((Answer::Miss, self.left))
    }

    /// Each once.
    fn placements_afloat(&self, set: Set) -> Vec<Placement> {
        let mut placements: Vec<Placement> = Vec::new();
        for ship in self.fleets.hideouts(set).flat_map(Hideout::ships) {
            let is_known = placements
                .iter()
                .any(|known| known.squares() == ship.squares());
            if self.position.wreck(ship.ship()).is_none() && !is_known {
                placements.push(ship);
            }
        }
        placements
    }
}
