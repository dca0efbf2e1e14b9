//! The Academy's first page: the rank, the puzzles and the drills.

use super::models::{AcademyView, DrillRow, PuzzlePanel};
use super::rank;
use super::shared::{drill_title, visit};
use crate::app::academy::exercises::EXERCISES_A_DRILL;
use crate::app::academy::mistakes::Mistakes;
use crate::app::academy::recent::RecentGames;
use crate::app::academy::stock::Ticket;
use crate::app::context::Context;
use crate::app::drill::Drill;
use crate::app::formats::training::Training;
use crate::app::place::AcademyPlace;
use crate::app::table::view::{Board, Role};
use crate::app::widgets::{Button, Progress};
use battaglia_navale::ai::puzzle::{Grade, Puzzle};
use battaglia_navale::game::Chart;

pub struct Overview<'a> {
    pub training: &'a Training,
    pub recent: RecentGames<'a>,
    pub mistakes: Mistakes,
    pub next_puzzle: Option<&'a Puzzle>,
}

impl Overview<'_> {
    pub fn view(&self, cx: &Context) -> AcademyView {
        AcademyView {
            rank: rank::panel(self.training, &self.recent, cx),
            puzzles: self.puzzles(cx),
            drills: self.drills(cx),
        }
    }

    fn puzzles(&self, cx: &Context) -> PuzzlePanel {
        let words = cx.words;
        let board = |puzzle: &Puzzle| {
            let chart = Chart::from(puzzle.position());
            Board::new(words.radar(), Role::WatchedRadar, &chart).view()
        };
        let solved = self.training.ladder;
        let level = Ticket::Ladder(solved).level();
        PuzzlePanel {
            board: self.next_puzzle.map(|puzzle| board(puzzle).into()),
            ladder: Button::primary(
                words.puzzle_number(solved.saturating_add(1)),
                visit(AcademyPlace::Ladder),
            ),
            level: Progress {
                label: words.level_of(level, Grade::LADDER.len()),
                done: level,
                all: Grade::LADDER.len(),
            },
            today: Button::plain(words.todays_puzzle(), visit(AcademyPlace::TodaysPuzzle)),
            is_today_solved: self.training.daily == Some(cx.today()),
        }
    }

    fn drills(&self, cx: &Context) -> Vec<DrillRow> {
        let words = cx.words;
        let row = |title, place, done: usize, all| DrillRow {
            button: Button::plain(title, visit(place)),
            progress: Progress {
                label: match all {
                    0 => words.none_yet().into(),
                    _ => words.right_of(done, all),
                },
                done,
                all,
            },
        };
        let drill_row = |drill| {
            let best = usize::from(self.training.drills[drill]).min(EXERCISES_A_DRILL);
            let place = AcademyPlace::Drill(drill);
            row(drill_title(drill, words), place, best, EXERCISES_A_DRILL)
        };
        let mut rows = Vec::from(Drill::ALL.map(drill_row));
        rows.push(row(
            words.your_mistakes(),
            AcademyPlace::Mistakes,
            self.mistakes.put_right.len(),
            self.mistakes.count(),
        ));
        rows
    }
}
