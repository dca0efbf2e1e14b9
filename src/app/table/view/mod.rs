//! What a table shows: two boards, two lists of ships, the status line and the result card.

mod board;
mod figures;
mod screen;
mod status;

pub use board::{Board, BoardView, Cell, DrawnShip, Heat, Look, Mark, Role, by_square, percent};
pub use screen::{Card, Framing, Roster, RosterShip, TableView, placing_buttons};
pub use status::Status;
