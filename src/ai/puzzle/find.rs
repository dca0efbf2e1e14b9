//! The search for puzzles. It starts from a game with nothing left to find, and takes misses back
//! until the ships have just the room that is wanted.
//!
//! The puzzle of the day comes from here, so the same dice must always find the same puzzle.

use super::grade::Grade;
use super::play::{Puzzle, PuzzleError};
use crate::game::{Dice, Fleet, Placement, Position, Squares};

/// So many openings are tried on one fleet.
const OPENINGS: u32 = 24;
/// One opening in so many may lie anywhere, and the others cross the room that there is.
const ANYWHERE_ONE_IN: u32 = 4;
const WOUNDED_ONE_IN: u32 = 3;
/// Squares that were not fired at and can hold no ship, as a real game leaves them.
const DECOYS: u32 = 10;

impl Puzzle {
    /// A puzzle of this grade, which depends on the dice alone.
    pub fn find(grade: Grade, dice: &mut Dice) -> Puzzle {
        loop {
            if let Some(position) = opened(searched_out(grade, dice), grade, dice)
                && let Ok(puzzle) = Puzzle::new(with_decoys(position, dice))
            {
                return puzzle;
            }
        }
    }
}

/// Every square has been fired at, but those of the ships that stay afloat.
fn searched_out(grade: Grade, dice: &mut Dice) -> Position {
    let fleet = Fleet::random(dice);
    let mut ships = fleet.placements().to_vec();
    let mut draw = || ships.remove(dice.below(ships.len() as u32) as usize);
    let mut spared: Squares = (0..grade.ships).map(|_| draw()).collect();
    if dice.below(WOUNDED_ONE_IN) == 0 {
        spared = spared - dice.pick(spared.iter()).into_iter().collect();
    }
    let mut position = Position::default();
    for square in (!spared).iter() {
        let fired = position.fire(&fleet, square);
        fired.expect("each square is fired at once, and a ship stays afloat");
    }
    position
}

/// Makes room for one more placement at a time. What makes the puzzle too long is undone.
fn opened(mut position: Position, grade: Grade, dice: &mut Dice) -> Option<Position> {
    for _ in 0..OPENINGS {
        let wider = position.without_misses(opening(&position, dice)?.squares());
        match Puzzle::new(wider) {
            Ok(puzzle) if grade.admits(&puzzle) => return Some(wider),
            Ok(puzzle) if puzzle.misses_allowed() <= grade.misses => position = wider,
            Err(PuzzleError::NoMiss) => position = wider,
            Ok(_) | Err(_) => {}
        }
    }
    None
}

/// A placement of a ship afloat, over at least one miss.
fn opening(position: &Position, dice: &mut Dice) -> Option<Placement> {
    let ship = dice.pick(position.afloat())?;
    let is_anywhere = dice.below(ANYWHERE_ONE_IN) == 0;
    let open = position.open();
    let placements = Placement::within(ship, open | position.misses());
    dice.pick(placements.filter(|placement| {
        let squares = placement.squares();
        squares.meets(position.misses()) && (is_anywhere || squares.meets(open))
    }))
}

fn with_decoys(mut position: Position, dice: &mut Dice) -> Position {
    let room = room_in(&position);
    for _ in 0..DECOYS {
        let miss = dice.pick(position.misses().iter());
        let wider = position.without_misses(miss.into_iter().collect());
        if room_in(&wider) == room {
            position = wider;
        }
    }
    position
}

fn room_in(position: &Position) -> usize {
    let placements = position.afloat().flat_map(|ship| position.placements(ship));
    placements.count()
}
