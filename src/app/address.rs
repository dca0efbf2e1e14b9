//! Where in the page one is. The place is in the address's fragment, and the open sheet in its history entry.

use crate::room::{Invitation, InvitationError};
use battaglia_navale::ai::Level;
use battaglia_navale::game::Date;
use percent_encoding::percent_decode_str;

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
    Forget,
    Resign,
    Interrupt,
    Leave,
    /// Another room's link was opened in mid-match.
    ChangeRoom(Invitation),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Levels,
    Rules,
    Record,
    Calendar,
    Room,
    Paste,
    Share(String),
    Ask(Question),
}

const NAMED: [(&str, Sheet); 7] = [
    ("menu", Sheet::Menu),
    ("levels", Sheet::Levels),
    ("rules", Sheet::Rules),
    ("record", Sheet::Record),
    ("calendar", Sheet::Calendar),
    ("room", Sheet::Room),
    ("paste", Sheet::Paste),
];

impl Sheet {
    pub fn name(&self) -> &'static str {
        NAMED
            .iter()
            .find(|(_, sheet)| sheet == self)
            .map_or("passing", |(name, _)| name)
    }

    /// Questions and shared texts belong to their moment, and do not come back with a reload.
    pub fn named(name: &str) -> Option<Sheet> {
        NAMED
            .into_iter()
            .find(|(known, _)| *known == name)
            .map(|(_, sheet)| sheet)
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

/// Why a fragment that names something opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Cut,
    RoomCut,
    Newer,
    Unknown,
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

    /// Reads a fragment, passing over whatever a chat app has put round it.
    pub fn parse(fragment: &str) -> Result<Place, LinkError> {
        let fragment = unescaped(fragment);
        let fragment = fragment.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let name_end = fragment
            .find(|c: char| !c.is_ascii_alphabetic())
            .unwrap_or(fragment.len());
        let (name, rest) = fragment.split_at(name_end);
        let rest = if rest.trim_start().starts_with('=') {
            rest.trim_start()
        } else {
            rest
        };
        let (name, has_value) = (name.to_ascii_lowercase(), rest.starts_with('='));
        let in_value = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        let value: String = rest
            .strip_prefix(['=', '/', ':'])
            .unwrap_or(rest)
            .chars()
            .take_while(in_value)
            .collect();
        let bare_value = value.trim_end_matches(['-', '_']);
        match name.as_str() {
            "" => Ok(Place::Solo),
            "daily" if !has_value && bare_value.is_empty() => Ok(Place::Daily(None)),
            "daily" => bare_value
                .parse()
                .map(|date| Place::Daily(Some(date)))
                .map_err(|_| LinkError::Cut),
            "room" => value.parse().map(Place::Room).map_err(|error| match error {
                InvitationError::Damaged => LinkError::RoomCut,
                InvitationError::Newer => LinkError::Newer,
            }),
            "replay" => Ok(Place::Replay(value)),
            _ if ["daily", "room", "replay"]
                .iter()
                .any(|known| known.starts_with(&name)) =>
            {
                Err(LinkError::Cut)
            }
            _ if has_value => Err(LinkError::Unknown),
            _ => Ok(Place::Solo),
        }
    }
}

/// Each app that a link passes through may escape it again.
pub(super) fn unescaped(text: &str) -> String {
    let once = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    once(&once(&once(text)))
}
