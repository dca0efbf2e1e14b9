//! What an address can name, and how it is written in the fragment.

use crate::room::{Invitation, InvitationError};
use battaglia_navale::game::Date;
use percent_encoding::percent_decode_str;

/// A word that begins one of these is taken for a link that was cut short.
const NAMES_WITH_VALUES: [&str; 3] = ["daily", "room", "replay"];
/// Each app that a link passes through may escape it again.
const MOST_ESCAPINGS: usize = 3;

/// One of the three in the page's own bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The solo game, or that of two players on this device.
    Game,
    Daily,
    Friends,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Solo,
    TwoHere,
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

/// A fragment, without whatever a chat app has put round it.
struct Fragment {
    /// In lower case.
    name: String,
    has_equals_sign: bool,
    value: String,
}

impl Place {
    /// A date's challenge. Today's has no date in its address, so that a bookmark stays current.
    pub fn day(date: Date, today: Date) -> Place {
        Place::Daily((date != today).then_some(date))
    }

    pub fn tab(&self) -> Option<Tab> {
        match self {
            Place::Solo | Place::TwoHere => Some(Tab::Game),
            Place::Daily(_) => Some(Tab::Daily),
            Place::Room(_) => Some(Tab::Friends),
            Place::Replay(_) => None,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Place::Solo => String::new(),
            Place::TwoHere => "two".to_owned(),
            Place::Daily(None) => "daily".to_owned(),
            Place::Daily(Some(date)) => format!("daily={date}"),
            Place::Room(invitation) => format!("room={invitation}"),
            Place::Replay(code) => format!("replay={code}"),
        }
    }

    pub fn parse(fragment: &str) -> Result<Place, LinkError> {
        let Fragment {
            name,
            has_equals_sign,
            value,
        } = Fragment::read(fragment);
        let date = value.trim_end_matches(['-', '_']);
        match name.as_str() {
            "" => Ok(Place::Solo),
            "two" if !has_equals_sign => Ok(Place::TwoHere),
            "daily" if !has_equals_sign && date.is_empty() => Ok(Place::Daily(None)),
            "daily" => match date.parse() {
                Ok(date) => Ok(Place::Daily(Some(date))),
                Err(_) => Err(LinkError::Cut),
            },
            "room" => match value.parse() {
                Ok(invitation) => Ok(Place::Room(invitation)),
                Err(InvitationError::Damaged) => Err(LinkError::RoomCut),
                Err(InvitationError::Newer) => Err(LinkError::Newer),
            },
            "replay" => Ok(Place::Replay(value)),
            _ if NAMES_WITH_VALUES
                .iter()
                .any(|known| known.starts_with(&name)) =>
            {
                Err(LinkError::Cut)
            }
            _ if has_equals_sign => Err(LinkError::Unknown),
            _ => Ok(Place::Solo),
        }
    }
}

impl Fragment {
    fn read(text: &str) -> Fragment {
        let text = unescaped(text);
        let text = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let name_end = text.find(|c: char| !c.is_ascii_alphabetic());
        let (name, mut rest) = text.split_at(name_end.unwrap_or(text.len()));

        let has_equals_sign = rest.trim_start().starts_with('=');
        if has_equals_sign {
            rest = rest.trim_start();
        }
        let rest = rest.strip_prefix(['=', '/', ':']).unwrap_or(rest);
        let belongs_in_value = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        Fragment {
            name: name.to_ascii_lowercase(),
            has_equals_sign,
            value: rest.chars().take_while(belongs_in_value).collect(),
        }
    }
}

pub fn unescaped(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ESCAPINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text
}
