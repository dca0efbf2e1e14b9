//! What a player has done in the Academy.

use crate::app::drill::{ByDrill, Drill};
use battaglia_navale::game::{Date, Square};
use serde::{Deserialize, Serialize};

/// Far more than the 60 mistakes that twenty games can have.
const RETRIES_KEPT: usize = 200;
const LONGEST_GAME_ID: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    /// How many puzzles of the ladder are solved.
    pub ladder: u32,
    /// The date of the last puzzle of the day that was solved.
    pub daily: Option<Date>,
    /// The most right answers in one go.
    pub drills: ByDrill<u8>,
    /// The latest answer to each of the player's mistakes, the oldest first.
    pub retries: Vec<Retry>,
    /// The highest that was earned.
    pub rank: Rank,
    /// The highest whose ceremony was seen.
    pub celebrated: Rank,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    #[default]
    Recruit,
    Deckhand,
    Boatswain,
    Ensign,
    Lieutenant,
    Commander,
    Commodore,
}

/// One shot of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub game: String,
    /// Its index among the player's shots.
    pub shot: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retry {
    pub mistake: Mistake,
    /// In milliseconds of UTC.
    pub at: u64,
    pub right: bool,
}

/// A puzzle that is begun and not solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPuzzle {
    pub code: String,
    pub shots: Vec<Square>,
    pub hinted: bool,
    /// Whether a wrong shot was fired, even if it was taken back.
    pub slipped: bool,
}

impl Training {
    pub fn retry_of(&self, mistake: &Mistake) -> Option<&Retry> {
        self.retries.iter().find(|retry| retry.mistake == *mistake)
    }

    /// When too many are kept, those that were put right go first.
    pub fn note_retry(&mut self, retry: Retry) {
        self.retries.retain(|old| old.mistake != retry.mistake);
        let place = self.retries.partition_point(|old| old.at <= retry.at);
        self.retries.insert(place, retry);
        if self.retries.len() > RETRIES_KEPT {
            let oldest_right = self.retries.iter().position(|old| old.right);
            self.retries.remove(oldest_right.unwrap_or(0));
        }
    }

    /// Takes in another device's: the further of the two in each thing, and the later answer to a
    /// mistake.
    pub fn merge(&mut self, other: &Training) {
        self.ladder = self.ladder.max(other.ladder);
        self.daily = self.daily.max(other.daily);
        self.rank = self.rank.max(other.rank);
        self.celebrated = self.celebrated.max(other.celebrated);
        for drill in Drill::ALL {
            self.drills[drill] = self.drills[drill].max(other.drills[drill]);
        }
        for retry in other.retries.iter().take(RETRIES_KEPT) {
            let own = self.retry_of(&retry.mistake);
            let is_later = own.is_none_or(|own| own.at < retry.at);
            if is_later && retry.mistake.game.len() <= LONGEST_GAME_ID {
                self.note_retry(retry.clone());
            }
        }
    }
}
