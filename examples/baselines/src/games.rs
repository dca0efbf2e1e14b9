//! Whole games, and shooters to play them.

use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::{Chart, Dice, Fleet, Layout, Position, Square};

/// A position, and the square that was fired at next.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub position: Position,
    pub square: Square,
}

/// Lets `shooter` fire until `fleet` is sunk.
pub fn play(fleet: &Fleet, mut shooter: impl FnMut(&Position) -> Option<Square>) -> Vec<Turn> {
    let mut position = Position::default();
    let mut turns = Vec::new();
    while !position.is_finished() {
        let square = shooter(&position).expect("a shot while a ship is afloat");
        turns.push(Turn { position, square });
        position.fire(fleet, square).expect("a square not fired at");
    }
    turns
}

/// The shots that `shooter` needs to sink each of `fleets`.
pub fn lengths(fleets: &[Fleet], mut shooter: impl FnMut(&Position) -> Option<Square>) -> Vec<f64> {
    let length = |fleet| play(fleet, &mut shooter).len() as f64;
    fleets.iter().map(length).collect()
}

/// The shots that `opponent` needs to sink one of `fleets`, on average.
pub fn mean_shots(opponent: &mut Opponent, fleets: &[Fleet], dice: &mut Dice) -> f64 {
    mean(&lengths(fleets, |position| opponent.shot(position, dice)))
}

/// The turns that `level` needs to sink `layout` under its rules, with `volley_size` shots in each.
pub fn turns_to_sink(layout: &Layout, level: Level, volley_size: usize, dice: &mut Dice) -> usize {
    let mut opponent = Opponent::new(level, &[]);
    let mut chart = Chart::new(layout.rules());
    let mut turns = 0;
    while !chart.is_finished() {
        let size = volley_size.min(chart.unknown().len() as usize);
        let volley = opponent.volley(&chart, size, dice).expect("a ship is left");
        chart
            .fire_volley(layout, &volley)
            .expect("the squares are new");
        turns += 1;
    }
    turns
}

/// The position once all of `fleet` is sunk, with no miss.
pub fn sunk(fleet: &Fleet) -> Position {
    let drawing = fleet.to_string();
    drawing.parse().expect("a fleet is written as a position")
}

/// Fires anywhere three times in four, which leaves many ships hit but afloat: the hardest
/// positions to count.
pub fn careless(position: &Position, dice: &mut Dice) -> Option<Square> {
    match dice.below(4) {
        0 => Opponent::new(Level::Captain, &[]).shot(position, dice),
        _ => dice.pick(position.unknown().iter()),
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
