//! What an address can name, and how it is written in the fragment.

use super::drill::Drill;
use crate::room::{Invitation, InvitationError};
use battaglia_navale::game::{Date, Rules};
use percent_encoding::percent_decode_str;

/// A word that begins one of these is taken for a link that was cut short.
const NAMES_WITH_VALUES: [&str; 5] = ["daily", "room", "replay", "challenge", "puzzle"];
/// Each app that a link passes through may escape it again.
const MOST_ESCAPINGS: usize = 3;

/// One of the four in the page's own bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The solo game, or that of two players on this device.
    Game,
    Daily,
    Friends,
    Academy,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Solo,
    TwoHere,
    /// Today's challenge, unless a date is given.
    Daily(Option<Date>),
    /// A date's challenge, with the code of someone's result.
    SharedResult(Date, String),
    Room(Invitation),
    ByLink(LinkPlace),
    Academy(AcademyPlace),
    Replay(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AcademyPlace {
    Home,
    /// The first of its puzzles that is not solved.
    Ladder,
    TodaysPuzzle,
    /// Any puzzle, by its code.
    Puzzle(String),
    Drill(Drill),
    Mistakes,
}

/// A place among the games by link.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkPlace {
    List,
    /// It has no address of its own, and opens as a held game.
    New(Rules),
    /// A game on this device, by its id.
    Held(String),
    /// One of the links that are sent, by its code.
    Letter(String),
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
    /// What follows the value after a slash.
    second_value: String,
}

impl Place {
    /// A date's challenge. Today's has no date in its address, so that a bookmark stays current.
    pub fn day(date: Date, today: Date) -> Place {
        Place::Daily((date != today).then_some(date))
    }

    pub fn tab(&self) -> Option<Tab> {
        match self {
            Place::Solo | Place::TwoHere => Some(Tab::Game),
            Place::Daily(_) | Place::SharedResult(..) => Some(Tab::Daily),
            Place::Room(_) | Place::ByLink(_) => Some(Tab::Friends),
            Place::Academy(_) => Some(Tab::Academy),
            Place::Replay(_) => None,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Place::Solo => String::new(),
            Place::TwoHere => "two".to_owned(),
            Place::Daily(None) => "daily".to_owned(),
            Place::Daily(Some(date)) => format!("daily={date}"),
            // Release 1 reads as far as the date.
            Place::SharedResult(date, code) => format!("daily={date}/{code}"),
            Place::Room(invitation) => format!("room={invitation}"),
            Place::ByLink(LinkPlace::List | LinkPlace::New(_)) => "friends".to_owned(),
            Place::ByLink(LinkPlace::Held(id)) => format!("friends={id}"),
            Place::ByLink(LinkPlace::Letter(code)) => format!("challenge={code}"),
            Place::Academy(place) => place.fragment(),
            Place::Replay(code) => format!("replay={code}"),
        }
    }

    pub fn parse(fragment: &str) -> Result<Place, LinkError> {
        let Fragment {
            name,
            has_equals_sign,
            value,
            second_value,
        } = Fragment::read(fragment);
        let date = value.trim_end_matches(['-', '_']);
        match name.as_str() {
            "" => Ok(Place::Solo),
            "two" if !has_equals_sign => Ok(Place::TwoHere),
            "daily" if !has_equals_sign && date.is_empty() => Ok(Place::Daily(None)),
            "daily" => match date.parse() {
                Ok(date) if second_value.starts_with(|first: char| first.is_ascii_digit()) => {
                    Ok(Place::SharedResult(date, second_value))
                }
                Ok(date) => Ok(Place::Daily(Some(date))),
                Err(_) => Err(LinkError::Cut),
            },
            "room" => match value.parse() {
                Ok(invitation) => Ok(Place::Room(invitation)),
                Err(InvitationError::Damaged) => Err(LinkError::RoomCut),
                Err(InvitationError::Newer) => Err(LinkError::Newer),
            },
            "friends" if value.is_empty() => Ok(Place::ByLink(LinkPlace::List)),
            "friends" => Ok(Place::ByLink(LinkPlace::Held(value))),
            "challenge" => Ok(Place::ByLink(LinkPlace::Letter(value))),
            "academy" => Ok(Place::Academy(AcademyPlace::named(&value))),
            "puzzle" if !has_equals_sign && value.is_empty() => {
                Ok(Place::Academy(AcademyPlace::TodaysPuzzle))
            }
            "puzzle" => Ok(Place::Academy(AcademyPlace::Puzzle(value))),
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

impl AcademyPlace {
    fn fragment(&self) -> String {
        match self {
            AcademyPlace::Home => "academy".to_owned(),
            AcademyPlace::Ladder => "academy=ladder".to_owned(),
            AcademyPlace::Mistakes => "academy=mistakes".to_owned(),
            AcademyPlace::Drill(drill) => format!("academy={}", drill.name()),
            AcademyPlace::TodaysPuzzle => "puzzle".to_owned(),
            AcademyPlace::Puzzle(code) => format!("puzzle={code}"),
        }
    }

    /// A name that is not known leads to the first page.
    fn named(name: &str) -> AcademyPlace {
        let drill = Drill::ALL.into_iter().find(|drill| drill.name() == name);
        match name {
            "ladder" => AcademyPlace::Ladder,
            "mistakes" => AcademyPlace::Mistakes,
            _ => drill.map_or(AcademyPlace::Home, AcademyPlace::Drill),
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
        let value = value_at(rest);
        Fragment {
            name: name.to_ascii_lowercase(),
            has_equals_sign,
            second_value: rest[value.len()..]
                .strip_prefix('/')
                .map(value_at)
                .unwrap_or_default(),
            value,
        }
    }
}

fn value_at(text: &str) -> String {
    let belongs = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
    text.chars().take_while(belongs).collect()
}

pub fn unescaped(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ESCAPINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text
}
