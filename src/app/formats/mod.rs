//! Everything that outlives the page: saves, archived games, backups and replay links. See
//! docs/formats.md.

pub mod backup;
pub mod checksum;
pub mod entry;
pub mod fleet_code;
pub mod lesson;
pub mod mode;
pub mod names;
pub mod played;
pub mod preferences;
pub mod replay;
pub mod rules;
pub mod saved_game;
pub mod saved_pair;
pub mod settings;

/// Why something stored or linked cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}
