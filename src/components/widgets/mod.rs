//! The small pieces that screens have in common, one function for each view model.

mod buttons;
mod field;
mod graph;
pub mod icons;
mod lists;
mod texts;

pub use buttons::{actions, aria_flag, button, button_row, choice, icon_button, switch};
pub use field::Field;
pub use graph::graph;
pub use icons::icon;
pub use lists::{figures, list, tiles};
pub use texts::{archive_gap, notice, progress, shareable, status, warning};
