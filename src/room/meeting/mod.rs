//! Finding each other through the signaling server, and finding each other again.
//!
//! Everyone calls whoever arrives. Someone who is called and has no link to the caller knocks, and
//! the caller offers one. Nobody has another part than the rest.

mod contact;
mod server;
pub mod signal;
mod state;

pub use signal::Version;
pub use state::{CAPACITY, Connection, Door, LinkChange, Meeting};
