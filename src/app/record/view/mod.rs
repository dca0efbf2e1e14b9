//! The record's sheet.

mod games;
mod sheet;

pub use games::GamesView;
pub use sheet::{DataView, RecordView, erase_question};
