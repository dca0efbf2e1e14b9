//! A puzzle on screen: its shots, its hints, and taking a wrong shot back.

use super::stock::Ticket;
use crate::app::context::Context;
use crate::app::effect::{Blow, Cue};
use crate::app::formats::puzzle_code;
use crate::app::formats::training::SavedPuzzle;
use crate::app::store::Kind;
use crate::app::table::Aim;
use crate::app::table::intent::TableIntent;
use battaglia_navale::ai::puzzle::Puzzle;
use battaglia_navale::game::{Chart, Impact, Placement, Square};

const BEGUN_KEPT: usize = 20;

pub struct Solving {
    /// Nothing for a puzzle from a link.
    pub ticket: Option<Ticket>,
    pub start: Puzzle,
    pub now: Puzzle,
    pub shots: Vec<Impact>,
    pub aim: Aim,
    pub hint: Hint,
    /// Where the ships slipped away to, if the last shot was wrong.
    pub escapes: Vec<Placement>,
    /// Whether the last shot was seen being fired.
    pub is_staged: bool,
    pub was_hinted: bool,
    pub has_slipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Unasked,
    /// Where the ships can lie stays lit from here on.
    Room,
    RightShot(Square),
}

impl Solving {
    /// It goes on from where this puzzle was left.
    pub fn open(start: Puzzle, ticket: Option<Ticket>, cx: &mut Context) -> Solving {
        let mut solving = Solving {
            ticket,
            now: start.clone(),
            start,
            shots: Vec::new(),
            aim: Aim::Nowhere,
            hint: Hint::Unasked,
            escapes: Vec::new(),
            is_staged: false,
            was_hinted: false,
            has_slipped: false,
        };
        if let Some(saved) = begun(cx).iter().find(|saved| saved.code == solving.code()) {
            solving.was_hinted = saved.hinted;
            solving.has_slipped = saved.slipped;
            solving.replay(&saved.shots);
        }
        solving
    }

    pub fn code(&self) -> String {
        puzzle_code::write(self.start.position())
    }

    pub fn chart(&self) -> Chart {
        self.now.position().into()
    }

    pub fn is_solved(&self) -> bool {
        self.now.position().is_finished()
    }

    pub fn is_lost(&self) -> bool {
        !self.escapes.is_empty()
    }

    pub fn is_open(&self) -> bool {
        !self.is_solved() && !self.is_lost()
    }

    /// Only while it is open.
    pub fn tap(&mut self, tap: TableIntent, cx: &mut Context) {
        let chart = self.chart();
        let Some(square) = self.aim.shot_by(tap, &chart, cx) else {
            return;
        };
        let Some(shot) = self.fire(square) else {
            return;
        };
        self.is_staged = true;
        if self.is_solved() {
            cx.cue(Cue::Won);
        } else {
            cx.cue(Cue::Outgoing(Blow::from(shot.reply)));
        }
        self.save(cx);
    }

    pub fn give_hint(&mut self, cx: &mut Context) {
        let Some(right_shot) = self.now.right_shots().iter().next() else {
            return;
        };
        self.hint = match self.hint {
            Hint::Unasked => Hint::Room,
            Hint::Room | Hint::RightShot(_) => Hint::RightShot(right_shot),
        };
        self.aim = Aim::Nowhere;
        self.was_hinted = true;
        self.save(cx);
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if self.is_lost() {
            let mut squares = self.squares();
            squares.pop();
            self.replay(&squares);
            self.save(cx);
        }
    }

    pub fn start_over(&mut self, cx: &mut Context) {
        self.hint = Hint::Unasked;
        self.replay(&[]);
        self.save(cx);
    }

    /// The answers are fixed, so the same shots lead to the same position.
    fn replay(&mut self, squares: &[Square]) {
        self.now = self.start.clone();
        self.shots.clear();
        self.escapes.clear();
        self.aim = Aim::Nowhere;
        self.is_staged = false;
        for &square in squares {
            if !self.is_open() || self.fire(square).is_none() {
                break;
            }
        }
    }

    fn fire(&mut self, square: Square) -> Option<Impact> {
        let reply = self.now.fire(square).ok()?.into();
        let shot = Impact { square, reply };
        self.shots.push(shot);
        self.escapes = self.now.escapes();
        self.has_slipped |= self.is_lost();
        if let Hint::RightShot(_) = self.hint {
            self.hint = Hint::Room;
        }
        Some(shot)
    }

    fn squares(&self) -> Vec<Square> {
        self.shots.iter().map(|shot| shot.square).collect()
    }

    fn save(&self, cx: &mut Context) {
        let code = self.code();
        let mut all = begun(cx);
        all.retain(|saved| saved.code != code);
        all.truncate(BEGUN_KEPT - 1);
        if !self.is_solved() {
            let saved = SavedPuzzle {
                code,
                shots: self.squares(),
                hinted: self.was_hinted,
                slipped: self.has_slipped,
            };
            all.insert(0, saved);
        }
        cx.store.save(&Kind::Puzzles.key(), &all);
    }
}

/// The latest first.
fn begun(cx: &mut Context) -> Vec<SavedPuzzle> {
    cx.store.load(&Kind::Puzzles.key()).unwrap_or_default()
}
