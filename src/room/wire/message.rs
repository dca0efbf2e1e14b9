//! The messages on a link. Both of its ends may send any of them.

use crate::room::duel::{MatchId, Progress, SignedEvent};
use crate::room::lobby::{Gossip, Reaction, Solo, Status};
use serde::{Deserialize, Serialize};

/// Every browser's data channel carries this much in one piece.
pub const LONGEST_PACKET: usize = 60 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// It is answered at once, as the timers of a hidden tab hardly run.
    Ping,
    Pong,
    Gossip(Vec<Gossip>),
    Status(Box<Status>),
    Solo(Solo),
    /// How much of a match the sender has. The other end sends the rest, now and from now on.
    Holds(Progress),
    /// The answer of someone who does not play that match.
    Unknown(MatchId),
    Events(MatchId, Vec<SignedEvent>),
    /// With the match that its sender has on screen.
    Reaction(Reaction, Option<MatchId>),
    Nudge,
}
