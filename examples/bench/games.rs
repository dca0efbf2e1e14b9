//! Whole games, and shooters to play them.

use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::{Dice, Fleet, Position, Square};

/// Every position of one game, each with the square fired at next.
pub fn play(
    fleet: &Fleet,
    mut shooter: impl FnMut(&Position) -> Option<Square>,
) -> Vec<(Position, Square)> {
    let (mut position, mut shots) = (Position::default(), Vec::new());
    while !position.is_finished() {
        let square = shooter(&position).expect("a shot while a ship is afloat");
        shots.push((position, square));
        position.fire(fleet, square).expect("a square not fired at");
    }
    shots
}

/// The shots that `opponent` needs to sink `fleet`.
pub fn shots(opponent: &mut Opponent, fleet: &Fleet, dice: &mut Dice) -> f64 {
    play(fleet, |position| opponent.shot(position, dice)).len() as f64
}

/// Fires anywhere three times in four, which leaves many ships hit but afloat: the hardest positions to count.
pub fn careless(position: &Position, dice: &mut Dice) -> Option<Square> {
    match dice.below(4) {
        0 => Opponent::new(Level::Captain, &[]).shot(position, dice),
        _ => dice.pick(position.unknown().iter()),
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
