//! What the browser keeps: a small storage of keys, and the archive of finished games.
//! See docs/formats.md.

mod archive;
pub mod envelope;
mod keys;
mod migrations;
mod small;

pub use archive::{Archive, Persistence, Reading, Written};
pub use keys::{Key, Kind};
pub use small::Store;
