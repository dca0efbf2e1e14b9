//! The classic game in types of a fixed size: five ships that may touch on a hundred squares, where
//! a hit shoots again.

mod convert;
mod daily;
mod fleet;
mod fleet_error;
mod log;
mod notation;
mod placement;
mod position;
mod possible;
mod ship;

pub use daily::Challenge;
pub use fleet::Fleet;
pub use fleet_error::FleetError;
pub use log::{Log, Shot};
pub use notation::NotationError;
pub use placement::Placement;
pub use position::{Answer, Position};
pub use ship::Ship;
