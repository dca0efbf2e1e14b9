//! How a fleet, the rules and a person's text are written, alike in saves, in links and in rooms.

pub mod fleet;
pub mod rules;
pub mod text;
