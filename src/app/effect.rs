//! Everything that the page can ask of the browser.

use super::formats::entry::DAILY_IDS;
use super::job::Job;
use crate::i18n::Lang;
use crate::room;
use battaglia_navale::game::{Impact, Reply};

/// Effects are carried out in order. Those that change the small storage come first, so that
/// nothing is sent or reloaded ahead of its save.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A key's name, and its text.
    Save(String, String),
    Remove(String),
    /// Moves a stored text to another key. If that fails, the old key must never be written.
    SetAside {
        key: String,
        to: String,
    },
    /// Adds finished games, each an id and a text: all or none. An id already there is left as it
    /// is.
    Archive(Source, Vec<(String, String)>),
    /// Replaces the text of the finished game with this id, if the archive holds it.
    Amend(String, String),
    ReadArchive(Scope),
    AskToPersist,
    /// Empties the archive and, if that worked, the small storage.
    EraseAll,
    /// Sets an alarm for so many milliseconds from now, replacing any of its kind.
    Alarm(Alarm, u32),
    /// Keeps a text for this tab alone, to be handed back after a reload.
    Bookmark(String),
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
    /// The AI part needs no such effect: the first `Think` loads it.
    LoadFriends,
    LoadScreens,
    /// Only once the friends part has come.
    LookForServer,
    LoadLanguage(Lang),
    Reload,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The steady beat by which midnight and a room's silences are noticed.
    Tick,
    /// The end of the pause between two shots.
    Pause,
    /// The time for a game that plays itself back to show its next shot.
    Playback,
    /// The time for a passing notice to go.
    Notice,
}

/// What a sound or a buzz tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A square was selected.
    Aimed,
    /// A shot of the player's, or of the side that they watch.
    Outgoing(Blow),
    Incoming(Blow),
    /// The shot that ends the game.
    Won,
    Lost,
    /// A ship was set down or turned.
    Moored,
    /// There was no room for it.
    Refused,
    /// A friend wants the player.
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blow {
    Miss,
    Hit,
    Sunk,
}

impl Blow {
    pub fn gravest(impacts: &[Impact]) -> Option<Blow> {
        impacts.iter().map(|impact| impact.reply.into()).max()
    }
}

impl From<Reply> for Blow {
    fn from(reply: Reply) -> Blow {
        match reply {
            Reply::Miss => Blow::Miss,
            Reply::Hit => Blow::Hit,
            Reply::Sunk(_) => Blow::Sunk,
        }
    }
}

/// Where the games given to the archive come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Played,
    Imported,
}

/// Only the daily results are read as the page opens. The rest waits until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Dailies,
    All,
}

impl Scope {
    /// How the ids of its games begin.
    pub fn prefix(self) -> &'static str {
        match self {
            Scope::Dailies => DAILY_IDS,
            Scope::All => "",
        }
    }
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
