//! A game on review: which shot is on show, and what the worker has found.

use super::frames::Frame;
use super::intent::ReviewIntent;
use super::practice::Practice;
use crate::app::context::Context;
use crate::app::effect::Scope;
use crate::app::formats::Unreadable;
use crate::app::formats::entry::Entry;
use crate::app::formats::replay::Replay;
use crate::app::job::{Done, Job};
use crate::app::notices::{Notice, Topic};
use crate::app::place::Tab;
use crate::app::store::Reading;
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::{BySide, Date, Fleet, Side, Square};

pub struct Review {
    pub(super) code: String,
    pub(super) replay: Replay,
    /// The record's entry, if this is the viewer's own game.
    pub(super) entry: Option<Entry>,
    pub(super) came_from: Tab,
    pub(super) frames: BySide<Vec<Frame>>,
    pub(super) side: Side,
    /// The index of the shot on show. One past the last is the end of the game.
    pub(super) at: usize,
    pub(super) practice: Option<Practice>,
    pub(super) prefers_admirals_map: bool,
    admirals_map: Option<AdmiralsMap>,
    /// Whether the viewer chose to see a challenge that they have not played.
    spoiled: bool,
}

struct AdmiralsMap {
    question: Job,
    /// By [`Square::index`].
    chances: Vec<f32>,
}

impl Review {
    /// If the code cannot be read, the player is told why.
    pub fn open(code: String, came_from: Tab, cx: &mut Context) -> Option<Review> {
        let replay = match Replay::from_code(&code) {
            Ok(replay) => replay,
            Err(why) => {
                let cause = match why {
                    Unreadable::Newer => cx.words.link_newer(),
                    Unreadable::Damaged => cx.words.replay_link_damaged(),
                };
                cx.tell(Notice::warning(cause).about(Topic::Link));
                return None;
            }
        };
        let mut review = Review {
            frames: BySide::from_fn(|side| Frame::all_of(side, &replay.log)),
            code,
            replay,
            entry: None,
            came_from,
            side: Side::Home,
            at: 0,
            practice: None,
            prefers_admirals_map: true,
            admirals_map: None,
            spoiled: false,
        };
        review.look_up_in_record(cx);
        if review.entry.is_none() && cx.archive.reading(Scope::All) == Reading::Unasked {
            cx.archive.read(Scope::All);
        }
        Some(review)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn is_practising(&self) -> bool {
        self.practice.is_some()
    }

    /// The record knows whether this is the viewer's game, and what the Admiral had learned.
    pub fn look_up_in_record(&mut self, cx: &Context) {
        let mut entries = cx.archive.entries().iter();
        self.entry = entries.rfind(|entry| entry.replay == self.code).cloned();
    }

    pub fn update(&mut self, intent: ReviewIntent) {
        match intent {
            ReviewIntent::Spoil => self.spoiled = true,
            ReviewIntent::Step(at) => self.step_to(at),
            ReviewIntent::ShowSide(side) => {
                self.side = side;
                self.step_to(self.at);
            }
            ReviewIntent::AdmiralsMap(on) => self.prefers_admirals_map = on,
            ReviewIntent::Practise(at) => {
                self.step_to(at);
                self.practice = self.frame().map(Practice::before);
            }
        }
    }

    pub fn tap(&mut self, square: Square) {
        let target = self.target();
        if let (Some(practice), Some(frame)) =
            (&mut self.practice, self.frames[self.side].get(self.at))
        {
            practice.tap(square, frame, &target);
        }
    }

    pub fn end_practice(&mut self) {
        self.practice = None;
    }

    fn step_to(&mut self, at: usize) {
        self.at = at.min(self.frames[self.side].len());
        self.end_practice();
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        self.frames[self.side].get(self.at)
    }

    /// The fleet that the side on show fires at.
    pub(super) fn target(&self) -> Fleet {
        self.replay.fleets[self.side.other().index()]
    }

    /// A side's shots beside the best on offer, once all are worked out.
    pub(super) fn steps(&self, side: Side) -> Option<Vec<Step>> {
        self.frames[side].iter().map(Frame::step).collect()
    }

    /// The date of the challenge that this review would give away, if the viewer can still play it.
    pub(super) fn would_spoil(&self, cx: &Context) -> Option<Date> {
        let date = self.replay.mode.date()?;
        (!self.spoiled && cx.archive.day(date).is_none()).then_some(date)
    }
}

/// The worker's part.
impl Review {
    /// What is on show comes first.
    pub fn job(&self, cx: &Context) -> Option<Job> {
        if self.would_spoil(cx).is_some() {
            return None;
        }
        if let Some(job) = self.admirals_job()
            && self.admirals_map().is_none()
        {
            return Some(job);
        }
        let mut in_order = self
            .frame()
            .into_iter()
            .chain(&self.frames[self.side])
            .chain(&self.frames[self.side.other()]);
        let uncounted = in_order.find(|frame| frame.chances.is_none())?;
        Some(Job::chances_in(&uncounted.before))
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        match (job, done) {
            (Job::Chances { position }, Done::Chances(chances)) => {
                let position = position.parse().ok();
                for side in Side::BOTH {
                    for frame in &mut self.frames[side] {
                        if Some(frame.before) == position {
                            frame.chances = Some((**chances).clone());
                        }
                    }
                }
            }
            (Job::AdmiralsMap { .. }, Done::Map(chances)) => {
                self.admirals_map = Some(AdmiralsMap {
                    question: job.clone(),
                    chances: chances.clone(),
                });
            }
            (Job::AdmiralsMap { .. }, _) => self.prefers_admirals_map = false,
            _ => {}
        }
    }

    /// The Admiral's map can be drawn again only from its lessons, which a link does not carry.
    pub(super) fn admirals_lessons(&self) -> Option<Vec<Fleet>> {
        let played_on_a_habit = self.side == Side::Away && self.replay.habit.is_some();
        let lessons = self.entry.as_ref().filter(|_| played_on_a_habit)?.lessons();
        (!lessons.is_empty()).then_some(lessons)
    }

    /// The question for the Admiral's map of the shot on show, if that map is wanted.
    pub(super) fn admirals_job(&self) -> Option<Job> {
        let frame = self.frame().filter(|_| self.prefers_admirals_map)?;
        Some(Job::AdmiralsMap {
            lessons: self.admirals_lessons()?,
            position: frame.before.to_string(),
        })
    }

    pub(super) fn admirals_map(&self) -> Option<&[f32]> {
        let map = self.admirals_map.as_ref()?;
        (self.admirals_job()? == map.question).then_some(&map.chances)
    }
}
