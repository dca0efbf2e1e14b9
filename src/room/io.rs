//! What a room hears from the network, and what it asks of it.

/// The name that the signaling server gave to one of its connections.
pub type PeerId = String;

/// One WebRTC connection. Both of its ends know it by the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LinkId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerLoss {
    Unreachable,
    /// The server turned this connection away at one of its limits.
    Refused,
    RoomFull,
    /// The browser could not use the connection even if it had one.
    NoWebRtc,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// So many milliseconds have passed.
    Tick(u64),
    /// The page is visible or online again, and its connections may have died unnoticed.
    Woke,
    Joined(PeerId),
    ServerLost(ServerLoss),
    PeerArrived(PeerId),
    PeerLeft(PeerId),
    Signal {
        from: PeerId,
        text: String,
    },
    /// A link has something to tell its other end while it connects.
    Negotiate(LinkId, String),
    Opened(LinkId),
    Route {
        link: LinkId,
        relayed: bool,
    },
    Packet(LinkId, Vec<u8>),
    Closed(LinkId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Connect to the signaling server under this room name, dropping any earlier connection to it.
    Join(String),
    Signal {
        to: PeerId,
        text: String,
    },
    Open {
        link: LinkId,
        offering: bool,
    },
    Negotiate(LinkId, String),
    Send(LinkId, Vec<u8>),
    Close(LinkId),
    /// Drop the server and every link.
    HangUp,
}
