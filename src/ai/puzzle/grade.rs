//! What kind of puzzle is wanted.

use super::fleets::MOST_AFLOAT;
use super::play::Puzzle;
use super::solver::MOST_MISSES;
use crate::game::Dice;
use std::ops::RangeInclusive;

/// A kind of puzzle. In every kind the first shot is no certain hit, and at most a third of the
/// squares where a ship may lie are right for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub(super) misses: u32,
    pub(super) ships: usize,
    /// Whether firing only at the likeliest squares must fail, or else must do.
    is_tricky: bool,
    /// The ends of its range of [`Puzzle::difficulty`].
    easiest: u32,
    hardest: u32,
}

impl Grade {
    /// From plain to hard. Each is more difficult than all before it.
    pub const LADDER: &[Grade] = &[
        Grade::plain(1, 1, 1..=5),
        Grade::plain(1, 1, 6..=15),
        Grade::plain(2, 1, 16..=30),
        Grade::plain(1, 2, 31..=60),
        Grade::plain(2, 2, 61..=120),
        Grade::plain(3, 1, 121..=250),
        Grade::tricky(2, 2, 251..=1_000),
        Grade::tricky(3, 1, 1_001..=3_000),
        Grade::tricky(2, 1, 3_001..=10_000),
        Grade::tricky(3, 2, 10_001..=u32::MAX),
    ];

    const fn plain(misses: u32, ships: usize, difficulty: RangeInclusive<u32>) -> Grade {
        Grade {
            misses,
            ships,
            is_tricky: false,
            easiest: *difficulty.start(),
            hardest: *difficulty.end(),
        }
    }

    const fn tricky(misses: u32, ships: usize, difficulty: RangeInclusive<u32>) -> Grade {
        Grade {
            is_tricky: true,
            ..Grade::plain(misses, ships, difficulty)
        }
    }

    /// Of any difficulty, and tricky if it has more than one miss. Nothing if no puzzle has so many.
    pub(crate) fn with_misses(misses: u32, dice: &mut Dice) -> Option<Grade> {
        let kind = match misses {
            1 => Grade::plain,
            2..=MOST_MISSES => Grade::tricky,
            _ => return None,
        };
        let ships = dice.pick(1..=MOST_AFLOAT)?;
        Some(kind(misses, ships, 1..=u32::MAX))
    }

    /// The cheaper questions come first.
    pub(super) fn admits(self, puzzle: &Puzzle) -> bool {
        puzzle.misses_allowed() == self.misses
            && !puzzle.has_certain_hit()
            && puzzle.is_tricky() == self.is_tricky
            && puzzle.right_shots().len() * 3 <= puzzle.possible().len()
            && (self.easiest..=self.hardest).contains(&puzzle.difficulty())
    }
}
