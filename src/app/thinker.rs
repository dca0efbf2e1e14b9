//! Doing jobs. Nothing else in the page calls the heavy AI, so it can be loaded later.

use super::job::{ChartText, Done, Job, squares_known, volley_dice};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{self, Level, Opponent};
use battaglia_navale::game::{Challenge, Chart, Fleet, Layout, Rules};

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
            Job::ToBeat { date } => Some(Done::ToBeat(number_to_beat(&Challenge::of(*date)?))),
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

/// The shots that the day's Captain takes to sink the day's enemy fleet.
pub fn number_to_beat(challenge: &Challenge) -> u32 {
    let mut captain = Opponent::new(Level::Captain, &[]);
    let enemy = Layout::from(challenge.enemy);
    let mut chart = Chart::new(Rules::CLASSIC);
    while let Some(shot) = captain.volley(&chart, 1, &mut volley_dice(challenge.seed, &chart)) {
        if chart.fire_volley(&enemy, &shot).is_err() {
            break;
        }
    }
    squares_known(&chart)
}
