//! Everything that can happen to the page.

use super::address::Address;
use super::clock::Clock;
use super::effect::{Alarm, Scope, Source};
use super::intent::Intent;
use super::job::{Done, Job};
use super::parts::{FriendsCode, Part};
use crate::i18n::{Lang, Words};
use crate::room;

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

/// Whether the browser has promised not to clear this site's storage by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Persistence {
    #[default]
    Unasked,
    Granted,
    Refused,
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
