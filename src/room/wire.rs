//! The messages on a link between the host and one guest.

use super::chat::Line;
use super::event::{Header, Progress, Signed};
use super::lobby::{Lobby, Solo};
use serde::{Deserialize, Serialize};

pub const LONGEST_PACKET: usize = 16 * 1024;
pub const EVENTS_PER_PACKET: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    /// A guest who is ready offers the ticket of the next match.
    pub ready: Option<u64>,
    pub progress: Option<Progress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Also the heartbeat. A ping is answered at once, as the timers of a hidden tab hardly run.
    Status {
        status: Status,
        ping: bool,
    },
    Events(u64, Vec<Signed>),
    Chat(Line),
    Bye,
    // Only the host sends these.
    Lobby(Lobby),
    Solo(Solo),
    Match(Header),
}
