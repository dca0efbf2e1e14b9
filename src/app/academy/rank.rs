//! The thresholds of the ranks. docs/academy.md has the shooters that they were measured on.

use crate::app::formats::training::Rank;

// In percent, like the thresholds below.
pub const SAILORS_SKILL: u32 = 63;
pub const CAPTAINS_SKILL: u32 = 99;

impl Rank {
    pub const ALL: [Rank; 7] = [
        Rank::Recruit,
        Rank::Deckhand,
        Rank::Boatswain,
        Rank::Ensign,
        Rank::Lieutenant,
        Rank::Commander,
        Rank::Commodore,
    ];

    /// The mean skill that earns it, which is halfway between two measured shooters.
    pub fn threshold(self) -> u32 {
        match self {
            Rank::Recruit => 0,
            Rank::Deckhand => 33,
            Rank::Boatswain => 53,
            Rank::Ensign => 68,
            Rank::Lieutenant => 78,
            Rank::Commander => 86,
            Rank::Commodore => 95,
        }
    }

    pub fn earned_by(skill: u32) -> Rank {
        let earned = Rank::ALL
            .into_iter()
            .rfind(|rank| rank.threshold() <= skill);
        earned.unwrap_or_default()
    }

    pub fn next(self) -> Option<Rank> {
        Rank::ALL.get(self as usize + 1).copied()
    }
}
