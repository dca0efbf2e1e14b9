//! Everything that can happen to the page.

use super::effect::{Alarm, Scope, Source};
use super::friends::FriendsCode;
use super::intent::Intent;
use super::job::{Done, Job};
use super::launch::{Address, Site};
use super::parts::Part;
use super::server::Finding;
use super::state::ScreensCode;
use super::store::{Persistence, Written};
use crate::i18n::Words;
use crate::room;

#[derive(Clone, Debug)]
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
    /// What the first screen did not need can be fetched now.
    FirstScreenDrawn,
    FriendsLoaded(FriendsCode),
    ScreensLoaded(ScreensCode),
    ServerSought(Finding),
    LanguageLoaded(Words),
    LoadFailed(Part),
}
