//! Doing jobs. Nothing else in the page calls the heavy AI, so it can be loaded later.

use super::formats::replay::Replay;
use super::job::{ChartText, Done, Job, volley_dice};
use super::{par, weighing};
use battaglia_navale::ai::puzzle::{Grade, Puzzle};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{self, Level, Opponent};
use battaglia_navale::game::{Dice, Fleet};

#[derive(Default)]
pub struct Thinker {
    last: Option<KeptOpponent>,
}

/// An opponent's caches save time, and change no choice.
struct KeptOpponent {
    level: Level,
    lessons: Vec<Fleet>,
    opponent: Opponent,
}

impl Thinker {
    pub fn think(&mut self, job: &Job) -> Done {
        self.attempt(job).unwrap_or(Done::Impossible)
    }

    fn attempt(&mut self, job: &Job) -> Option<Done> {
        match job {
            Job::Volley {
                level,
                lessons,
                chart,
                size,
                seed,
            } => {
                let chart = chart.chart()?;
                let mut dice = volley_dice(*seed, &chart);
                let opponent = self.opponent(*level, lessons);
                Some(Done::Volley(opponent.volley(&chart, *size, &mut dice)?))
            }
            Job::Chances { charts } => {
                let count = |text: &ChartText| Chances::of_chart(&text.chart()?);
                let all: Option<Vec<Chances>> = charts.iter().map(count).collect();
                Some(Done::Chances(all?))
            }
            Job::AdmiralsMap { lessons, chart } => {
                let admiral = self.opponent(Level::Admiral, lessons);
                Some(Done::Map(admiral.map_of(&chart.chart()?)?.to_vec()))
            }
            Job::Habits { lessons } => Some(Done::Habits(ai::noticed(lessons))),
            Job::Pars { dates } => {
                let all: Option<Vec<u32>> = dates.iter().copied().map(par::of).collect();
                Some(Done::Pars(all?))
            }
            &Job::Puzzle {
                grade,
                seed,
                stream,
            } => {
                let mut dice = Dice::stream(seed, stream.into());
                let puzzle = Puzzle::find(*Grade::LADDER.get(grade)?, &mut dice);
                Some(Done::Puzzle(puzzle.position().to_string()))
            }
            Job::Weigh { replay, from, .. } => {
                let replay = Replay::from_code(replay).ok()?;
                Some(Done::Weighed(weighing::weigh(&replay, *from)?))
            }
        }
    }

    fn opponent(&mut self, level: Level, lessons: &[Fleet]) -> &mut Opponent {
        self.last
            .take_if(|kept| kept.level != level || kept.lessons != lessons);
        let kept = self.last.get_or_insert_with(|| KeptOpponent {
            level,
            lessons: lessons.to_vec(),
            opponent: Opponent::new(level, lessons),
        });
        &mut kept.opponent
    }
}
