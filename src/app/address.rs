//! Where in the page one is. The place is in the address's fragment, and the open sheet in its history entry.

use crate::room::{Invitation, InvitationError};
use battaglia_navale::ai::Level;
use battaglia_navale::game::Date;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// Without its `#`.
    pub fragment: String,
    pub sheet: Option<Sheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Solo,
    Daily,
    Friends,
}

/// What the page asks before it does something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame(Level),
    GiveUpDaily,
    Erase,
    Resign,
    Interrupt,
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Levels,
    Rules,
    Record,
    Calendar,
    Room,
    Share(String),
    Ask(Question),
}

const NAMED: [(&str, Sheet); 6] = [
    ("menu", Sheet::Menu),
    ("levels", Sheet::Levels),
    ("rules", Sheet::Rules),
    ("record", Sheet::Record),
    ("calendar", Sheet::Calendar),
    ("room", Sheet::Room),
];

impl Sheet {
    pub fn name(&self) -> &'static str {
        NAMED.iter().find(|(_, sheet)| sheet == self).map_or("passing", |(name, _)| name)
    }

    /// Questions and shared texts belong to their moment, and do not come back with a reload.
    pub fn named(name: &str) -> Option<Sheet> {
        NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, sheet)| sheet)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Solo,
    /// Today's challenge, unless a date is given.
    Daily(Option<Date>),
    Room(Invitation),
    Replay(String),
}

impl Place {
    pub fn tab(&self) -> Option<Tab> {
        match self {
            Place::Solo => Some(Tab::Solo),
            Place::Daily(_) => Some(Tab::Daily),
            Place::Room(_) => Some(Tab::Friends),
            Place::Replay(_) => None,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Place::Solo => String::new(),
            Place::Daily(None) => "daily".to_owned(),
            Place::Daily(Some(date)) => format!("daily={date}"),
            Place::Room(invitation) => format!("room={invitation}"),
            Place::Replay(code) => format!("replay={code}"),
        }
    }

    /// Reads a fragment, passing over whatever a chat app has put after it.
    pub fn parse(fragment: &str) -> Result<Place, InvitationError> {
        let fragment = fragment.replace("%3D", "=").replace("%3d", "=");
        let name_end = fragment.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(fragment.len());
        let (name, rest) = fragment.split_at(name_end);
        let in_value = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        let value: String = rest.strip_prefix('=').unwrap_or_default().chars().take_while(in_value).collect();
        Ok(match name.to_ascii_lowercase().as_str() {
            "daily" => Place::Daily(value.parse().ok()),
            "room" => Place::Room(value.parse()?),
            "r" | "ro" | "roo" => return Err(InvitationError::Damaged),
            "replay" => Place::Replay(value),
            _ => Place::Solo,
        })
    }
}
