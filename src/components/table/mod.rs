//! The table: two boards, a bar for each side, the last shots and the result card.

mod bar;
mod board;
mod cards;
mod ending;
mod gestures;
mod grid;
mod heat;
mod hunt;
mod hunt_card;
mod lifted;
mod row;
mod screen;
pub mod sea;
pub mod ships;
mod shots;
mod steps;
mod strikes;
mod trigger;

pub use board::Board;
pub use cards::bunting;
pub use hunt::Hunt;
pub use screen::Table;
