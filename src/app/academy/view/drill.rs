//! A drill on the screen. It asks first, and shows the map only once it has been answered.

use super::models::{AcademyScreen, DrillResult, ExerciseView, Outcome, Pip, Tally};
use super::shared::{drill_title, visit, with_aim};
use crate::app::academy::drilling::{Drilling, Stage};
use crate::app::academy::exercises::{Exercise, Measure, Source, Verdict};
use crate::app::academy::intent::AcademyIntent;
use crate::app::academy::mistakes::Mistakes;
use crate::app::context::Context;
use crate::app::drill::Drill;
use crate::app::intent::Intent;
use crate::app::place::{AcademyPlace, Tab};
use crate::app::table::view::{Board, BoardView, HeatMap, Role, Status, by_square};
use crate::app::widgets::{Button, MessageView, percent};
use crate::i18n::Words;

pub fn view(drilling: &Drilling, mistakes: &Mistakes, cx: &Context) -> AcademyScreen {
    let words = cx.words;
    match drilling.exercise() {
        Some(exercise) => AcademyScreen::Exercise(asking(drilling, exercise, cx).into()),
        None if drilling.exercises.is_empty() => AcademyScreen::Message(MessageView {
            text: Some(words.no_mistakes().into()),
            buttons: vec![Button::primary(words.back_to_game(), Intent::Go(Tab::Game))],
            ..MessageView::titled(words.your_mistakes())
        }),
        None => AcademyScreen::Result(result(drilling, mistakes, words).into()),
    }
}

fn asking(drilling: &Drilling, exercise: &Exercise, cx: &Context) -> ExerciseView {
    let words = cx.words;
    let outcome = match drilling.stage {
        Stage::Judged(verdict) if verdict.is_right() => Some(Outcome::Right),
        Stage::Judged(_) => Some(Outcome::Wrong),
        Stage::Asking(_) | Stage::Fired(_) => None,
    };
    let next = Button::primary(words.next_position(), AcademyIntent::Next);
    let (note, explanation) = if exercise.needs_chances() {
        (words.judged_by_count(), words.map_explained())
    } else {
        (words.judged_by_net(), words.net_explained())
    };
    ExerciseView {
        title: title(drilling, words).into(),
        level: None,
        tally: tally(drilling, words),
        brief: match (&exercise.source, outcome) {
            (&Source::Mistake(_, square), Some(_)) => words.you_had_fired(square),
            (&Source::Drill(drill), Some(_)) => reason(drill, drilling.at + 1, words),
            (_, None) => teaching(drilling.drill, words).into(),
        },
        status: status(drilling.stage, words),
        board: board(drilling.stage, exercise, cx).into(),
        afloat: exercise.chart.afloat().collect(),
        buttons: vec![next.only_if(outcome.is_some())],
        outcome,
        note,
        explanation: vec![explanation],
    }
}

fn title(drilling: &Drilling, words: Words) -> &'static str {
    match drilling.drill {
        Some(drill) => drill_title(drill, words),
        None => words.your_mistakes(),
    }
}

fn teaching(drill: Option<Drill>, words: Words) -> &'static str {
    match drill {
        Some(Drill::Finishing) => words.teach_finishing(),
        Some(Drill::Room) => words.teach_room(),
        Some(Drill::Checkerboard) => words.teach_checkerboard(),
        Some(Drill::Touching) => words.teach_touching(),
        None => words.teach_mistakes(),
    }
}

fn reason(drill: Drill, position: usize, words: Words) -> String {
    match drill {
        Drill::Finishing => words.why_finishing(position),
        Drill::Room => words.why_room(position),
        Drill::Checkerboard => words.why_checkerboard(position),
        Drill::Touching => words.why_touching(position),
    }
}

fn tally(drilling: &Drilling, words: Words) -> Tally {
    let all = drilling.exercises.len();
    let pip = |index: usize| match drilling.marks.get(index) {
        Some(true) => Pip::Right,
        Some(false) => Pip::Wrong,
        None => Pip::ToCome,
    };
    Tally {
        label: words.right_of(drilling.right_answers(), all),
        pips: (0..all).map(pip).collect(),
    }
}

fn status(stage: Stage, words: Words) -> Status {
    let question = words.where_do_you_fire();
    match stage {
        Stage::Asking(aim) => with_aim(Status::active(question, words.pick_a_square()), aim, words),
        Stage::Fired(_) => Status::idle(question, words.working_out()),
        Stage::Judged(verdict) if verdict.is_right() => {
            Status::idle(words.good_shot(), measured(&verdict, words))
        }
        Stage::Judged(verdict) if verdict.is_near() => {
            Status::idle(words.nearly(), measured(&verdict, words))
        }
        Stage::Judged(verdict) => {
            Status::idle(words.better_was_there(), measured(&verdict, words)).alarming()
        }
    }
}

fn measured(verdict: &Verdict, words: Words) -> String {
    match verdict.measure {
        Measure::Net { best, .. } if verdict.is_right() => words.net_is_smallest(best.len()),
        Measure::Net { own, best } => words.net_is_larger(own.len(), best.len()),
        Measure::Chance(step) => {
            let kind = words.exact_chance();
            let chance = percent(step.chance);
            let best = percent(step.best_chance);
            if chance == best {
                words.among_likeliest(kind, &chance)
            } else {
                words.likeliest_was(kind, &chance, step.likeliest, &best)
            }
        }
    }
}

fn board(stage: Stage, exercise: &Exercise, cx: &Context) -> BoardView {
    let mut board = Board::new(cx.words.radar(), Role::Radar, &exercise.chart);
    match stage {
        Stage::Asking(aim) => board.aim = aim.square(),
        Stage::Fired(square) => board.chosen = Some(square),
        Stage::Judged(verdict) => {
            board.chosen = Some(verdict.square);
            if let Source::Mistake(_, fired_then) = exercise.source {
                board.last = fired_then.into();
            }
            match verdict.measure {
                Measure::Net { own, .. } if verdict.is_right() => board.net = own,
                Measure::Net { best, .. } => board.net = best,
                Measure::Chance(_) => board.heat = heat(exercise, cx),
            }
        }
    }
    board.view()
}

fn heat(exercise: &Exercise, cx: &Context) -> Option<HeatMap> {
    Some(HeatMap {
        chances: by_square(cx.counts.chances_in(&exercise.chart)?),
        has_all_figures: false,
        tried: None,
    })
}

fn result(drilling: &Drilling, mistakes: &Mistakes, words: Words) -> DrillResult {
    let (moral, again) = match drilling.drill {
        Some(drill) => (teaching(Some(drill), words), Some(words.once_more())),
        None if mistakes.open.is_empty() => (words.all_put_right(), None),
        None => (words.missed_come_back(), Some(words.more_mistakes())),
    };
    let onward = match drilling.drill.and_then(Drill::next) {
        Some(next) => {
            let label = words.to_the_drill(drill_title(next, words));
            Button::plain(label, visit(AcademyPlace::Drill(next)))
        }
        None => Button::plain(words.to_the_academy(), visit(AcademyPlace::Home)),
    };
    let went_well = drilling.right_answers() * 2 > drilling.exercises.len();
    let buttons = match again {
        None => vec![as_primary(onward)],
        Some(label) if went_well => vec![
            Button::plain(label, AcademyIntent::StartOver),
            as_primary(onward),
        ],
        Some(label) => vec![onward, Button::primary(label, AcademyIntent::StartOver)],
    };
    DrillResult {
        title: title(drilling, words),
        tally: tally(drilling, words),
        is_perfect: drilling.right_answers() == drilling.exercises.len(),
        moral,
        buttons,
    }
}

fn as_primary(button: Button) -> Button {
    Button::primary(button.label, button.intent)
}
