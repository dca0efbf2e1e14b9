//! One game against the AI, solo or daily.

use super::formats::{mode::Mode, replay::Replay};
use super::job::Job;
use super::placing::Arrangement;
use battaglia_navale::ai::{Habit, Level, Opponent};
use battaglia_navale::game::{Challenge, Date, Dice, Fleet, Log, Side, Square};
use serde::{Deserialize, Serialize};

pub const PLAYER: Side = Side::Home;
pub const AI: Side = Side::Away;

/// A game as it is stored. Answers, turn and winner are derived from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub mode: Mode,
    /// Fixes every shot of the AI, so that a reload changes none.
    pub seed: u64,
    pub fleets: [Fleet; 2],
    squares: Vec<Square>,
    /// What the Admiral knew of the player when the game began.
    pub lessons: Vec<Fleet>,
    /// Whether the player placed a ship by hand.
    pub arranged: bool,
    pub assisted: bool,
    pub late: bool,
    pub gave_up: bool,
    /// When it ended, and the zone's offset then.
    pub ended: Option<super::clock::Timestamp>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub facts: Facts,
    log: Log,
}

impl Bout {
    fn new(mode: Mode, seed: u64, fleets: [Fleet; 2], lessons: &[Fleet]) -> Bout {
        let facts = Facts {
            mode,
            seed,
            fleets,
            squares: Vec::new(),
            lessons: lessons.to_vec(),
            arranged: false,
            assisted: false,
            late: false,
            gave_up: false,
            ended: None,
        };
        Bout {
            facts,
            log: Log::new(PLAYER),
        }
    }

    pub fn solo(level: Level, lessons: &[Fleet], dice: &mut Dice) -> Bout {
        let fleets = [Fleet::random(dice), Opponent::new(level, &[]).place(dice)];
        Bout::new(
            Mode::Solo(level),
            dice.seed(),
            fleets,
            if level == Level::Admiral {
                lessons
            } else {
                &[]
            },
        )
    }

    pub fn daily(challenge: &Challenge) -> Bout {
        Bout::new(
            Mode::Daily(challenge.date),
            challenge.seed,
            [challenge.player, challenge.enemy],
            &[],
        )
    }

    /// The game, if these facts make a legal one.
    pub fn from_facts(facts: Facts) -> Option<Bout> {
        let log = Log::played(PLAYER, &facts.fleets, &facts.squares).ok()?;
        (facts.mode != Mode::Friends && facts.mode.allows(&log)).then_some(Bout { facts, log })
    }

    /// A finished daily challenge, from the record.
    pub fn from_replay(
        replay: &Replay,
        late: bool,
        ended: super::clock::Timestamp,
    ) -> Option<Bout> {
        let fresh = Bout::new(replay.mode, 0, replay.fleets, &[]).facts;
        let squares = replay.log.shots().iter().map(|shot| shot.square).collect();
        Bout::from_facts(Facts {
            squares,
            late,
            gave_up: replay.stopped_by.is_some(),
            ended: Some(ended),
            ..fresh
        })
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn fleet(&self, side: Side) -> Fleet {
        self.facts.fleets[side.index()]
    }

    pub fn arrangement(&self) -> Arrangement {
        Arrangement {
            fleet: self.fleet(PLAYER),
            by_hand: self.facts.arranged,
        }
    }

    /// Changes the player's fleet, unless a shot has fixed it.
    pub fn arrange(&mut self, arrangement: Arrangement) {
        if !self.is_begun() {
            self.facts.fleets[PLAYER.index()] = arrangement.fleet;
            self.facts.arranged = arrangement.by_hand;
        }
    }

    pub fn level(&self) -> Level {
        self.facts.mode.level().unwrap_or_default()
    }

    pub fn date(&self) -> Option<Date> {
        self.facts.mode.date()
    }

    pub fn is_begun(&self) -> bool {
        !self.log.shots().is_empty()
    }

    /// Whether no more shots can be fired.
    pub fn is_over(&self) -> bool {
        self.facts.gave_up || self.facts.mode.is_over(&self.log)
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    pub fn turn(&self) -> Option<Side> {
        (!self.is_over()).then(|| self.log.turn())
    }

    /// Fires for `side`, if it is its turn and the square is new.
    pub fn fire(&mut self, side: Side, square: Square) {
        if self.turn() == Some(side) && self.log.fire(&self.facts.fleets, square).is_ok() {
            self.facts.squares.push(square);
        }
    }

    /// The question for the AI, when it is its turn. There is no fleet of this game in it.
    pub fn ai_job(&self) -> Option<Job> {
        (self.turn() == Some(AI)).then(|| Job::Shot {
            level: self.level(),
            lessons: self.facts.lessons.clone(),
            position: self.log.position(AI).to_string(),
            seed: self.facts.seed,
        })
    }

    /// Whether this is the same game as `other`, and has gone further.
    pub fn continues(&self, other: &Bout) -> bool {
        let (mine, theirs) = (&self.facts, &other.facts);
        (mine.seed, mine.fleets) == (theirs.seed, theirs.fleets)
            && mine.squares.len() > theirs.squares.len()
            && mine.squares.starts_with(&theirs.squares)
            && !theirs.gave_up
    }

    pub fn replay(&self, habit: Option<Habit>) -> Replay {
        Replay {
            mode: self.facts.mode,
            fleets: self.facts.fleets,
            log: self.log.clone(),
            stopped_by: self.facts.gave_up.then_some(PLAYER),
            assisted: self.facts.assisted,
            habit,
        }
    }
}
