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
            Level::Captain | Level::Admiral => captain::shot(position, dice),
        }
    }

    /// The Admiral's own chance of a ship afloat on each square, by [`Square::index`], given all it has learned.
    /// There is none at the other levels, or if the position is impossible.
    pub fn map(&mut self, position: &Position) -> Option<[f32; 100]> {
        let chances = (self.level == Level::Admiral).then(|| super::review::Chances::of(position))??;
        let mut map = [0.0; 100];
        Square::all().for_each(|square| map[square.index()] = chances.at(square));
        Some(map)
    }

    /// Where this level hides its ships.
    pub fn place(&self, dice: &mut Dice) -> Fleet {
        Fleet::random(dice)
    }
}
