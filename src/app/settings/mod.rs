//! The menu and the choices in it. They are kept in the context, where every feature reads them.

pub mod intent;
mod update;
pub mod view;

pub use update::update;
