//! The board of a review, the line above it, and what can be done with the shot on show.

use super::analysis::Analysis;
use super::practice::compared;
use super::verdict::Verdict;
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::place::{Place, Tab};
use crate::app::review::intent::ReviewIntent;
use crate::app::review::moments;
use crate::app::review::state::{Activity, Review};
use crate::app::shooting::Frame;
use crate::app::table::view::{
    Board, BoardView, DrawnShip, HeatMap, Look, Role, Status, Strike, by_square,
};
use crate::app::widgets::{Button, MessageView, Stepper, Switch, percent};
use crate::i18n::Words;
use battaglia_navale::game::{Challenge, Date};
use std::rc::Rc;

pub enum ReviewScreen {
    Review(Box<ReviewView>),
    /// The game is a challenge that the viewer has not played.
    Spoiler(Box<MessageView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub verdict: Verdict,
    pub status: Status,
    pub board: Rc<BoardView>,
    /// What can be done with the shot on show.
    pub buttons: Vec<Button>,
    /// Nothing while the board has no map.
    pub all_figures: Option<Switch>,
    pub panel: Panel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Analysis {
        stepper: Rc<Stepper>,
        analysis: Rc<Analysis>,
    },
    Practice,
}

impl Review {
    pub fn back_button(&self, words: Words) -> Button {
        if self.is_practising() {
            Button::plain(words.back(), ReviewIntent::Step(self.at))
        } else {
            Button::plain(words.back(), Intent::Return(self.came_from.clone().into()))
        }
    }

    pub fn view(&self, cx: &Context) -> ReviewScreen {
        if let Some(date) = self.would_spoil(cx) {
            return ReviewScreen::Spoiler(spoiler_warning(date, cx).into());
        }
        let words = cx.words;
        let all_figures = Switch::new(
            words.all_figures(),
            self.has_all_figures,
            ReviewIntent::AllFigures,
        );
        let view = match &self.activity {
            Activity::Practising(practice) => ReviewView {
                verdict: self.verdict(cx),
                status: self.practice_status(practice, cx),
                board: self.practice_board(practice, cx).into(),
                buttons: self.practice_buttons(practice, words),
                all_figures: None,
                panel: Panel::Practice,
            },
            _ => ReviewView {
                verdict: self.verdict(cx),
                status: self.status(cx),
                board: self.board(cx).into(),
                buttons: self.buttons(words),
                all_figures: self.has_moved().then_some(all_figures),
                panel: Panel::Analysis {
                    stepper: self.stepper(cx).into(),
                    analysis: self.analysis(cx).into(),
                },
            },
        };
        ReviewScreen::Review(view.into())
    }

    fn buttons(&self, words: Words) -> Vec<Button> {
        match self.activity {
            Activity::Asking => vec![
                Button::plain(words.show_answer(), ReviewIntent::Step(self.at)),
                Button::primary(words.try_again(), ReviewIntent::Practise(self.at)),
            ],
            _ => Vec::new(),
        }
    }

    fn status(&self, cx: &Context) -> Status {
        let words = cx.words;
        let Some(frame) = self.frame() else {
            let hint = match self.activity {
                Activity::Opening => words.working_out().into(),
                _ => words.count_of_shots(self.at as u32),
            };
            return Status::idle(words.game_over(), hint);
        };
        let square = frame.shot().square;
        let step = frame.step(&cx.counts);
        let mistake = step.and_then(moments::mistake_in);
        if let (Activity::Asking, Some(kind)) = (&self.activity, mistake) {
            let headline = words.shot_to_learn_from(self.at + 1);
            return Status::idle(headline, words.mistake(kind, square));
        }
        let admirals_chance = self
            .admirals_chances()
            .and_then(|map| map.get(square.index()));
        let hint = match (admirals_chance, step) {
            (Some(&chance), _) => words.by_its_map(&percent(chance)),
            (None, Some(step)) => compared(&step, frame, cx),
            (None, None) => words.working_out().into(),
        };
        let answer = match mistake {
            Some(_) => words.mistaken_miss().into(),
            None => words.answer(frame.shot().reply),
        };
        Status::idle(format!("{square} · {answer}"), hint)
    }

    fn board(&self, cx: &Context) -> BoardView {
        let chart = match self.frame() {
            Some(frame) => &frame.before,
            None => self.replay.game.chart(self.side),
        };
        let role = match self.activity {
            Activity::Asking => Role::Radar,
            _ => Role::WatchedRadar,
        };
        let board = Board {
            strikes: self.strikes(),
            ..Board::new(cx.words.radar(), role, chart)
        };
        match self.frame() {
            Some(frame) => Board {
                heat: self.heat(frame, cx),
                chosen: Some(frame.shot().square),
                companions: frame.companions(),
                ..board
            },
            None => Board {
                ships: DrawnShip::all(self.target().berths(), Look::Revealed),
                ..board
            },
        }
        .view()
    }

    /// The shots of a salvo fall together, once the last of them is stepped over.
    fn strikes(&self) -> Vec<Strike> {
        let is_staged = matches!(self.activity, Activity::SteppedOn | Activity::PlayingBack);
        let previous = self.at.checked_sub(1).filter(|_| is_staged);
        match previous.and_then(|index| self.frames().get(index)) {
            Some(frame) if frame.shots_to_come() == 1 => {
                Strike::all(self.at - frame.volley.len(), &frame.volley)
            }
            _ => Vec::new(),
        }
    }

    fn heat(&self, frame: &Frame, cx: &Context) -> Option<HeatMap> {
        let chances = match self.activity {
            Activity::Asking => return None,
            _ if self.admirals_job().is_some() => self.admirals_chances()?.to_vec(),
            _ => by_square(cx.counts.chances_in(&frame.before)?),
        };
        Some(HeatMap {
            chances,
            has_all_figures: self.has_all_figures,
            tried: None,
        })
    }

    fn admirals_chances(&self) -> Option<&[f32]> {
        self.admirals_map.answer_to(&self.admirals_job()?)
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
