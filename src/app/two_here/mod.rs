//! Two players on one device. Each places behind a curtain, and then both look at one screen.

pub mod intent;
mod state;
pub mod view;

pub use state::TwoHere;
