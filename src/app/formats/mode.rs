//! The kinds of game that are stored and linked.

use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Log, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Solo(Level),
    Daily(Date),
    Friends,
}

impl Mode {
    /// The level of the computer, if it plays.
    pub fn level(self) -> Option<Level> {
        match self {
            Mode::Solo(level) => Some(level),
            Mode::Daily(_) => Some(Level::Captain),
            Mode::Friends => None,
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
