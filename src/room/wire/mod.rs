//! What is said on the open links: the messages, their limits, and what each end has been told.

mod backlog;
mod limits;
mod message;
mod sharing;
mod state;

#[cfg(test)]
pub use message::LONGEST_PACKET;
pub use message::Message;
pub use state::{Abuse, Telling, Wire};
