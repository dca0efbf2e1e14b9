//! What a player can do with the record.

use battaglia_navale::game::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum RecordIntent {
    /// Shows the totals and the graph of the games under these rules.
    ShowRules(Rules),
    /// Shows this page of past games, counted from 0.
    ShowPage(usize),
    Export,
    CopyAsText,
    AskToPersist,
    Import(ChosenFile),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChosenFile {
    Read(Vec<u8>),
    Unreadable,
    /// It was not read at all.
    TooLarge,
}
