use super::admiral::{self, Admiral};
use super::{Level, captain, sailor};
use crate::game::{Dice, Fleet, Position, Square};

/// The AI at one level.
#[derive(Debug)]
pub struct Opponent(Mind);

#[derive(Debug)]
enum Mind {
    Sailor,
    Captain,
    Admiral(Admiral),
}

impl Opponent {
    /// An opponent that has seen `lessons`, the enemy's fleets in finished games, oldest first. Only the Admiral
    /// learns, from the newest [`LESSONS_KEPT`](super::LESSONS_KEPT), and not before its first shot or map.
    pub fn new(level: Level, lessons: &[Fleet]) -> Opponent {
        Opponent(match level {
            Level::Sailor => Mind::Sailor,
            Level::Captain => Mind::Captain,
            Level::Admiral => Mind::Admiral(Admiral::new(lessons)),
        })
    }

    /// The next shot, which depends only on the level, the lessons, the position and the dice. There is none if
    /// the position is finished or impossible.
    pub fn shot(&mut self, position: &Position, dice: &mut Dice) -> Option<Square> {
        if position.is_finished() || !position.is_possible() {
            return None;
        }
        match &mut self.0 {
            Mind::Sailor => sailor::shot(position, dice),
            Mind::Captain => captain::shot(position, dice),
            Mind::Admiral(admiral) => admiral.shot(position, dice),
        }
    }

    /// The Admiral's own chance of a ship afloat on each square, by [`Square::index`], given all it has learned:
    /// 1 on hits, and 0 on misses and sunk ships. There is none at the other levels, or if the position is impossible.
    pub fn map(&mut self, position: &Position) -> Option<[f32; 100]> {
        match &mut self.0 {
            Mind::Admiral(admiral) if position.is_possible() => Some(admiral.map(position)),
            _ => None,
        }
    }

    /// Where this level hides its ships.
    pub fn place(&self, dice: &mut Dice) -> Fleet {
        match self.0 {
            Mind::Sailor | Mind::Captain => Fleet::random(dice),
            Mind::Admiral(_) => admiral::fleet(dice),
        }
    }
}
