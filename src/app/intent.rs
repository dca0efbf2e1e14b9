//! Everything that the player can ask for.

use super::address::{Question, Sheet, Tab};
use super::parts::Part;
use super::settings::Setting;
use crate::room::Key;
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Ship, Side, Square};

/// What a person means by a tap or a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Tap(Square),
    Hurry,
    ShowCard(bool),
    NewGame(Level),

    Reposition,
    Pick(Ship),
    Rotate,
    Shuffle,
    Drag {
        from: Square,
        to: Square,
    },
    Drop {
        keep: bool,
    },
    Confirm,
    Cancel,

    Go(Tab),
    Open(Sheet),
    Close,
    Agree(Question),
    Dismiss,
    Set(Setting),
    /// Tries again to get a part that failed to load.
    Load(Part),
    Reload,

    PlayDay(Date),
    ShowMonth(Date),
    Share(String),
    Copy(String),
    RecordPage(usize),
    Export,
    CopyRecord,
    /// A link or a record, as text.
    Paste(String),
    AskToPersist,
    /// The bytes of a chosen file, or nothing if it could not be read.
    Import(Option<Vec<u8>>),
    /// A chosen file was not read, because of its size.
    ImportTooLarge,

    /// Opens the game with this replay code.
    Review(String),
    Spoil,
    Step(usize),
    ReviewSide(Side),
    AdmiralsMap(bool),
    Retry(usize),

    Ready(bool),
    StartMatch(Key),
    BackToSolo,
    Say(String),
    PlayHere,
}
