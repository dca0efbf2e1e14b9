//! The rules: squares, ships, fleets, shots and turns, and the daily generator.
//!
//! A game is its public [`Log`]. The secret [`Fleet`]s are held beside it, and a shooter sees only a [`Position`],
//! which has no room for a ship afloat.

mod daily;
mod date;
mod dice;
mod fleet;
mod log;
mod notation;
mod placement;
mod position;
mod ship;
mod square;
mod squares;

pub use daily::Challenge;
pub use date::{Date, DateError};
pub use dice::Dice;
pub use fleet::{Fleet, FleetError};
pub use log::{Log, Shot, Side, Tally};
pub use notation::NotationError;
pub use placement::{Direction, Placement};
pub use position::{Answer, Position, ShotError};
pub use ship::Ship;
pub use square::{Square, SquareError};
pub use squares::Squares;
