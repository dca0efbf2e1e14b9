//! Where the Admiral thinks the ships are. It weighs several explanations of the player by Bayes' rule, so the shots
//! of the game in hand overrule a habit that has been dropped.

use crate::ai::count::{Census, Counter};
use crate::ai::learning::{self, Layouts, Style};
use crate::ai::placements::Table;
use crate::game::{Fleet, Position};

/// The chance that a player with a style lays this fleet without it.
const DOUBT: f64 = 0.08;

#[derive(Debug)]
pub(super) struct Belief {
    counter: Counter,
    /// Each style, with the chance of a fleet that weighs 1 in it.
    styles: Vec<(Style, f64)>,
    layouts: Layouts,
    /// The chance of each placement in a new fleet, before any shot.
    at_first: Table<f32>,
}

impl Belief {
    pub fn new(lessons: &[Fleet]) -> Belief {
        let mut counter = Counter::default();
        let (learned, layouts) = learning::study(lessons, &mut counter);
        let mut styles = vec![(learned, 1.0)];
        if !styles[0].0.is_plain() {
            styles[0].1 -= DOUBT;
            styles.push((Style::default(), DOUBT));
        }
        for (style, chance) in &mut styles {
            *chance /= style.census(&Position::default(), &mut counter).total;
        }
        let at_first = new_fleets(&styles, &Position::default(), &mut counter).chances();
        Belief {
            counter,
            styles,
            layouts,
            at_first,
        }
    }

    /// How much likelier than by chance two of the player's ships are to share a side.
    pub fn contact(&self) -> f32 {
        self.styles[0].0.contact()
    }

    /// The chance of each placement of each ship afloat. Some fleet must fit `position`.
    pub fn chances(&mut self, position: &Position) -> Table<f32> {
        let new = new_fleets(&self.styles, position, &mut self.counter);
        let mut chances = new.chances();
        self.layouts
            .mix_into(&mut chances, &self.at_first, position, new.total);
        chances
    }
}

/// The chance that a fleet of no old layout agrees with `position`, and the part of it that uses each placement.
fn new_fleets(styles: &[(Style, f64)], position: &Position, counter: &mut Counter) -> Census {
    let mut mixed = Census {
        total: 0.0,
        shares: [[0.0; 200]; 5],
    };
    for (style, chance) in styles {
        let census = style.census(position, counter);
        mixed.total += chance * census.total;
        for (mixed, share) in mixed
            .shares
            .as_flattened_mut()
            .iter_mut()
            .zip(census.shares.as_flattened())
        {
            *mixed += chance * share;
        }
    }
    mixed
}
