//! One finished game in the record.

use super::replay::{Mode, Replay};
use crate::app::clock::local_date;
use base64ct::{Base64, Encoding};
use battaglia_navale::game::{Date, Fleet, Side};
use serde::{Deserialize, Serialize};

/// The ids of daily challenges begin so, and can be read without the rest.
pub const DAILY_IDS: &str = "daily-";

/// The figures stand beside the replay, so that years of games add up without playing each again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// When the game ended, in milliseconds of UTC, and the zone's offset then in minutes.
    pub at: u64,
    pub offset: i16,
    pub mode: Mode,
    pub won: bool,
    pub shots: u8,
    pub hits: u8,
    pub assisted: bool,
    pub late: bool,
    /// Empty for a match won against a cheat, whose fleet is not known.
    pub replay: String,
    /// The fleets that the Admiral had learned from, if it played on a habit.
    pub lessons: String,
}

impl Entry {
    pub fn new(replay: &Replay, (at, offset): (u64, i16), lessons: &[Fleet]) -> Entry {
        let (tally, code) = (replay.log.tally(Side::Home), replay.code());
        // Drawn from the game itself, so that two tabs that finish it make one entry.
        let mark = format!("{:08x}{}", super::save::checksum(code.as_bytes()), &code[code.len() - 7..]);
        let lessons: Vec<u8> =
            lessons.iter().filter(|_| replay.habit.is_some()).flat_map(|&f| <[u8; 5]>::from(f)).collect();
        Entry {
            id: replay.mode.date().map_or(format!("game-{mark}"), |date| format!("{DAILY_IDS}{date}-{mark}")),
            at,
            offset,
            mode: replay.mode,
            won: replay.winner() == Some(Side::Home),
            shots: tally.shots as u8,
            hits: tally.hits as u8,
            assisted: replay.assisted,
            late: false,
            replay: code,
            lessons: Base64::encode_string(&lessons),
        }
    }

    /// The shots it took to sink the whole enemy fleet, if it was sunk.
    pub fn score(&self) -> Option<u8> {
        (u32::from(self.hits) == Fleet::SQUARES).then_some(self.shots)
    }

    pub fn date(&self) -> Date {
        self.mode.date().unwrap_or_else(|| local_date(self.at, self.offset))
    }

    pub fn lessons(&self) -> Vec<Fleet> {
        let bytes = Base64::decode_vec(&self.lessons).unwrap_or_default();
        bytes.as_chunks::<5>().0.iter().filter_map(|&codes| codes.try_into().ok()).collect()
    }

    pub fn is_sound(&self) -> bool {
        (1..=64).contains(&self.id.len())
            && self.id.starts_with(DAILY_IDS) == self.mode.date().is_some()
            && self.shots <= 100
            && self.hits <= self.shots
            && u32::from(self.hits) <= Fleet::SQUARES
            && self.offset.unsigned_abs() <= 24 * 60
            && self.replay.len() + self.lessons.len() <= 1024
    }
}
