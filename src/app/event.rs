//! Everything that can happen to the page, and everything that it can ask for.

use super::Clock;
use super::address::{Address, Question, Sheet, Tab};
use super::job::{Done, Job};
use super::settings::Setting;
use crate::i18n::Lang;
use crate::room::{self, Key};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Ship, Side, Square};

/// What the page knows as it opens.
pub struct Launch {
    pub clock: Clock,
    pub entropy: [u8; 32],
    pub lang: Lang,
    pub address: Address,
    /// Every stored key and its text.
    pub stored: Vec<(String, String)>,
    pub site: Site,
    pub can_share: bool,
}

/// The address that links to this page begin with.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub url: String,
    /// Whether it leads here on this device only, as `localhost` and files do.
    pub private: bool,
}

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
    Reload,

    PlayDay(Date),
    ShowMonth(Date),
    Share(String),
    Copy(String),
    RecordPage(usize),
    Export,
    /// The bytes of a chosen file, or nothing if it could not be read.
    Import(Option<Vec<u8>>),
    /// A chosen file was not read, because of its size.
    ImportTooLarge,
    Forget,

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Tick,
    /// The pause before the AI's shot.
    Pause,
    Notice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Intent(Intent),
    Alarm(Alarm),
    Thought(Job, Done),
    /// The address changed: back, forward, or a pasted link.
    Arrived(Address),
    Visible(bool),
    Online,
    /// The page is being closed or reloaded.
    Unloading,
    /// Another tab changed or removed a stored text.
    Stored(String, Option<String>),
    SaveFailed(String),
    /// Some of the finished games that were asked for, as stored.
    Archived(Vec<String>),
    /// That was the last of them: the daily challenges, or all games.
    ArchiveRead {
        all: bool,
    },
    /// Whether the last games given to the archive were stored.
    ArchiveWritten(bool),
    Copied(bool),
    Site(Site),
    Net(room::Input),
    NewRelease,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Miss,
    Hit,
    Sunk,
    Won,
    Lost,
    Call,
}

/// Effects are carried out in order, and saves come first.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(String, String),
    Remove(String),
    /// Moves a stored text to another key. If that fails, the old key must never be written.
    SetAside {
        key: String,
        to: String,
    },
    /// Adds finished games, by id, to the long-term store. An id already there is left as it is.
    Archive(Vec<(String, String)>),
    /// Reads the archived games whose ids begin so.
    ReadArchive(&'static str),
    /// Empties both stores and starts the page afresh.
    EraseAll,
    /// Sets an alarm, replacing any of its kind.
    Alarm(Alarm, u32),
    Think(Job),
    Sound(Cue),
    Buzz(Cue),
    Share(String),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    Net(room::Output),
    Reload,
}
