//! The sheet on which the next game is chosen.

pub mod intent;
mod state;
pub mod view;

pub use state::NewGame;
