//! The rules of Battleship and the opponents that play it. Nothing here knows of a browser, a clock
//! or a source of entropy, so a seed gives the same game on every device.
//!
//! ```
//! use battaglia_navale::ai::{Level, Opponent};
//! use battaglia_navale::game::{Dice, Fleet, Position};
//!
//! let mut dice = Dice::new(7);
//! let fleet = Fleet::random(&mut dice);
//! let mut captain = Opponent::new(Level::Captain, &[]);
//! let mut position = Position::default();
//! while let Some(square) = captain.shot(&position, &mut dice) {
//!     position.fire(&fleet, square)?;
//! }
//! assert!(position.is_finished());
//! # Ok::<(), battaglia_navale::game::ShotError>(())
//! ```
#![deny(missing_docs)]

pub mod ai;
pub mod engine;
pub mod game;
