//! Where the Admiral thinks the ships are. It weighs several explanations of the player by Bayes'
//! rule, so the shots of the game in hand overrule a habit that has been dropped.

use crate::ai::arrays::ByPlacement;
use crate::ai::count::{Census, Counter};
use crate::ai::learning::{Layouts, Study, Style};
use crate::game::{Fleet, Position};

/// The chance that a player with a style lays this fleet without it.
const DOUBT: f64 = 0.08;

#[derive(Debug)]
pub(super) struct Belief {
    counter: Counter,
    /// The ways in which a new fleet may have been laid.
    explanations: Vec<Explanation>,
    layouts: Layouts,
    /// The chance of each placement in a new fleet, before any shot.
    at_first: ByPlacement<f32>,
    contact: f32,
}

/// That the fleet is a new one, and was laid in this style.
#[derive(Debug)]
struct Explanation {
    style: Style,
    /// Multiplied by a fleet's weight in the style, this is the chance of both the explanation and
    /// the fleet.
    chance_per_weight: f64,
}

impl Explanation {
    fn new(style: Style, chance: f64, counter: &mut Counter) -> Explanation {
        let all_fleets = style.census(&Position::default(), counter).total;
        Explanation {
            style,
            chance_per_weight: chance / all_fleets,
        }
    }
}

impl Belief {
    pub fn new(lessons: &[Fleet]) -> Belief {
        let mut counter = Counter::default();
        let Study { style, layouts } = Study::of(lessons, &mut counter);
        let contact = style.contact();
        let explanations = if style.is_plain() {
            vec![Explanation::new(style, 1.0, &mut counter)]
        } else {
            vec![
                Explanation::new(style, 1.0 - DOUBT, &mut counter),
                Explanation::new(Style::default(), DOUBT, &mut counter),
            ]
        };
        let at_first = new_fleets(&explanations, &Position::default(), &mut counter).chances();
        Belief {
            counter,
            explanations,
            layouts,
            at_first,
            contact,
        }
    }

    /// How much likelier than by chance two of the player's ships are to share a side.
    pub fn contact(&self) -> f32 {
        self.contact
    }

    /// The chance of each placement of each ship afloat. Some fleet must fit `position`.
    pub fn chances(&mut self, position: &Position) -> ByPlacement<f32> {
        let if_new = new_fleets(&self.explanations, position, &mut self.counter);
        self.layouts.chances(position, &if_new, &self.at_first)
    }
}

/// The chance that a fleet of no old layout agrees with `position`, and the part of it that uses
/// each placement.
fn new_fleets(explanations: &[Explanation], position: &Position, counter: &mut Counter) -> Census {
    let mut mixed = Census::empty();
    for explanation in explanations {
        let census = explanation.style.census(position, counter);
        mixed.add(&census, explanation.chance_per_weight);
    }
    mixed
}
