use super::{Level, captain, sailor};
use crate::game::{Dice, Fleet, Position, Square};

/// The AI at one level.
#[derive(Debug)]
pub struct Opponent {
    level: Level,
}

impl Opponent {
    /// An opponent that has seen `lessons`, the enemy's fleets in finished games, oldest first.
    pub fn new(level: Level, _lessons: &[Fleet]) -> Opponent {
        Opponent { level }
    }

    /// The next shot, which depends only on the level, the lessons, the position and the dice. There is none if
    /// the position is finished or impossible.
    pub fn shot(&mut self, position: &Position, dice: &mut Dice) -> Option<Square> {
        if position.is_finished() || !position.is_possible() {
            return None;
        }
        match self.level {
            Level::Sailor => sailor::shot(position, dice),
            Level::Captain => captain::shot(position, dice),
        }
    }

    /// Where this level hides its ships.
    pub fn place(&self, dice: &mut Dice) -> Fleet {
        Fleet::random(dice)
    }
}
