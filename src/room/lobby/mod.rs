//! The people in a room, and all that they do besides playing: talking, agreeing on matches, and
//! holding tournaments. Each signs their own part of it.

mod chat;
mod company;
mod offers;
mod people;
mod solo;
mod state;
mod status;
pub mod tournament;

pub use chat::{LONGEST_LINE, Line, Reaction};
pub use people::{Card, Farewell, People, Profile};
pub use solo::Solo;
pub use state::{Gossip, Lobby, Rumour};
pub use status::{Offer, Seating, Status};
