//! The board of a review, and the line above it.

use super::analysis::Analysis;
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::place::{Place, Tab};
use crate::app::review::frames::Frame;
use crate::app::review::intent::ReviewIntent;
use crate::app::review::practice::{Practice, Try};
use crate::app::review::state::Review;
use crate::app::table::view::{
    Board, BoardView, DrawnShip, Look, Role, Status, by_square, percent,
};
use crate::app::widgets::{Button, MessageView};
use crate::i18n::Words;
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::{Challenge, Chart, Date, Layout};
use std::rc::Rc;

pub enum ReviewScreen {
    Review(ReviewView),
    /// The game is a challenge that the viewer has not played.
    Spoiler(MessageView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub status: Status,
    pub board: Rc<BoardView>,
    pub panel: Panel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Analysis {
        stepper: Stepper,
        analysis: Rc<Analysis>,
    },
    Practice {
        buttons: Vec<Button>,
        explanation: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stepper {
    /// The index of the shot on show. It equals `shots` at the end of the game.
    pub at: usize,
    pub shots: usize,
}

impl Review {
    pub fn back_button(&self, words: Words) -> Button {
        match self.practice {
            Some(_) => Button::plain(words.back(), ReviewIntent::Step(self.at)),
            None => Button::plain(words.back(), Intent::Go(self.came_from)),
        }
    }

    pub fn view(&self, cx: &Context) -> ReviewScreen {
        if let Some(date) = self.would_spoil(cx) {
            return ReviewScreen::Spoiler(spoiler_warning(date, cx));
        }
        ReviewScreen::Review(match &self.practice {
            Some(practice) => self.practice_view(practice, cx.words),
            None => self.analysis_view(cx),
        })
    }

    fn analysis_view(&self, cx: &Context) -> ReviewView {
        let words = cx.words;
        let shots = self.frames[self.side].len();
        let (status, board) = match self.frame() {
            Some(frame) => (
                self.shot_status(frame, words),
                self.shot_board(frame, words),
            ),
            None => (
                Status::idle(words.game_over(), words.count_of_shots(shots as u32)),
                self.final_board(words),
            ),
        };
        let panel = Panel::Analysis {
            stepper: Stepper { at: self.at, shots },
            analysis: self.analysis(cx).into(),
        };
        ReviewView {
            status,
            board: board.into(),
            panel,
        }
    }

    fn shot_status(&self, frame: &Frame, words: Words) -> Status {
        let square = frame.shot.square;
        let admirals_chance = self.admirals_map().and_then(|map| map.get(square.index()));
        let hint = match (admirals_chance, frame.step()) {
            (Some(&chance), _) => words.by_its_map(&percent(chance)),
            (None, Some(step)) => compared(&step, words),
            (None, None) => words.working_out().into(),
        };
        Status::idle(
            format!("{square} · {}", words.answer(frame.shot.answer)),
            hint,
        )
    }

    fn shot_board(&self, frame: &Frame, words: Words) -> BoardView {
        let chances = if self.admirals_job().is_some() {
            self.admirals_map().map(<[f32]>::to_vec)
        } else {
            frame.chances.as_ref().map(by_square)
        };
        let chart = Chart::from(&frame.before);
        Board {
            chances,
            chosen: Some(frame.shot.square),
            ..Board::new(words.radar(), Role::WatchedRadar, &chart)
        }
        .view(words)
    }

    fn final_board(&self, words: Words) -> BoardView {
        let chart = Chart::from(self.replay.log.position(self.side));
        let ships = DrawnShip::all(Layout::from(self.target()).berths(), Look::Revealed);
        Board {
            ships,
            ..Board::new(words.radar(), Role::WatchedRadar, &chart)
        }
        .view(words)
    }

    fn practice_view(&self, practice: &Practice, words: Words) -> ReviewView {
        let chart = Chart::from(&practice.position);
        let board = Board {
            lit: true,
            aim: practice.aim.square(),
            last: practice.last.map(|last| last.shot.square),
            ..Board::new(words.radar(), Role::Radar, &chart)
        };
        let buttons = vec![
            Button::plain(words.once_more(), ReviewIntent::Practise(self.at))
                .only_if(practice.last.is_some()),
            Button::primary(words.back_to_review(), ReviewIntent::Step(self.at)),
        ];
        ReviewView {
            status: practice_status(practice, words),
            board: board.view(words).into(),
            panel: Panel::Practice {
                buttons,
                explanation: words.practice_explained(),
            },
        }
    }
}

fn practice_status(practice: &Practice, words: Words) -> Status {
    let status = match practice.last {
        None => Status::active(words.try_again(), words.where_now()),
        Some(Try { shot, step }) => {
            let hint = match step {
                Some(step) => compared(&step, words),
                None if practice.position.is_finished() => words.last_ship().into(),
                None => words.fire_again().into(),
            };
            Status::active(words.answer(shot.answer), hint)
        }
    };
    match practice.aim.square() {
        Some(square) => status.with_hint(words.tap_again(square)),
        None => status,
    }
}

/// A shot's chance beside the best on offer.
fn compared(step: &Step, words: Words) -> String {
    let chance = percent(step.chance);
    let best_chance = percent(step.best_chance);
    if step.likeliest == step.square {
        words.was_likeliest(&chance)
    } else if chance == best_chance {
        words.among_likeliest(&chance)
    } else {
        words.likeliest_was(&chance, step.likeliest, &best_chance)
    }
}

fn spoiler_warning(date: Date, cx: &Context) -> MessageView {
    let words = cx.words;
    let instead = if date <= cx.today() {
        Button::primary(
            words.play_it_first(),
            Intent::Visit(Place::day(date, cx.today())),
        )
    } else {
        Button::primary(words.back_to_game(), Intent::Go(Tab::Game))
    };
    let number = Challenge::of(date).map_or(0, |challenge| challenge.number);
    MessageView {
        text: Some(words.would_spoil().into()),
        buttons: vec![
            Button::plain(words.show_anyway(), ReviewIntent::Spoil),
            instead,
        ],
        ..MessageView::titled(words.challenge(number))
    }
}
