//! One finished game in the record.

use super::assessment::{self, Assessment};
use super::mode::{Mode, ONE_SIDED_VERSION};
use super::names::Names;
use super::replay::Replay;
use super::{checksum, link_code};
use crate::app::clock::Timestamp;
use crate::codes::rules;
use base64ct::{Base64, Encoding};
use battaglia_navale::game::{Date, Fleet, Rules, Side};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The ids of daily challenges begin so, and can be read without the rest.
pub const DAILY_IDS: &str = "daily-";

/// A time in seconds, read as milliseconds, falls between 1970 and 1973.
const SECONDS: Range<u64> = 1_000_000_000..100_000_000_000;
/// The year 5138. A time in microseconds is later still.
const LATEST_MS: u64 = 100_000_000_000_000;

const LONGEST_ID: usize = 64;
/// For the replay code and the lessons together. The longest that a game can have take half of it.
const LONGEST_CODES: usize = 1024;
const MINUTES_A_DAY: u16 = 24 * 60;
/// How much of the end of a replay code goes into an id. It holds that code's own checksum.
const CODE_IN_ID: usize = 7;

/// Why a game from a file cannot be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No game has such figures.
    Figures,
    Time,
    Replay,
    /// The figures are not those of the replay.
    Disagreement,
}

/// The figures stand beside the replay, so that years of games add up without playing each again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// When the game ended, in milliseconds of UTC, and the zone's offset then in minutes.
    pub at: u64,
    pub offset: i16,
    pub mode: Mode,
    #[serde(
        with = "rules",
        default = "rules::classic",
        skip_serializing_if = "rules::is_classic"
    )]
    pub rules: Rules,
    pub won: bool,
    pub shots: u8,
    pub hits: u8,
    pub assisted: bool,
    pub late: bool,
    /// Empty for a match won against a cheat, whose fleet is not known.
    pub replay: String,
    /// The fleets that the Admiral had learned from, if it played on a habit.
    pub lessons: String,
    /// Those of two players on one device, of whom the first is "the player" above. A game by
    /// link has the second alone.
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
    /// It comes a moment after the game, or much later for an old one. A release that drops it
    /// loses nothing, as it is worked out again.
    #[serde(
        default,
        deserialize_with = "assessment::if_readable",
        skip_serializing_if = "Option::is_none"
    )]
    pub assessed: Option<Assessment>,
}

impl Entry {
    pub fn new(replay: &Replay, ended: Timestamp, lessons: &[Fleet]) -> Entry {
        let tally = replay.game.tally(Side::Home);
        let code = replay.code();
        let lessons_used = if replay.habit.is_some() { lessons } else { &[] };
        let lesson_bytes: Vec<u8> = lessons_used
            .iter()
            .copied()
            .flat_map(<[u8; 5]>::from)
            .collect();
        Entry {
            id: id_of(replay.mode, &code),
            at: ended.utc_ms,
            offset: ended.offset,
            mode: replay.mode,
            rules: replay.game.rules(),
            won: replay.winner() == Some(Side::Home),
            shots: tally.shots as u8,
            hits: tally.hits as u8,
            assisted: replay.assisted,
            late: false,
            replay: code,
            lessons: Base64::encode_string(&lesson_bytes),
            names: Names::default(),
            assessed: None,
        }
    }

    /// The shots it took to sink the whole enemy fleet, if it was sunk.
    pub fn score(&self) -> Option<u8> {
        (u32::from(self.hits) == self.rules.fleet_squares()).then_some(self.shots)
    }

    /// One that no game can have counts as missing.
    pub fn assessment(&self) -> Option<&Assessment> {
        let assessed = self.assessed.as_ref();
        assessed.filter(|assessment| assessment.is_sound(self.shots))
    }

    /// A challenge is won by sinking its fleet, whatever became of release 1's battle beside it.
    pub fn is_success(&self) -> bool {
        match self.mode {
            Mode::Daily(_) => self.score().is_some(),
            _ => self.won,
        }
    }

    pub fn format_version(&self) -> u32 {
        match link_code::version_of(&self.replay) {
            Some(ONE_SIDED_VERSION) => ONE_SIDED_VERSION,
            _ => self.mode.format_version(self.rules),
        }
    }

    pub fn ended(&self) -> Timestamp {
        Timestamp {
            utc_ms: self.at,
            offset: self.offset,
        }
    }

    pub fn date(&self) -> Date {
        self.mode.date().unwrap_or_else(|| self.ended().date())
    }

    pub fn lessons(&self) -> Vec<Fleet> {
        let bytes = Base64::decode_vec(&self.lessons).unwrap_or_default();
        let (fleets, _) = bytes.as_chunks::<5>();
        fleets
            .iter()
            .filter_map(|&codes| codes.try_into().ok())
            .collect()
    }

    /// Plays the game again, which is too slow for every reading of the archive. Done once, on
    /// import.
    pub fn check(&self) -> Result<(), Flaw> {
        if !self.is_sound() {
            return Err(Flaw::Figures);
        }
        if self.at == 0 || SECONDS.contains(&self.at) || self.at > LATEST_MS {
            return Err(Flaw::Time);
        }
        if self.mode == Mode::Friends && self.replay.is_empty() {
            return Ok(());
        }
        let replay = Replay::from_code(&self.replay).map_err(|_| Flaw::Replay)?;
        let tally = replay.game.tally(Side::Home);
        let agrees = self.mode == replay.mode
            && self.rules == replay.game.rules()
            && self.won == (replay.winner() == Some(Side::Home))
            && u32::from(self.shots) == tally.shots
            && u32::from(self.hits) == tally.hits
            && self.assisted == replay.assisted;
        if agrees {
            Ok(())
        } else {
            Err(Flaw::Disagreement)
        }
    }

    /// The entry, unless a quick look shows it to be damaged.
    pub fn if_sound(self) -> Option<Entry> {
        self.is_sound().then_some(self)
    }

    fn is_sound(&self) -> bool {
        (1..=LONGEST_ID).contains(&self.id.len())
            && self.id.starts_with(DAILY_IDS) == self.mode.date().is_some()
            && self.mode.admits(self.rules)
            && u32::from(self.shots) <= self.rules.grid().len()
            && self.hits <= self.shots
            && u32::from(self.hits) <= self.rules.fleet_squares()
            && self.offset.unsigned_abs() <= MINUTES_A_DAY
            && self.replay.len() + self.lessons.len() <= LONGEST_CODES
            && self.names.are_sound()
    }
}

/// Drawn from the game itself, so that two tabs that finish it make one entry.
fn id_of(mode: Mode, code: &str) -> String {
    let checksum = checksum::of(code.as_bytes());
    let ending = &code[code.len() - CODE_IN_ID..];
    match mode.date() {
        Some(date) => format!("{DAILY_IDS}{date}-{checksum:08x}{ending}"),
        None => format!("game-{checksum:08x}{ending}"),
    }
}
