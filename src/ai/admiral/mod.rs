//! The strongest level. It works out the chance of every placement, with what it has learned of the
//! player, and then fires with the rest of the hunt in mind.

mod aim;
mod belief;
mod merits;
mod plan;
mod survey;

use super::arrays::BySquare;
use super::learning;
use crate::game::{Dice, Fleet, Position, Square};
use belief::Belief;
use survey::Survey;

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
        let chances = belief.chances(position);
        aim::shot(position, &chances, belief.contact(), dice)
    }

    /// The chance of a ship afloat on each square. Some fleet must fit `position`.
    pub fn map(&mut self, position: &Position) -> [f32; Square::COUNT] {
        let chances = self.belief().chances(position);
        let BySquare(mut map) = Survey::take(position, &chances).any;
        // Rounding leaves a sure square a little off 1.
        for hit in position.hits().iter() {
            map[hit.index()] = 1.0;
        }
        map.map(|chance| chance.min(1.0))
    }

    fn belief(&mut self) -> &mut Belief {
        self.belief
            .get_or_insert_with(|| Box::new(Belief::new(&self.lessons)))
    }
}
