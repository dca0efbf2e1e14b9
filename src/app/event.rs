//! Everything that can happen to the page, and everything that it can ask for.

use super::Clock;
use super::address::{Address, Question, Sheet, Tab};
use super::archiving::Persistence;
use super::job::{Done, Job};
use super::parts::{FriendsCode, Part};
use super::record::Scope;
use super::settings::Setting;
use crate::i18n::{Lang, Words};
use crate::room::{self, Key};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Ship, Side, Square};

/// What the page knows as it opens.
pub struct Launch {
    pub clock: Clock,
    pub entropy: [u8; 32],
    /// The language to speak until one is chosen.
    pub lang: Lang,
    /// The language that came with the page.
    pub words: Words,
    pub address: Address,
    /// Every stored key and its text.
    pub stored: Vec<(String, String)>,
    pub site: Site,
    pub device: Device,
}

/// How browsers differ, where the page must know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub can_share: bool,
    /// Whether the page runs from the home screen, with no address bar. On iOS it then has storage of its own.
    pub installed: bool,
    /// Whether asking the browser to keep the storage puts a question to the player.
    pub prompts_to_persist: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Tick,
    /// The pause before the AI's shot.
    Pause,
    Notice,
}

/// Where the games given to the archive come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Played,
    Imported,
}

/// Games that the archive now holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub ids: Vec<String>,
    /// How many of them it did not hold before.
    pub added: usize,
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
    /// The browser had kept the page whole after all, and Back or Forward has returned to it.
    Restored,
    /// Another tab changed or removed a stored text.
    Stored(String, Option<String>),
    Saved(String),
    SaveFailed(String),
    /// Some of the finished games that were asked for, as stored.
    Archived(Scope, Vec<String>),
    /// That was the last of them.
    ArchiveRead(Scope),
    ArchiveUnreadable(Scope),
    /// The browser had no archive, and has made an empty one.
    ArchiveCreated,
    /// Nothing was written if the archive failed.
    ArchiveWritten(Source, Option<Written>),
    Persistence(Persistence),
    Erased,
    EraseFailed,
    Copied,
    /// The browser would not copy this text.
    CopyFailed(String),
    Site(Site),
    Net(room::Input),
    NewRelease,
    FriendsLoaded(FriendsCode),
    LanguageLoaded(Words),
    LoadFailed(Part),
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

/// Effects are carried out in order. Those that change the small storage come first, so that nothing is sent or
/// reloaded ahead of its save.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(String, String),
    Remove(String),
    /// Moves a stored text to another key. If that fails, the old key must never be written.
    SetAside {
        key: String,
        to: String,
    },
    /// Adds finished games, by id, to the long-term store: all or none. An id already there is left as it is.
    Archive(Source, Vec<(String, String)>),
    ReadArchive(Scope),
    AskToPersist,
    /// Empties the archive and, if that worked, the small storage.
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
    Load(Part),
    Reload,
}

impl Effect {
    /// Whether it changes the small storage.
    pub fn is_save(&self) -> bool {
        matches!(
            self,
            Effect::Save(..) | Effect::Remove(_) | Effect::SetAside { .. }
        )
    }
}
