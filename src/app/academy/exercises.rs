//! The positions that ask "where do you fire?", and how an answer is judged.

use super::net;
use crate::app::counts::Counts;
use crate::app::drill::Drill;
use crate::app::formats::training::Mistake;
use crate::app::shooting::is_nearly_the_best;
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::{Chart, Rules, Square, Squares};

pub const EXERCISES_A_DRILL: usize = 5;
/// As a share of the best chance.
const NEAR: f32 = 0.7;

pub struct Exercise {
    pub chart: Chart,
    pub source: Source,
}

pub enum Source {
    Drill(Drill),
    /// With the square that was fired at in the game.
    Mistake(Mistake, Square),
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub square: Square,
    pub measure: Measure,
}

#[derive(Clone, Copy)]
pub enum Measure {
    Chance(Step),
    /// The smallest net with the square in it, and the smallest of all.
    Net {
        own: Squares,
        best: Squares,
    },
}

/// Each file draws its positions side by side, in the engine's notation.
pub fn of(drill: Drill) -> Vec<Exercise> {
    let drawing = match drill {
        Drill::Finishing => include_str!("positions/finishing.txt"),
        Drill::Room => include_str!("positions/room.txt"),
        Drill::Checkerboard => include_str!("positions/checkerboard.txt"),
        Drill::Touching => include_str!("positions/touching.txt"),
    };
    let rows: Vec<&str> = drawing.split_ascii_whitespace().collect();
    let exercise = |index: usize| {
        let own_rows = rows.iter().skip(index).step_by(EXERCISES_A_DRILL);
        let text = own_rows.copied().collect::<Vec<_>>().join("/");
        Some(Exercise {
            chart: Chart::parse(Rules::CLASSIC, &text).ok()?,
            source: Source::Drill(drill),
        })
    };
    (0..EXERCISES_A_DRILL).filter_map(exercise).collect()
}

impl Exercise {
    pub fn needs_chances(&self) -> bool {
        !matches!(self.source, Source::Drill(Drill::Checkerboard))
    }

    /// Nothing while that waits for the worker's count.
    pub fn judge(&self, square: Square, counts: &Counts) -> Option<Verdict> {
        let measure = if self.needs_chances() {
            // No fleet lies behind an exercise, so no shot hits.
            Measure::Chance(Step::new(counts.chances_in(&self.chart)?, square, false))
        } else {
            let position = self.chart.classic()?;
            Measure::Net {
                own: net::smallest(&position, Some(square)),
                best: net::smallest(&position, None),
            }
        };
        Some(Verdict { square, measure })
    }
}

impl Verdict {
    /// Whether it is worth a kind word, if it is not right.
    pub fn is_near(&self) -> bool {
        matches!(self.measure, Measure::Chance(step) if step.chance >= step.best_chance * NEAR)
    }

    pub fn is_right(&self) -> bool {
        match self.measure {
            Measure::Chance(step) => is_nearly_the_best(&step),
            Measure::Net { own, best } => own.len() == best.len(),
        }
    }
}
