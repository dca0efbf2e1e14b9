//! The strongest level. It works out the chance of every placement, with what it has learned of the
//! player, and then fires with the rest of the hunt in mind.

mod aim;
mod appraisal;
mod belief;
#[cfg(feature = "fitting")]
pub mod fitting;
mod merits;
mod phase;
mod plan;
mod survey;
mod weights;

use super::arrays::{ByLine, BySquare};
use super::learning::{self, Habit};
use super::odds::{Effort, Odds};
use crate::game::{Chart, Dice, Fleet, Position, Roster, Rules, Spacing, Square, Squares};
use aim::Leaning;
use belief::Belief;
use survey::{Outlook, Survey};

#[derive(Debug)]
pub(super) struct Admiral {
    lessons: Vec<Fleet>,
    /// Worked out from the lessons when first needed.
    belief: Option<Box<Belief>>,
    /// Likewise: whether they show any habit but that of keeping ships apart.
    has_other_habits: Option<bool>,
}

impl Admiral {
    pub fn new(lessons: &[Fleet]) -> Admiral {
        Admiral {
            lessons: learning::kept(lessons).to_vec(),
            belief: None,
            has_other_habits: None,
        }
    }

    /// There is none if no layout fits the chart.
    pub fn volley(&mut self, chart: &Chart, size: usize, dice: &mut Dice) -> Option<Vec<Square>> {
        let rules = chart.rules();
        if !self.uses_lessons(rules) {
            let outlook = Outlook::of(chart, Odds::of(chart, Effort::SHOT, dice)?.by_line());
            return aim::volley(&outlook, None, size, dice);
        }
        let outlook = self.outlook_from_lessons(chart)?;
        let apart = match rules.spacing() {
            Spacing::Touching => (1.0 - self.belief().contact()).max(0.0),
            // The weights of these rules already allow for it.
            Spacing::Apart => 0.0,
        };
        aim::volley(&outlook, Some(Leaning { apart }), size, dice)
    }

    /// The chance of a ship afloat on each square. There is none if no layout fits the chart.
    pub fn map(&mut self, chart: &Chart) -> Option<[f32; Square::COUNT]> {
        let outlook = if self.uses_lessons(chart.rules()) {
            self.outlook_from_lessons(chart)?
        } else {
            Outlook::of(chart, Odds::repeatable(chart, Effort::SHOT)?.by_line())
        };
        let BySquare(mut map) = Survey::take(&outlook, Squares::default()).any;
        // Rounding leaves a sure square a little off 1.
        for hit in chart.hits().iter() {
            map[hit.index()] = 1.0;
        }
        Some(map.map(|chance| chance.min(1.0)))
    }

    /// A belief knows only the five ships, and takes it for a mere habit that they keep apart. So
    /// where that is the rule, it is worth its roughness only if there is more to know.
    fn uses_lessons(&mut self, rules: Rules) -> bool {
        if rules.roster() != Roster::FIVE {
            return false;
        }
        let has_other_habits = || {
            let habits = learning::noticed(&self.lessons);
            habits.into_iter().any(|habit| habit != Habit::Apart)
        };
        rules.spacing() == Spacing::Touching
            || *self.has_other_habits.get_or_insert_with(has_other_habits)
    }

    fn outlook_from_lessons<'a>(&mut self, chart: &'a Chart) -> Option<Outlook<'a>> {
        let position = Position::of_five_ships(chart);
        if !position.is_possible() {
            return None;
        }
        let of_placements = self.belief().chances(&position);
        let mut chances = ByLine::filled(0.0);
        for ship in position.afloat() {
            for placement in position.placements(ship) {
                chances[placement.line()] += of_placements[placement];
            }
        }
        Some(Outlook::of(chart, chances))
    }

    fn belief(&mut self) -> &mut Belief {
        self.belief
            .get_or_insert_with(|| Box::new(Belief::new(&self.lessons)))
    }
}
