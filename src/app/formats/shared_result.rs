//! One person's daily challenge, as a shared link carries it and the league keeps it.

use super::Unreadable;
use super::link_code::{self, Reader};
use super::person::Person;
use super::played::Played;
use battaglia_navale::game::{Challenge, Date, Square};

const VERSION: u32 = 1;
const DATE_BYTES: usize = 3;

// The byte of flags.
const LATE: u8 = 0b01;
const RESIGNED: u8 = 0b10;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedResult {
    pub date: Date,
    pub person: Person,
    pub shots: Vec<Square>,
    pub late: bool,
    pub resigned: bool,
}

impl SharedResult {
    /// Nothing if they gave up.
    pub fn score(&self) -> Option<u32> {
        (!self.resigned).then_some(self.shots.len() as u32)
    }

    /// Nothing unless the shots fit the day's fleet: the last one sinks it, or they gave up before.
    pub fn played(&self) -> Option<Played> {
        let played = Played::challenge(&Challenge::of(self.date)?, &self.shots)?;
        (played.game.winner().is_none() == self.resigned).then_some(played)
    }

    pub fn code(&self) -> String {
        let days = self.date.days_since(Challenge::FIRST);
        let mut bytes = days.to_le_bytes()[..DATE_BYTES].to_vec();
        bytes.push((u8::from(self.late) * LATE) | (u8::from(self.resigned) * RESIGNED));
        self.person.write(&mut bytes);
        bytes.extend(link_code::bytes_of(&self.shots));
        link_code::write(VERSION, bytes)
    }

    /// It does not play the shots: see [`SharedResult::played`].
    pub fn from_code(code: &str) -> Result<SharedResult, Unreadable> {
        link_code::read(code, VERSION, SharedResult::decode)
    }

    /// Whether a code can be read, and its shots fit the day's fleet.
    pub fn is_sound(code: &str) -> bool {
        SharedResult::from_code(code).is_ok_and(|result| result.played().is_some())
    }

    fn decode(_version: u32, mut reader: Reader) -> Option<SharedResult> {
        let date = Challenge::FIRST.plus(reader.number(DATE_BYTES)? as i32)?;
        let flags = reader
            .byte()
            .filter(|flags| flags & !(LATE | RESIGNED) == 0)?;
        Some(SharedResult {
            date,
            late: flags & LATE != 0,
            resigned: flags & RESIGNED != 0,
            person: Person::read(&mut reader)?,
            shots: link_code::squares_in(reader.rest())?,
        })
    }
}
