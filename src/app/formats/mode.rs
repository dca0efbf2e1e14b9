//! The kinds of game that are stored and linked.

use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Game, Rules, Side};
use serde::{Deserialize, Serialize};

/// Of finished games, backups and replay codes.
pub const LATEST_VERSION: u32 = 4;
/// The first that can hold a challenge in which nobody fired back, and the league.
pub const ONE_SIDED_VERSION: u32 = 4;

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

    /// The first version of finished games, backups and replay codes that can hold this mode under
    /// these rules. Each is written in the lowest that will do, so that an earlier release reads
    /// all that it can.
    pub fn format_version(self, rules: Rules) -> u32 {
        match self {
            _ if rules != Rules::CLASSIC => 3,
            Mode::TwoHere => 2,
            Mode::Solo(_) | Mode::Daily(_) | Mode::Friends => 1,
        }
    }

    /// The daily challenge is always classic.
    pub fn admits(self, rules: Rules) -> bool {
        self.date().is_none() || rules == Rules::CLASSIC
    }

    /// The date of a daily challenge.
    pub fn date(self) -> Option<Date> {
        match self {
            Mode::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// In a daily challenge of release 1, a player who was sunk first fired on for a score.
    pub fn is_over(self, game: &Game) -> bool {
        match self {
            Mode::Daily(_) => game.chart(Side::Home).is_finished(),
            _ => game.winner().is_some(),
        }
    }

    /// Whether `game` is of a kind that this mode has, with no shot after its end.
    pub fn allows(self, game: &Game) -> bool {
        let last_shooter = game.volleys().last().map(|volley| volley.by);
        let loser_fired_on = game.winner().is_some() && game.winner() != last_shooter;
        let may_fire_on = self.date().is_some() && last_shooter == Some(Side::Home);
        let has_its_sides = self.date().is_some() || !game.is_one_sided();
        self.admits(game.rules()) && has_its_sides && (!loser_fired_on || may_fire_on)
    }
}
