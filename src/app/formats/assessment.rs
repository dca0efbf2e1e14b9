//! The skill and the luck of a finished game. They follow from its replay, but take the worker a
//! moment, so they are kept with it.

use crate::app::drill::{ByDrill, Drill};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

/// Skill is kept in thousandths.
pub const FULL_SKILL: u16 = 1000;
/// In tenths of a hit. No grid has more squares.
const MOST_LUCK: u16 = 1000;
const MOST_MISTAKES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Rounded down, so that it gives the same percentage as the review does.
    pub skill: u16,
    /// In tenths of a hit.
    pub luck: i16,
    /// The skill that was given up, by the drill that teaches each shot.
    pub lost: ByDrill<u16>,
    /// The review's moments, as indices among the player's shots.
    pub mistakes: Vec<u8>,
}

impl Assessment {
    /// For a game in which the player fired so many shots.
    pub fn is_sound(&self, shots: u8) -> bool {
        let is_share = |&drill: &Drill| self.lost[drill] <= FULL_SKILL;
        self.skill <= FULL_SKILL
            && self.luck.unsigned_abs() <= MOST_LUCK
            && Drill::ALL.iter().all(is_share)
            && self.mistakes.len() <= MOST_MISTAKES
            && self.mistakes.iter().all(|&shot| shot < shots)
    }

    pub fn percent(&self) -> u32 {
        mean_percent(&[self.skill])
    }
}

/// A damaged assessment must not cost the player its game.
pub fn if_readable<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Assessment>, D::Error> {
    let text = <&RawValue>::deserialize(json)?;
    Ok(serde_json::from_str(text.get()).ok())
}

/// Of skills in thousandths, to the nearest whole percent.
pub fn mean_percent(skills: &[u16]) -> u32 {
    let sum: u32 = skills.iter().copied().map(u32::from).sum();
    let divisor = skills.len().max(1) as u32 * u32::from(FULL_SKILL) / 100;
    (sum + divisor / 2) / divisor
}
