//! The table: two boards, their ships, and the result card.

mod board;
mod cards;
mod gestures;
mod grid;
mod row;
mod screen;
mod sea;
mod ships;

pub use board::Board;
pub use screen::Table;
pub use sea::mark;
pub use ships::picture as ship_picture;
