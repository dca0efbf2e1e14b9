//! A game on review: which shot is on show, and how.

use super::admirals_map::AdmiralsMap;
use super::intent::ReviewIntent;
use super::moments;
use super::practice::Practice;
use crate::app::context::Context;
use crate::app::effect::{Alarm, Blow, Cue, Effect, Scope};
use crate::app::formats::Unreadable;
use crate::app::formats::entry::Entry;
use crate::app::formats::replay::Replay;
use crate::app::job::{ChartText, Done, Job};
use crate::app::launch::Address;
use crate::app::notices::{Notice, Topic};
use crate::app::shooting::{Frame, Shooting};
use crate::app::store::Reading;
use crate::app::table::intent::TableIntent;
use battaglia_navale::game::{BySide, Date, Fleet, Layout, Rules, Side};
use serde::{Deserialize, Serialize};

/// Time for a shot to land, and for a glance at the next map.
const PLAYBACK_MS: u32 = 800;

pub struct Review {
    pub(super) code: String,
    pub(super) replay: Replay,
    /// The record's entry, if this is the viewer's own game.
    pub(super) entry: Option<Entry>,
    pub(super) came_from: Address,
    pub(super) shootings: BySide<Shooting>,
    pub(super) side: Side,
    /// The index of the shot on show. One past the last is the end of the game.
    pub(super) at: usize,
    pub(super) activity: Activity,
    pub(super) has_all_figures: bool,
    pub(super) admirals_map: AdmiralsMap,
    /// Whether the viewer chose to see a challenge that they have not played.
    spoiled: bool,
}

pub(super) enum Activity {
    /// The end of the game is on show, until the worker has found the moment to open on.
    Opening,
    /// That moment is on show without its map, which would give the better shot away.
    Asking,
    Looking,
    /// The shot before the one on show has just been stepped over, and is staged.
    SteppedOn,
    PlayingBack,
    Practising(Practice),
}

/// The place in a review that a reload comes back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlace {
    side: Side,
    at: usize,
}

impl Review {
    /// If the code cannot be read, the player is told why.
    pub fn open(code: String, came_from: Address, cx: &mut Context) -> Option<Review> {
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
        let shootings = BySide::from_fn(|side| Shooting::of(side, &replay.game));
        let mut review = Review {
            at: shootings[Side::Home].frames.len(),
            shootings,
            code,
            replay,
            entry: None,
            came_from,
            side: Side::Home,
            activity: Activity::Opening,
            has_all_figures: false,
            admirals_map: AdmiralsMap::new(),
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

    pub fn rules(&self) -> Rules {
        self.replay.game.rules()
    }

    pub fn came_from(&self) -> &Address {
        &self.came_from
    }

    /// Nothing while the review is as it would open anyway.
    pub fn saved_place(&self) -> Option<SavedPlace> {
        self.has_moved().then_some(SavedPlace {
            side: self.side,
            at: self.at,
        })
    }

    /// Whether the viewer has done anything since the review opened.
    pub(super) fn has_moved(&self) -> bool {
        !matches!(self.activity, Activity::Opening | Activity::Asking)
    }

    /// Picks up where the review was before a reload.
    pub fn resume(&mut self, came_from: Address, saved_place: Option<SavedPlace>) {
        self.came_from = came_from;
        if let Some(SavedPlace { side, at }) = saved_place {
            self.spoiled = true;
            self.side = side;
            self.look_at(at);
        }
    }

    pub fn is_practising(&self) -> bool {
        matches!(self.activity, Activity::Practising(_))
    }

    /// The record knows whether this is the viewer's game, and what the Admiral had learned.
    pub fn look_up_in_record(&mut self, cx: &Context) {
        let mut entries = cx.archive.entries().iter();
        self.entry = entries.rfind(|entry| entry.replay == self.code).cloned();
    }

    pub fn update(&mut self, intent: ReviewIntent, cx: &mut Context) {
        match intent {
            ReviewIntent::Spoil => self.spoiled = true,
            ReviewIntent::Step(at) if at == self.at + 1 => self.step_on(),
            ReviewIntent::Step(at) => self.look_at(at),
            ReviewIntent::Play(true) => self.start_playback(cx),
            ReviewIntent::Play(false) => self.activity = Activity::SteppedOn,
            ReviewIntent::ShowSide(side) => {
                self.side = side;
                self.look_at(self.at);
            }
            ReviewIntent::AllFigures(on) => self.has_all_figures = on,
            ReviewIntent::AdmiralsMap(on) => self.admirals_map.is_wanted = on,
            ReviewIntent::Practise(at) => {
                self.look_at(at);
                if let Some(frame) = self.frame() {
                    self.activity = Activity::Practising(Practice::before(frame));
                }
            }
        }
    }

    /// A tap on the moment that is being asked about begins the second try.
    pub fn tap(&mut self, tap: TableIntent, cx: &mut Context) {
        if matches!(self.activity, Activity::Asking) && tap.square().is_some() {
            self.update(ReviewIntent::Practise(self.at), cx);
        }
        let target = self.target().clone();
        if let (Activity::Practising(practice), Some(frame)) = (
            &mut self.activity,
            self.shootings[self.side].frames.get(self.at),
        ) {
            practice.tap(tap, frame, &target, cx);
        }
    }

    pub fn end_practice(&mut self) {
        if self.is_practising() {
            self.activity = Activity::Looking;
        }
    }

    /// What follows from the worker's having counted more.
    pub fn settle(&mut self, cx: &Context) {
        if let Activity::Opening = self.activity
            && let Some(steps) = self.shootings[self.side].steps(&cx.counts)
        {
            match moments::costliest(&steps) {
                Some(moment) => {
                    self.at = moment.index;
                    self.activity = Activity::Asking;
                }
                None => self.look_at(0),
            }
        }
    }

    fn look_at(&mut self, at: usize) {
        self.at = at.min(self.frames().len());
        self.activity = Activity::Looking;
    }

    fn step_on(&mut self) {
        if self.frame().is_some() {
            self.at += 1;
            self.activity = Activity::SteppedOn;
        }
    }

    pub(super) fn frames(&self) -> &[Frame] {
        &self.shootings[self.side].frames
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        self.frames().get(self.at)
    }

    /// The fleet that the side on show fires at.
    pub(super) fn target(&self) -> &Layout {
        &self.replay.layouts[self.side.other()]
    }

    /// The date of the challenge that this review would give away, if the viewer can still play it.
    pub(super) fn would_spoil(&self, cx: &Context) -> Option<Date> {
        let date = self.replay.mode.date()?;
        (!self.spoiled && cx.archive.day(date).is_none()).then_some(date)
    }
}

/// Playing back.
impl Review {
    /// It goes on from a shot that the viewer has moved to, and otherwise begins at the first.
    fn start_playback(&mut self, cx: &mut Context) {
        if !self.has_moved() || self.frame().is_none() {
            self.at = 0;
        }
        self.activity = Activity::PlayingBack;
        cx.request(Effect::Alarm(Alarm::Playback, PLAYBACK_MS));
    }

    /// It stops at the end, and when nobody can be watching.
    pub fn play_next_shot(&mut self, cx: &mut Context) {
        if !matches!(self.activity, Activity::PlayingBack) {
            return;
        }
        let is_watched = cx.is_visible && cx.sheet.is_none();
        let Some(frame) = self.frame().filter(|_| is_watched) else {
            self.activity = Activity::SteppedOn;
            return;
        };
        let blow = Blow::gravest(&frame.volley).unwrap_or(Blow::Miss);
        cx.sound(Cue::Outgoing(blow));
        // A salvo falls all at once.
        self.at += frame.shots_to_come();
        if self.frame().is_some() {
            cx.request(Effect::Alarm(Alarm::Playback, PLAYBACK_MS));
        } else {
            self.activity = Activity::SteppedOn;
        }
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
            && self.admirals_map.answer_to(&job).is_none()
        {
            return Some(job);
        }
        let on_show = Vec::from_iter(self.frame().map(|frame| &frame.before));
        let job_of = |side: Side| cx.counts.job(&self.shootings[side].charts());
        cx.counts
            .job(&on_show)
            .or_else(|| job_of(self.side))
            .or_else(|| job_of(self.side.other()))
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        self.admirals_map.take_thought(job, done);
    }

    /// The Admiral's map can be drawn again only from its lessons, which a link does not carry.
    pub(super) fn admirals_lessons(&self) -> Option<Vec<Fleet>> {
        let played_on_a_habit = self.side == Side::Away && self.replay.habit.is_some();
        let lessons = self.entry.as_ref().filter(|_| played_on_a_habit)?.lessons();
        (!lessons.is_empty()).then_some(lessons)
    }

    /// The question for the Admiral's map of the shot on show, if that map is wanted.
    pub(super) fn admirals_job(&self) -> Option<Job> {
        let frame = self.frame().filter(|_| self.admirals_map.is_wanted)?;
        Some(Job::AdmiralsMap {
            lessons: self.admirals_lessons()?,
            chart: ChartText::of(&frame.before),
        })
    }
}
