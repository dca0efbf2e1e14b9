//! Battleship's mate in N: sink the last ships with at most so many misses, wherever they lie.
//!
//! No fleet is hidden. Each shot gets the worst answer that is true of some fleet, so luck plays no
//! part. docs/academy.md explains the search.
//!
//! ```
//! use battaglia_navale::ai::puzzle::{Grade, Puzzle};
//! use battaglia_navale::game::Dice;
//!
//! let mut puzzle = Puzzle::find(Grade::LADDER[0], &mut Dice::new(7));
//! let mut misses = 0;
//! while let Some(square) = puzzle.right_shots().iter().next() {
//!     misses += u32::from(!puzzle.fire(square)?.is_hit());
//! }
//! assert!(puzzle.position().is_finished());
//! assert_eq!(misses, 1);
//! # Ok::<(), battaglia_navale::game::ShotError>(())
//! ```

mod find;
mod fleets;
mod grade;
mod play;
mod solver;

pub use grade::Grade;
pub use play::{Puzzle, PuzzleError};
