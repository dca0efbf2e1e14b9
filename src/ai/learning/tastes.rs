//! The tastes that a player may have for where a ship lies.

use super::evidence::{Verdict, judge};
use super::{Habit, Lesson};
use crate::ai::placements::{Placements, RIM, Table, region};
use crate::game::{Ship, Squares};

/// How much rarer a taste is that holds for one ship alone.
const FOR_ONE_SHIP: f32 = 0.04;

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
        let mut tastes = Vec::new();
        let mut consider = |liking, prior, select: &dyn Fn(Placements) -> Placements| {
            let placements = Ship::ALL.map(|ship| select(Placements::within(ship, Squares::ALL)));
            tastes.push(Taste {
                placements: placements.to_vec(),
                liking: Some(liking),
                prior,
            });
            // Rare tastes are many, and too rare for any lessons to show in one ship.
            if prior > 0.01 {
                tastes.extend(placements.map(|one| Taste {
                    placements: vec![one],
                    liking: None,
                    prior: prior * FOR_ONE_SHIP,
                }));
            }
        };
        let central =
            |margin: u8| region(|column, row| column.min(row).min(9 - column.max(row)) >= margin);
        let corners = region(|column, row| column % 9 == 0 && row % 9 == 0);
        consider(Habit::Across, 0.1, &Placements::across);
        consider(Habit::Edges, 0.1, &|all| all.avoiding(!RIM));
        consider(Habit::Edges, 0.05, &|all| all.meeting(RIM));
        consider(Habit::Edges, 0.03, &|all| all.meeting(corners));
        for (margin, prior) in [(2, 0.03), (3, 0.01)] {
            let (inside, outside) = (central(margin), !central(margin));
            consider(Habit::Edges, prior, &|all| all.avoiding(inside));
            consider(Habit::Centre, prior, &|all| all.avoiding(outside));
        }
        for depth in 1..=8 {
            let sides = [
                region(|column, _| column < depth),
                region(|column, _| 9 - column < depth),
            ];
            let ends = [
                region(|_, row| row < depth),
                region(|_, row| 9 - row < depth),
            ];
            let mut areas = [sides, ends].concat();
            if depth >= 4 {
                areas.extend(sides.iter().flat_map(|&side| ends.map(|end| side & end)));
            } else {
                areas.extend([sides, ends].map(|[near, far]| !(near | far)));
            }
            let prior = if depth == 5 { 0.011 } else { 0.002 };
            areas
                .into_iter()
                .for_each(|area| consider(Habit::OneArea, prior, &|all| all.avoiding(!area)));
        }
        tastes
    }

    /// Judges the taste against the `expected` chance of each placement, which already reflects it by `factor`.
    pub fn judge(&self, lessons: &[Lesson], expected: &Table<f32>, factor: f32) -> Verdict {
        let (mut seen, mut chances) = (0.0, Vec::new());
        for placements in &self.placements {
            let shows = |lesson: &&Lesson| {
                placements.contains(lesson.fleet.placement(placements.ship).code().into())
            };
            seen += lessons
                .iter()
                .filter(shows)
                .map(|lesson| lesson.weight)
                .sum::<f32>();
            let chance = placements.sum(expected).min(1.0);
            chances.push(chance / (chance + factor * (1.0 - chance)));
        }
        judge(
            seen,
            lessons.iter().map(|lesson| lesson.weight).sum(),
            &chances,
            self.prior,
        )
    }

    /// The name of the taste when it multiplies the odds by `factor`.
    pub fn habit(&self, factor: f32) -> Option<Habit> {
        self.liking.map(|liking| {
            if factor > 1.0 {
                liking
            } else {
                liking.opposite().unwrap_or(liking)
            }
        })
    }
}
