//! Who a link comes from: a random id, a name and a flag.

use super::link_code::{self, Reader};
use crate::app::player::{Flag, Player};
use crate::codes::text::{LONGEST_NAME, clean};
use battaglia_navale::game::Dice;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A name of the longest length fits in any alphabet of two bytes a letter.
const MOST_NAME_BYTES: usize = 2 * LONGEST_NAME;

/// Of a player or of a game. It is drawn by lot, and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct Id(u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: Id,
    pub name: String,
    pub flag: Flag,
}

impl Id {
    const BYTES: usize = 6;

    pub fn draw(dice: &mut Dice) -> Id {
        Id::from(dice.seed())
    }

    pub fn number(self) -> u64 {
        self.0
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(&self.0.to_le_bytes()[..Id::BYTES]);
    }

    pub fn read(reader: &mut Reader) -> Option<Id> {
        reader.number(Id::BYTES).map(Id)
    }
}

/// It keeps as many bits as a link has room for.
impl From<u64> for Id {
    fn from(number: u64) -> Id {
        Id(number % (1 << (8 * Id::BYTES)))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:012x}", self.0)
    }
}

impl Person {
    pub fn player(&self) -> Player {
        Player::person(&self.name, self.flag)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        self.id.write(bytes);
        bytes.push(self.flag.number());
        let name = name_in_link(&self.name).unwrap_or_else(|| "?".into());
        link_code::push_counted(bytes, name.as_bytes());
    }

    pub fn read(reader: &mut Reader) -> Option<Person> {
        Some(Person {
            id: Id::read(reader)?,
            flag: Flag::numbered(reader.byte()?.into()),
            name: name_in_link(reader.text()?)?,
        })
    }
}

pub fn name_in_link(text: &str) -> Option<String> {
    bounded(text, LONGEST_NAME, MOST_NAME_BYTES)
}

/// One clean line within both limits, unless nothing is left of it.
pub fn bounded(text: &str, most_characters: usize, most_bytes: usize) -> Option<String> {
    let mut line = clean(text, most_characters)?;
    while line.len() > most_bytes || line.ends_with(' ') {
        line.pop();
    }
    Some(line)
}
