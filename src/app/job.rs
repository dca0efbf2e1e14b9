//! The thinking that is handed to a worker, so that the page never stalls.

use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{self, Habit, Level, Opponent};
use battaglia_navale::game::{Challenge, Date, Dice, Fleet, Position, Square};
use serde::{Deserialize, Serialize};

/// Positions travel in their text notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Shot {
        level: Level,
        lessons: Vec<Fleet>,
        position: String,
        seed: u64,
    },
    Chances {
        position: String,
    },
    AdmiralsMap {
        lessons: Vec<Fleet>,
        position: String,
    },
    Habits {
        lessons: Vec<Fleet>,
    },
    ToBeat {
        date: Date,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Shot(Square),
    Chances(Box<Chances>),
    Map(Vec<f32>),
    Habits(Vec<Habit>),
    ToBeat(u32),
    Impossible,
}

impl Job {
    /// Whether it takes less time than sending it away would.
    pub fn is_light(&self) -> bool {
        matches!(
            self,
            Job::Shot {
                level: Level::Sailor | Level::Captain,
                ..
            }
        )
    }
}

/// Each of the AI's shots has its own dice, so it can be repeated without the ones before it.
pub fn shot_dice(seed: u64, position: &Position) -> Dice {
    Dice::stream(seed, (!position.unknown()).len().into())
}

/// The shots that the day's Captain takes to sink the day's enemy fleet.
pub fn number_to_beat(challenge: &Challenge) -> u32 {
    let (mut captain, mut position) = (Opponent::new(Level::Captain, &[]), Position::default());
    while let Some(square) = captain.shot(&position, &mut shot_dice(challenge.seed, &position)) {
        if position.fire(&challenge.enemy, square).is_err() {
            break;
        }
    }
    (!position.unknown()).len()
}

/// Does jobs. It keeps the last opponent, whose caches save time and change no choice.
#[derive(Default)]
pub struct Thinker(Option<(Level, Vec<Fleet>, Opponent)>);

impl Thinker {
    pub fn think(&mut self, job: &Job) -> Done {
        self.attempt(job).unwrap_or(Done::Impossible)
    }

    fn attempt(&mut self, job: &Job) -> Option<Done> {
        Some(match job {
            Job::Shot {
                level,
                lessons,
                position,
                seed,
            } => {
                let position = position.parse().ok()?;
                Done::Shot(
                    self.opponent(*level, lessons)
                        .shot(&position, &mut shot_dice(*seed, &position))?,
                )
            }
            Job::Chances { position } => {
                Done::Chances(Chances::of(&position.parse().ok()?)?.into())
            }
            Job::Habits { lessons } => Done::Habits(ai::noticed(lessons)),
            Job::ToBeat { date } => Done::ToBeat(number_to_beat(&Challenge::of(*date)?)),
            Job::AdmiralsMap { lessons, position } => Done::Map(
                self.opponent(Level::Admiral, lessons)
                    .map(&position.parse().ok()?)?
                    .to_vec(),
            ),
        })
    }

    fn opponent(&mut self, level: Level, lessons: &[Fleet]) -> &mut Opponent {
        self.0.take_if(|(kept_level, kept_lessons, _)| {
            *kept_level != level || kept_lessons != lessons
        });
        &mut self
            .0
            .get_or_insert_with(|| (level, lessons.to_vec(), Opponent::new(level, lessons)))
            .2
    }
}
