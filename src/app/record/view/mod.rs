//! The record's sheet.

mod games;
mod sheet;

pub use games::{GamesView, PastGame};
pub use sheet::{DataView, RecordView, erase_question};
