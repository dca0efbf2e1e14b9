//! The tastes that a player may have for where a ship lies.

use super::evidence::{Verdict, judge};
use super::habit::Habit;
use super::lesson::Lesson;
use crate::ai::arrays::ByPlacement;
use crate::ai::placements::Placements;
use crate::ai::regions::{CORNERS, RIM, Strips};
use crate::game::{Ship, Square, Squares};

/// How much rarer a taste is that holds for one ship alone.
const FOR_ONE_SHIP: f32 = 0.04;
/// Tastes with a prior up to this are many, and too rare for any lessons to show in one ship alone.
const RARE: f32 = 0.01;
/// The prior of a taste for a half or a quarter of the grid, and for any other area.
const HALF_OR_QUARTER: f32 = 0.011;
const OTHER_AREA: f32 = 0.002;
/// A deeper strip leaves out little more than the rim.
const DEEPEST_STRIP: u8 = 8;
/// From this depth, most ships fit in the corner where two strips cross.
const ROOMY_CORNER: u8 = 4;

/// A liking for some placements, or a dislike of them.
#[derive(Clone, Debug)]
pub(super) struct Taste {
    /// The placements, for each ship that the taste holds for.
    pub placements: Vec<Placements>,
    /// What a liking is called, unless it is too particular for a name.
    liking: Option<Habit>,
    /// The odds of the taste before any lesson.
    prior: f32,
}

impl Taste {
    /// Every taste that the Admiral considers.
    pub fn all() -> Vec<Taste> {
        let mut list = TasteList::default();
        list.add(Habit::Across, 0.1, &Placements::across);
        list.add_within(Habit::Edges, 0.1, RIM);
        list.add(Habit::Edges, 0.05, &|all| all.meeting(RIM));
        list.add(Habit::Edges, 0.03, &|all| all.meeting(CORNERS));
        for (depth, prior) in [(2, 0.03), (3, 0.01)] {
            let centre = Strips::new(depth).centre();
            list.add_within(Habit::Edges, prior, !centre);
            list.add_within(Habit::Centre, prior, centre);
        }
        for depth in 1..=DEEPEST_STRIP {
            let prior = if depth == Square::SIDE / 2 {
                HALF_OR_QUARTER
            } else {
                OTHER_AREA
            };
            for area in areas(depth) {
                list.add_within(Habit::OneArea, prior, area);
            }
        }
        list.0
    }

    /// Judges the taste against the `expected` chance of each placement, which already reflects it
    /// by `factor`.
    pub fn judge(&self, lessons: &[Lesson], expected: &ByPlacement<f32>, factor: f32) -> Verdict {
        let mut seen = 0.0;
        let mut chances = Vec::new();
        for placements in &self.placements {
            let showing = lessons
                .iter()
                .filter(|lesson| placements.contains(lesson.fleet.placement(placements.ship)));
            seen += showing.map(|lesson| lesson.weight).sum::<f32>();
            let with_taste = placements.sum(expected).min(1.0);
            // The same odds, divided by the factor.
            let without_taste = with_taste / (with_taste + factor * (1.0 - with_taste));
            chances.push(without_taste);
        }
        judge(seen, Lesson::total_weight(lessons), &chances, self.prior)
    }

    /// The name of the taste when it multiplies the odds by `factor`.
    pub fn habit(&self, factor: f32) -> Option<Habit> {
        let liking = self.liking?;
        let dislike = liking.opposite().unwrap_or(liking);
        Some(if factor > 1.0 { liking } else { dislike })
    }
}

/// The strips of this depth, and either the corners where they cross or the bands between them.
fn areas(depth: u8) -> Vec<Squares> {
    let Strips {
        left,
        right,
        top,
        bottom,
    } = Strips::new(depth);
    let mut areas = vec![left, right, top, bottom];
    if depth >= ROOMY_CORNER {
        areas.extend([left & top, left & bottom, right & top, right & bottom]);
    } else {
        areas.extend([!(left | right), !(top | bottom)]);
    }
    areas
}

#[derive(Default)]
struct TasteList(Vec<Taste>);

impl TasteList {
    /// Adds a taste of the whole fleet for the placements that `select` keeps, and the same for
    /// each ship alone.
    fn add(&mut self, liking: Habit, prior: f32, select: &dyn Fn(Placements) -> Placements) {
        let placements = Ship::ALL.map(|ship| select(Placements::all(ship)));
        self.0.push(Taste {
            placements: placements.to_vec(),
            liking: Some(liking),
            prior,
        });
        if prior > RARE {
            for of_one_ship in placements {
                self.0.push(Taste {
                    placements: vec![of_one_ship],
                    liking: None,
                    prior: prior * FOR_ONE_SHIP,
                });
            }
        }
    }

    fn add_within(&mut self, liking: Habit, prior: f32, area: Squares) {
        self.add(liking, prior, &|all| all.within(area));
    }
}
