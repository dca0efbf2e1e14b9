//! A second try. It asks first, and shows the map only once it has been answered.

use crate::app::context::Context;
use crate::app::review::intent::ReviewIntent;
use crate::app::review::practice::Practice;
use crate::app::review::state::Review;
use crate::app::shooting::{Frame, is_nearly_the_best};
use crate::app::table::Aim;
use crate::app::table::view::{Board, BoardView, HeatMap, Role, Status, Strike, by_square};
use crate::app::widgets::{Button, percent};
use crate::i18n::Words;
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::Impact;

impl Review {
    pub(super) fn practice_board(&self, practice: &Practice, cx: &Context) -> BoardView {
        let asked = self.frame().filter(|_| practice.tries.len() == 1);
        let chances = asked.and_then(|frame| cx.counts.chances_in(&frame.before));
        let last = practice.tries.last();
        let strikes = last.map(|&shot| Strike::all(self.at + practice.tries.len() - 1, &[shot]));
        let taken = self.frame().map(|frame| practice.taken(frame));
        Board {
            aim: practice.aim.square(),
            chosen: last.filter(|_| chances.is_some()).map(|shot| shot.square),
            companions: taken.unwrap_or_default(),
            last: last.iter().map(|shot| shot.square).collect(),
            strikes: strikes.unwrap_or_default(),
            heat: chances.map(|chances| HeatMap {
                chances: by_square(chances),
                has_all_figures: self.has_all_figures,
                tried: last.map(|shot| shot.square),
            }),
            ..Board::new(cx.words.radar(), Role::Radar, &practice.chart)
        }
        .view()
    }

    pub(super) fn practice_status(&self, practice: &Practice, cx: &Context) -> Status {
        let words = cx.words;
        let status = match *practice.tries.as_slice() {
            [] => Status::active(words.try_again(), words.where_now()),
            [first] if let Some((frame, step)) = self.step_in_place(first, cx) => {
                Status::active(judgement(&step, words), compared(&step, frame, cx))
            }
            [.., last] if practice.chart.is_finished() => {
                Status::active(words.answer(last.reply), words.last_ship())
            }
            [.., last] => Status::active(words.answer(last.reply), words.fire_again()),
        };
        match practice.aim {
            Aim::At(square) => status.with_hint(words.tap_again(square)),
            Aim::Repeated(square) if practice.chart.unknown().contains(square) => {
                status.with_hint(words.already_in_salvo(square))
            }
            _ => status,
        }
    }

    pub(super) fn practice_buttons(&self, practice: &Practice, words: Words) -> Vec<Button> {
        let back = ReviewIntent::Step(self.at);
        if practice.tries.is_empty() {
            return vec![Button::plain(words.show_answer(), back)];
        }
        vec![
            Button::plain(words.once_more(), ReviewIntent::Practise(self.at)),
            Button::primary(words.back_to_review(), back),
        ]
    }

    fn step_in_place(&self, shot: Impact, cx: &Context) -> Option<(&Frame, Step)> {
        let frame = self.frame()?;
        Some((frame, frame.step_with(shot, &cx.counts)?))
    }
}

/// The choice is judged, and not its luck.
fn judgement(step: &Step, words: Words) -> &'static str {
    if is_nearly_the_best(step) {
        words.right_shot()
    } else {
        words.better_was_there()
    }
}

/// A shot's chance beside the best on offer.
pub(super) fn compared(step: &Step, frame: &Frame, cx: &Context) -> String {
    let words = cx.words;
    let chance = percent(step.chance);
    let best_chance = percent(step.best_chance);
    let is_alone = frame.companions().is_empty();
    let kind = if frame.is_estimate(&cx.counts) {
        words.estimated_chance()
    } else {
        words.exact_chance()
    };
    if step.likeliest == step.square && is_alone {
        words.was_likeliest(kind, &chance)
    } else if chance == best_chance && !is_alone {
        words.right_for_salvo(kind, &chance)
    } else if chance == best_chance {
        words.among_likeliest(kind, &chance)
    } else {
        words.likeliest_was(kind, &chance, step.likeliest, &best_chance)
    }
}
