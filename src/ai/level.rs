use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// How well the AI plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Hunts at random and finishes what it hits.
    Sailor,
    /// Fires by a probability map.
    #[default]
    Captain,
    /// Counts fleets, looks ahead, learns habits and hides well.
    Admiral,
}

/// A name that is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are sailor, captain and admiral")]
pub struct LevelError;

impl Level {
    /// The levels, weakest first.
    pub const ALL: &[Level] = &[Level::Sailor, Level::Captain, Level::Admiral];
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Level, LevelError> {
        match name.to_ascii_lowercase().as_str() {
            "sailor" => Ok(Level::Sailor),
            "captain" => Ok(Level::Captain),
            "admiral" => Ok(Level::Admiral),
            _ => Err(LevelError),
        }
    }
}
