//! Who is in a room and what is on show, as the host tells it.

use super::Key;
use battaglia_navale::game::Log;
use serde::{Deserialize, Serialize};

pub const CAPACITY: usize = 8;
pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub key: Key,
    pub name: String,
    /// Only the holder of a seat is listed while away.
    pub present: bool,
    /// For the host, this asks for a rematch.
    pub ready: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// The host first.
    pub members: Vec<Member>,
    /// Whether the room looks at the latest match rather than at the host's solo game.
    pub at_match: bool,
}

/// The host's game against the AI: only what both of its sides know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub level: u8,
    pub log: Log,
}

impl Lobby {
    pub fn member(&self, key: Key) -> Option<&Member> {
        self.members.iter().find(|member| member.key == key)
    }

    /// `wanted`, numbered if someone else already goes by it, so that nobody passes for another.
    pub(super) fn free_name(&self, key: Key, wanted: &str) -> String {
        let wanted = clean_name(wanted).unwrap_or_else(|| "?".to_owned());
        let taken = |name: &String| {
            self.members
                .iter()
                .any(|m| m.key != key && m.name.eq_ignore_ascii_case(name))
        };
        let stem: String = wanted.chars().take(LONGEST_NAME - 2).collect();
        let numbered = (2..=CAPACITY + 1).map(|number| format!("{stem} {number}"));
        std::iter::once(wanted)
            .chain(numbered)
            .find(|name| !taken(name))
            .unwrap_or_default()
    }

    pub(super) fn bounded(mut self) -> Lobby {
        self.members.truncate(CAPACITY);
        self.members
            .iter_mut()
            .for_each(|member| member.name = clean_name(&member.name).unwrap_or_default());
        self
    }
}

pub fn clean_name(text: &str) -> Option<String> {
    clean(text, LONGEST_NAME)
}

/// One line of at most `longest` characters, without those that hide themselves or reorder their neighbours.
pub fn clean(text: &str, longest: usize) -> Option<String> {
    let hidden = |c: char| {
        c.is_control()
            || matches!(
                c,
                '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            )
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
    };
    let shown: String = text
        .chars()
        .filter(|&c| c.is_whitespace() || !hidden(c))
        .collect();
    let line: String = shown
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(longest)
        .collect();
    Some(line.trim_end().to_owned()).filter(|line| !line.is_empty())
}
