//! The kinds of game that are stored and linked.

use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Log, Side};
use serde::{Deserialize, Serialize};

/// The highest of [`Mode::format_version`].
pub const LATEST_VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Solo(Level),
    Daily(Date),
    Friends,
    /// Two players on one device.
    #[serde(rename = "two-here")]
    TwoHere,
}

impl Mode {
    /// The level of the computer, if it plays.
    pub fn level(self) -> Option<Level> {
        match self {
            Mode::Solo(level) => Some(level),
            Mode::Daily(_) => Some(Level::Captain),
            Mode::Friends | Mode::TwoHere => None,
        }
    }

    /// The first version of finished games, backups and replay codes that can hold this mode. Each
    /// is written in the lowest that will do, so that an earlier release reads all that it can.
    pub fn format_version(self) -> u32 {
        match self {
            Mode::Solo(_) | Mode::Daily(_) | Mode::Friends => 1,
            Mode::TwoHere => 2,
        }
    }

    /// The date of a daily challenge.
    pub fn date(self) -> Option<Date> {
        match self {
            Mode::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// In a daily challenge a player who was sunk first fires on, for a score.
    pub fn is_over(self, log: &Log) -> bool {
        match self {
            Mode::Daily(_) => log.position(Side::Home).is_finished(),
            _ => log.winner().is_some(),
        }
    }

    /// Whether `log` holds no shot after this mode's end.
    pub fn allows(self, log: &Log) -> bool {
        let last_shooter = log.shots().last().map(|shot| shot.by);
        let loser_fired_on = log.winner().is_some() && log.winner() != last_shooter;
        let may_fire_on = self.date().is_some() && last_shooter == Some(Side::Home);
        !loser_fired_on || may_fire_on
    }
}
