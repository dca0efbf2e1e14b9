//! A game against the computer, as it is stored. Answers, turn and winner are derived from it.

use super::entry::Entry;
use super::lesson::Lesson;
use super::mode::Mode;
use super::played::Played;
use super::replay::Replay;
use crate::app::clock::Timestamp;
use crate::codes::fleet::{FleetCode, codes_of, layouts_of};
use crate::codes::rules;
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{BySide, Fleet, Layout, Rules, Side, Square};
use serde::{Deserialize, Serialize};

pub const PLAYER: Side = Side::Home;
pub const COMPUTER: Side = Side::Away;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub mode: Mode,
    #[serde(
        with = "rules",
        default = "rules::classic",
        skip_serializing_if = "rules::is_classic"
    )]
    pub rules: Rules,
    /// Fixes every shot of the computer, so that a reload changes none.
    pub seed: u64,
    /// Each side's own, by [`Side::index`].
    pub fleets: [FleetCode; 2],
    /// Both sides' shots, in order.
    pub squares: Vec<Square>,
    /// What the Admiral knew of the player when the game began.
    pub lessons: Vec<Fleet>,
    /// Whether the player placed a ship by hand.
    pub arranged: bool,
    pub assisted: bool,
    /// This and the next are set only in a daily challenge of release 1.
    pub late: bool,
    #[serde(rename = "gave_up")]
    pub resigned: bool,
    pub ended: Option<Timestamp>,
}

impl SavedGame {
    pub fn new(mode: Mode, seed: u64, layouts: &BySide<Layout>) -> SavedGame {
        SavedGame {
            mode,
            rules: layouts.home.rules(),
            seed,
            fleets: codes_of(layouts),
            squares: Vec::new(),
            lessons: Vec::new(),
            arranged: false,
            assisted: false,
            late: false,
            resigned: false,
            ended: None,
        }
    }

    pub fn level(&self) -> Level {
        self.mode.level().unwrap_or_default()
    }

    pub fn format_version(&self) -> u32 {
        rules::save_version(self.rules)
    }

    /// Nothing unless this is a legal game against the computer.
    pub fn played(&self) -> Option<Played> {
        let played = Played::new(layouts_of(&self.fleets, self.rules)?, PLAYER, &self.squares)?;
        (self.mode.level().is_some() && self.mode.allows(&played.game)).then_some(played)
    }

    /// Whether this is the same game as `earlier`, and has gone further.
    pub fn continues(&self, earlier: &SavedGame) -> bool {
        let is_same_game = self.seed == earlier.seed && self.fleets == earlier.fleets;
        let has_gone_further = self.squares.len() > earlier.squares.len()
            && self.squares.starts_with(&earlier.squares);
        is_same_game && has_gone_further && !earlier.resigned
    }

    /// Only a fleet that was placed by hand says anything of the player, and habits are learned
    /// from fleets of five ships alone.
    pub fn lesson(&self) -> Option<Lesson> {
        let layout = self.fleets[PLAYER.index()].layout(self.rules)?;
        let fleet = layout.five_ships().filter(|_| self.arranged)?;
        Some(Lesson {
            seed: self.seed,
            fleet,
        })
    }

    /// Nothing until the game is over. `habit` is the one that the Admiral played on.
    pub fn replay(&self, habit: Option<Habit>) -> Option<Replay> {
        let played = self.played()?;
        let is_over = self.resigned || self.mode.is_over(&played.game);
        is_over.then(|| Replay {
            stopped_by: self.resigned.then_some(PLAYER),
            assisted: self.assisted,
            habit,
            ..Replay::new(self.mode, played)
        })
    }

    pub fn entry(&self, habit: Option<Habit>) -> Option<Entry> {
        let entry = Entry::new(&self.replay(habit)?, self.ended?, &self.lessons);
        Some(Entry {
            late: self.late,
            ..entry
        })
    }
}
