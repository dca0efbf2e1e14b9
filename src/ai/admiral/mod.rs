//! The strongest level. It works out the chance of every placement, with what it has learned of the player, and
//! then fires with the rest of the hunt in mind.

mod aim;
mod belief;
mod plan;

use super::learning;
use super::placements::{Placements, indices};
use crate::game::{Dice, Fleet, Position, Square};
use belief::Belief;

#[derive(Debug)]
pub(super) struct Admiral {
    lessons: Vec<Fleet>,
    /// Worked out from the lessons when first needed.
    belief: Option<Box<Belief>>,
}

impl Admiral {
    pub fn new(lessons: &[Fleet]) -> Admiral {
        Admiral {
            lessons: learning::kept(lessons).to_vec(),
            belief: None,
        }
    }

    /// Some fleet must fit `position`.
    pub fn shot(&mut self, position: &Position, dice: &mut Dice) -> Option<Square> {
        let belief = self.belief();
        aim::shot(position, belief.chances(position), belief.contact(), dice)
    }

    /// Some fleet must fit `position`.
    pub fn map(&mut self, position: &Position) -> [f32; 100] {
        let (chances, mut map) = (self.belief().chances(position), [0.0; 100]);
        for ship in position.afloat() {
            Placements::within(ship, position.open()).each(|code| {
                indices(ship, code).for_each(|square| map[square] += chances[ship.index()][code])
            });
        }
        position
            .hits()
            .iter()
            .for_each(|hit| map[hit.index()] = 1.0);
        map.map(|chance| chance.min(1.0))
    }

    fn belief(&mut self) -> &mut Belief {
        self.belief
            .get_or_insert_with(|| Box::new(Belief::new(&self.lessons)))
    }
}
