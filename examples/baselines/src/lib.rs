//! What the AI's tests and its benchmark measure it against. All of it uses only the library's
//! public interface.

pub mod games;
pub mod plain;
pub mod players;
pub mod shooters;
pub mod spy;
