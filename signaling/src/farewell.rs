//! Why the server ends a connection. A page cannot see the status of a refused upgrade, but it can see a close frame.

use axum::extract::ws::CloseFrame;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Farewell {
    Stopping,
    NotARequest,
    NotReading,
    RoomFull,
    ServerFull,
    AddressFull,
    TooLarge,
    TooFast,
    Silence,
}

impl Farewell {
    pub fn frame(self) -> CloseFrame {
        let (code, reason) = match self {
            Self::Stopping => (1001, "the server is stopping"),
            Self::NotARequest => (1008, "not a matchbox request"),
            Self::NotReading => (1008, "messages left unread"),
            Self::RoomFull => (4001, "the room is full"),
            Self::ServerFull => (4002, "the server is full"),
            Self::AddressFull => (4002, "too many connections from this address"),
            Self::TooLarge => (4003, "message too large"),
            Self::TooFast => (4003, "messages too fast"),
            Self::Silence => (4004, "silent for too long"),
        };
        CloseFrame {
            code,
            reason: reason.into(),
        }
    }
}
