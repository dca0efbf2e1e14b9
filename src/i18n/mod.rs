//! The page's words. They are written in `locales/`, and `build.rs` makes each message a method of
//! [`Words`], so a missing translation or a wrong argument does not compile. docs/languages.md says
//! how to add one.

mod catalog;
mod choices;
mod lang;
mod messages;
mod name;
#[cfg(test)]
mod tests;
mod words;

pub use lang::Lang;
pub use name::Name;
pub use words::Words;
