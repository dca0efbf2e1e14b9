//! One game on screen, whatever the mode: who sits where, placing, aiming and the computer's pace.
//!
//! A feature seats a [`Table`], hands it each [`Input`], and acts on what it says has [`Happened`].
//! The table stores nothing but the fleet that was last arranged, and knows of no mode.

mod aim;
mod deploy;
mod happened;
mod haste;
pub mod intent;
mod last_fleet;
mod phase;
mod placing;
mod play;
mod salvo;
mod seat;
mod state;
pub mod view;

pub use aim::Aim;
pub use happened::Happened;
pub use play::Input;
pub use seat::{Arrangement, Computer, Recorded, Seat};
pub use state::{Table, Viewer};
