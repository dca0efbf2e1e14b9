//! Stepping through a finished game, while a worker fills in what could be known at each shot.

use super::App;
use super::address::Tab;
use super::formats::{Unreadable, replay::Replay};
use super::job::{Done, Job};
use super::notices::Topic;
use super::play::Hand;
use super::{effect::Scope, store::Reading};
use battaglia_navale::ai::review::{Chances, Step};
use battaglia_navale::game::{Fleet, Position, Shot, Side, Square};

/// One shot, and what its shooter knew before it.
pub struct Frame {
    pub before: Position,
    pub shot: Shot,
    pub chances: Option<Chances>,
}

/// Trying a position again, against the same fleet.
pub struct Practice {
    pub position: Position,
    pub hand: Hand,
    /// The last try, and the chances that it had.
    pub last: Option<(Shot, Option<Step>)>,
}

pub struct Review {
    pub code: String,
    pub replay: Replay,
    /// Whether this is the viewer's own game.
    pub own: bool,
    /// Whether the viewer chose to see a challenge that they have not played.
    pub spoiled: bool,
    pub came_from: Tab,
    pub side: Side,
    /// The shot on show. One past the last is the end of the game.
    pub at: usize,
    pub practice: Option<Practice>,
    pub lessons: Vec<Fleet>,
    pub by_admirals_map: bool,
    frames: [Vec<Frame>; 2],
    admirals_map: Option<(Job, Vec<f32>)>,
}

fn asking(position: &Position) -> Job {
    Job::Chances {
        position: position.to_string(),
    }
}

impl Review {
    fn new(code: String, replay: Replay) -> Review {
        let frames = Side::BOTH.map(|side| {
            let mut position = Position::default();
            let frame = |shot: Shot| {
                let before = position;
                position
                    .note(shot.square, shot.answer)
                    .ok()
                    .map(|()| Frame {
                        before,
                        shot,
                        chances: None,
                    })
            };
            replay.log.shots_by(side).map_while(frame).collect()
        });
        Review {
            code,
            replay,
            own: false,
            spoiled: false,
            came_from: Tab::Solo,
            side: Side::Home,
            at: 0,
            practice: None,
            lessons: Vec::new(),
            by_admirals_map: true,
            frames,
            admirals_map: None,
        }
    }

    pub fn frames(&self, side: Side) -> &[Frame] {
        &self.frames[side.index()]
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frames(self.side).get(self.at)
    }

    /// A side's shots beside the best on offer, once all are worked out.
    pub fn steps(&self, side: Side) -> Option<Vec<Step>> {
        self.frames(side).iter().map(Frame::step).collect()
    }

    /// How many shots are worked out, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let all = || self.frames.iter().flatten();
        (
            all().filter(|frame| frame.chances.is_some()).count(),
            all().count(),
        )
    }

    pub fn step_to(&mut self, at: usize) {
        (self.at, self.practice) = (at.min(self.frames(self.side).len()), None);
    }

    pub fn turn_to(&mut self, side: Side) {
        self.side = side;
        self.step_to(self.at);
    }

    pub fn retry(&mut self, at: usize) {
        self.step_to(at);
        self.practice = self.frame().map(|frame| Practice {
            position: frame.before,
            hand: Hand::default(),
            last: None,
        });
    }

    pub fn tap(&mut self, square: Square) {
        let (fleet, by) = (self.replay.fleets[self.side.other().index()], self.side);
        let Some(mut practice) = self.practice.take() else {
            return;
        };
        let known = self
            .frame()
            .filter(|frame| frame.before == practice.position)
            .and_then(|frame| frame.chances.as_ref());
        if !practice.position.is_finished()
            && practice.hand.aim_at(square, &practice.position)
            && let Ok(answer) = practice.position.fire(&fleet, square)
        {
            practice.last = Some((
                Shot { by, square, answer },
                known.map(|chances| Step::new(chances, square, answer.is_hit())),
            ));
        }
        self.practice = Some(practice);
    }

    pub fn has_admirals_map(&self) -> bool {
        self.side == Side::Away && self.replay.habit.is_some() && !self.lessons.is_empty()
    }

    pub fn wants_admirals_map(&self) -> bool {
        self.has_admirals_map() && self.by_admirals_map
    }

    fn admirals_job(&self) -> Option<Job> {
        let frame = self.frame().filter(|_| self.wants_admirals_map())?;
        Some(Job::AdmiralsMap {
            lessons: self.lessons.clone(),
            position: frame.before.to_string(),
        })
    }

    pub fn admirals_map(&self) -> Option<&[f32]> {
        let wanted = self.admirals_job()?;
        self.admirals_map
            .as_ref()
            .filter(|(job, _)| *job == wanted)
            .map(|(_, map)| map.as_slice())
    }

    /// What is on show comes first.
    fn job(&self) -> Option<Job> {
        let in_order = self
            .frame()
            .into_iter()
            .chain(self.frames(self.side))
            .chain(self.frames(self.side.other()));
        let unknown = || {
            in_order
                .into_iter()
                .find(|frame| frame.chances.is_none())
                .map(|frame| asking(&frame.before))
        };
        self.admirals_job()
            .filter(|_| self.admirals_map().is_none())
            .or_else(unknown)
    }

    pub fn take(&mut self, job: &Job, done: &Done) {
        match (job, done) {
            (Job::Chances { position }, Done::Chances(chances)) => {
                let position = position.parse().ok();
                for frame in self
                    .frames
                    .iter_mut()
                    .flatten()
                    .filter(|frame| Some(frame.before) == position)
                {
                    frame.chances = Some((**chances).clone());
                }
            }
            (Job::AdmiralsMap { .. }, Done::Map(map)) => {
                self.admirals_map = Some((job.clone(), map.clone()))
            }
            (Job::AdmiralsMap { .. }, _) => self.by_admirals_map = false,
            _ => {}
        }
    }
}

impl Frame {
    pub fn step(&self) -> Option<Step> {
        Some(Step::new(
            self.chances.as_ref()?,
            self.shot.square,
            self.shot.answer.is_hit(),
        ))
    }
}

impl App {
    /// Whether the code could be read.
    pub(super) fn open_review(&mut self, code: &str) -> bool {
        if self
            .review
            .as_ref()
            .is_some_and(|review| review.code == code)
        {
            return true;
        }
        match Replay::from_code(code) {
            Ok(replay) => self.review = Some(Review::new(code.to_owned(), replay)),
            Err(Unreadable::Newer) => self.warn_about(Topic::Link, self.words().link_newer()),
            Err(Unreadable::Damaged) => {
                self.warn_about(Topic::Link, self.words().replay_link_damaged())
            }
        }
        self.review.take_if(|review| review.code != code);
        if self.review.is_some()
            && !self.recognise_review()
            && self.context.archive.reading(Scope::All) == Reading::Unasked
        {
            self.context.archive.read(Scope::All);
        }
        self.review.is_some()
    }

    /// Finds the game on review in the record, which knows what the Admiral had learned.
    pub(super) fn recognise_review(&mut self) -> bool {
        let Some(review) = &mut self.review else {
            return false;
        };
        let entry = self
            .context
            .archive
            .entries()
            .iter()
            .rfind(|entry| entry.replay == review.code);
        entry
            .inspect(|entry| (review.own, review.lessons) = (true, entry.lessons()))
            .is_some()
    }

    /// Whether the review would give away a challenge that the viewer can still play.
    pub(super) fn would_spoil(&self, review: &Review) -> bool {
        let unplayed = |date| self.context.archive.day(date).is_none();
        !review.spoiled && review.replay.mode.date().is_some_and(unplayed)
    }

    pub(super) fn review_job(&self) -> Option<Job> {
        self.review
            .as_ref()
            .filter(|review| !self.would_spoil(review))?
            .job()
    }
}
