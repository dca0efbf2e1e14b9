//! The Academy's view models.

pub use crate::app::formats::training::Rank;
use crate::app::table::view::{BoardView, Status};
use crate::app::widgets::{ArchiveGap, Button, MessageView, Progress};
use battaglia_navale::game::Vessel;
use std::rc::Rc;

pub enum AcademyScreen {
    Home(Box<AcademyView>),
    Exercise(Box<ExerciseView>),
    Result(Box<DrillResult>),
    Message(MessageView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct AcademyView {
    pub rank: RankPanel,
    pub puzzles: PuzzlePanel,
    pub drills: Vec<DrillRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RankPanel {
    Standing(Box<StandingView>),
    Ceremony(Ceremony),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StandingView {
    pub rank: Rank,
    pub title: &'static str,
    pub gap: Option<ArchiveGap>,
    pub skill: Option<String>,
    /// The way to the next rank. Nothing at the top.
    pub next_step: Option<Progress>,
    pub chart: Option<SkillChart>,
    pub advice: Option<Advice>,
    /// Every rank with its step, behind the question mark.
    pub steps: Vec<RankStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RankStep {
    pub rank: Rank,
    pub name: &'static str,
    pub from: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkillChart {
    /// Says in words what the picture shows.
    pub description: String,
    /// In percent, the oldest game first.
    pub skills: Vec<u32>,
    /// The bottom of the scale, whose top is 100.
    pub floor: u32,
    pub floor_figure: String,
    pub lines: Vec<SkillLine>,
}

/// What one of the computer's levels scores.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillLine {
    pub name: &'static str,
    pub skill: u32,
    pub figure: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub sentence: String,
    pub drill: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ceremony {
    pub rank: Rank,
    pub title: String,
    pub text: Option<String>,
    pub onward: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzlePanel {
    /// The ladder's next, in small. Nothing until it is found.
    pub board: Option<Rc<BoardView>>,
    pub ladder: Button,
    pub level: Progress,
    pub today: Button,
    pub is_today_solved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrillRow {
    pub button: Button,
    pub progress: Progress,
}

/// One position to fire in: a puzzle, or an exercise of a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseView {
    pub title: String,
    pub level: Option<String>,
    pub tally: Tally,
    /// What is asked, or what the drill teaches.
    pub brief: String,
    pub status: Status,
    pub board: Rc<BoardView>,
    pub afloat: Vec<Vessel>,
    pub outcome: Option<Outcome>,
    pub buttons: Vec<Button>,
    pub note: &'static str,
    /// Behind the question mark.
    pub explanation: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    Solved,
}

/// A pip for each miss that a puzzle allows, or for each position of a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub label: String,
    pub pips: Vec<Pip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pip {
    ToCome,
    Missed,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrillResult {
    pub title: &'static str,
    pub tally: Tally,
    pub is_perfect: bool,
    pub moral: &'static str,
    pub buttons: Vec<Button>,
}
