//! Doing jobs. Nothing else in the page calls the heavy AI, so it can be loaded later.

use super::job::{Done, Job, shot_dice, shots_fired};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{self, Level, Opponent};
use battaglia_navale::game::{Challenge, Fleet, Position};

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
            Job::Shot {
                level,
                lessons,
                position,
                seed,
            } => {
                let position = position.parse().ok()?;
                let mut dice = shot_dice(*seed, &position);
                let square = self.opponent(*level, lessons).shot(&position, &mut dice)?;
                Some(Done::Shot(square))
            }
            Job::Chances { positions } => {
                let count = |position: &String| Chances::of(&position.parse().ok()?);
                let all: Option<Vec<Chances>> = positions.iter().map(count).collect();
                Some(Done::Chances(all?))
            }
            Job::AdmiralsMap { lessons, position } => {
                let admiral = self.opponent(Level::Admiral, lessons);
                let map = admiral.map(&position.parse().ok()?)?;
                Some(Done::Map(map.to_vec()))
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
    let mut position = Position::default();
    while let Some(square) = captain.shot(&position, &mut shot_dice(challenge.seed, &position)) {
        if position.fire(&challenge.enemy, square).is_err() {
            break;
        }
    }
    shots_fired(&position)
}
