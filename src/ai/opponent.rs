use super::Level;
use super::admiral::Admiral;
use super::quick::{has_a_shot, hide, quick_shot};
use crate::game::{Dice, Fleet, Position, Square};

/// The AI at one level.
#[derive(Debug)]
pub struct Opponent {
    level: Level,
    /// What the Admiral has learned. The other levels keep nothing.
    admiral: Option<Admiral>,
}

impl Opponent {
    /// An opponent that has seen `lessons`, the enemy's fleets in finished games, oldest first.
    /// Only the Admiral learns, from the newest [`LESSONS_KEPT`](super::LESSONS_KEPT), and not
    /// before its first shot or map.
    pub fn new(level: Level, lessons: &[Fleet]) -> Opponent {
        let admiral = match level {
            Level::Sailor | Level::Captain => None,
            Level::Admiral => Some(Admiral::new(lessons)),
        };
        Opponent { level, admiral }
    }

    /// The next shot, which depends only on the level, the lessons, the position and the dice.
    /// There is none if the position is finished or impossible.
    pub fn shot(&mut self, position: &Position, dice: &mut Dice) -> Option<Square> {
        match &mut self.admiral {
            None => quick_shot(self.level, position, dice),
            Some(admiral) if has_a_shot(position) => admiral.shot(position, dice),
            Some(_) => None,
        }
    }

    /// The Admiral's own chance of a ship afloat on each square, by [`Square::index`], given all it
    /// has learned: 1 on hits, and 0 on misses and sunk ships. There is none at the other levels,
    /// or if the position is impossible.
    pub fn map(&mut self, position: &Position) -> Option<[f32; 100]> {
        match &mut self.admiral {
            Some(admiral) if position.is_possible() => Some(admiral.map(position)),
            _ => None,
        }
    }

    /// Where this level hides its ships.
    pub fn place(&self, dice: &mut Dice) -> Fleet {
        hide(self.level, dice)
    }
}
