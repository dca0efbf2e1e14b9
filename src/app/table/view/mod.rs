//! What a table shows: two boards, a bar for each side, the status line and the result card.

mod bar;
mod board;
mod commentary;
mod figures;
mod heat;
mod hunt;
mod placing;
mod salvo;
mod screen;
mod shots;
mod status;

pub use bar::{RosterShip, SideBar};
pub use board::{Board, BoardView, Cell, DrawnShip, Look, Mark, Role, Strike};
pub use heat::{Heat, HeatMap, by_square};
pub use hunt::{Gauge, HuntFraming, HuntView, ParMark};
pub use placing::placing_buttons;
pub use salvo::Trigger;
pub use screen::{Card, Debrief, Framing, TableView};
pub use shots::{Damage, LoggedShot};
pub use status::{Countdown, Status, Urgency};
