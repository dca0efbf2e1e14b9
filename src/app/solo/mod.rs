//! Playing alone against the computer: the three levels, the coach, and what the Admiral learns.

mod game;
pub mod intent;
mod learning;
mod state;
pub mod view;

pub use state::{Dealt, Solo};
