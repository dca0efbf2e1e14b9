//! The one try at a daily challenge, as it is stored. The date gives the fleet.

use super::entry::Entry;
use super::played::shots_of;
use super::saved_game::{PLAYER, SavedGame};
use battaglia_navale::game::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedAttempt {
    UnderWay { shots: Vec<Square>, late: bool },
    Finished(Entry),
}

impl SavedAttempt {
    /// Release 1 stored a battle against the Captain, of which the player's shots are what counts.
    pub fn from_battle(battle: &SavedGame) -> Option<SavedAttempt> {
        Some(match battle.entry(None) {
            Some(entry) => SavedAttempt::Finished(entry),
            None => SavedAttempt::UnderWay {
                shots: shots_of(&battle.played()?.game, PLAYER),
                late: battle.late,
            },
        })
    }

    /// Whether this has gone on from where `earlier` stands.
    pub fn continues(&self, earlier: &SavedAttempt) -> bool {
        match (self, earlier) {
            (_, SavedAttempt::Finished(_)) => false,
            (SavedAttempt::Finished(_), _) => true,
            (
                SavedAttempt::UnderWay { shots, .. },
                SavedAttempt::UnderWay { shots: before, .. },
            ) => shots.len() > before.len() && shots.starts_with(before),
        }
    }
}
