//! What a game adds up to: skill and luck, the moments to learn from, and the race.

use crate::app::context::Context;
use crate::app::formats::mode::Mode;
use crate::app::intent::Intent;
use crate::app::place::Place;
use crate::app::review::intent::ReviewIntent;
use crate::app::review::state::Review;
use crate::app::table::view::percent;
use crate::app::widgets::{
    AWAITED, Button, Choice, FigureRow, Figures, Graph, GraphStyle, ListItem, NO_FIGURE, Progress,
    Series, Switch,
};
use crate::i18n::Words;
use battaglia_navale::ai::review::{self, Moment, MomentKind, Step};
use battaglia_navale::game::{Fleet, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub side: Choice,
    /// Shown until the worker has been through every shot.
    pub progress: Option<Progress>,
    pub habit: Option<Habit>,
    pub assisted: Option<&'static str>,
    pub skill_and_luck: Figures,
    pub moments: Option<Moments>,
    pub race: Graph,
    pub buttons: Vec<Button>,
}

/// The habit that the Admiral played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub text: String,
    /// For the Admiral's own map, which can be drawn only where the game was played.
    pub map: Option<Switch>,
}

/// The shots most worth a second look. There may be none.
pub type Moments = Vec<ListItem>;

impl Review {
    pub(super) fn analysis(&self, cx: &Context) -> Analysis {
        let words = cx.words;
        let side_button = |side| {
            Button::plain(self.name(side, words), ReviewIntent::ShowSide(side))
                .on(side == self.side)
        };
        let link = cx.link_to(&Place::Replay(self.code.clone()));
        Analysis {
            side: Choice {
                label: words.shots_of(),
                options: Side::BOTH.map(side_button).into(),
            },
            progress: self.progress(words),
            habit: self.habit(words),
            assisted: self.replay.assisted.then(|| words.assisted_game()),
            skill_and_luck: self.skill_and_luck(words),
            moments: self.moments(words),
            race: self.race(words),
            buttons: vec![
                Button::plain(words.replay_link(), Intent::Share(link)),
                Button::primary(words.back_to_game(), Intent::Go(self.came_from)),
            ],
        }
    }

    fn name(&self, side: Side, words: Words) -> String {
        if self.replay.mode == Mode::TwoHere {
            // A link carries no names.
            let names = self.entry.as_ref().map(|entry| entry.names.clone());
            return names.unwrap_or_default().of(side, words);
        }
        let name = match (side, self.replay.mode.level()) {
            (Side::Home, _) if self.entry.is_some() => words.you(),
            (Side::Home, _) => words.player(),
            (Side::Away, Some(level)) => words.level(level),
            (Side::Away, None) => words.opponent(),
        };
        name.into()
    }

    fn progress(&self, words: Words) -> Option<Progress> {
        let frames = || Side::BOTH.into_iter().flat_map(|side| &self.frames[side]);
        let done = frames().filter(|frame| frame.chances.is_some()).count();
        let all = frames().count();
        (done < all).then(|| Progress {
            label: words.working_out().into(),
            done,
            all,
        })
    }

    fn habit(&self, words: Words) -> Option<Habit> {
        let habit = self.replay.habit.filter(|_| self.side == Side::Away)?;
        let is_on = self.prefers_admirals_map;
        let switch = Switch {
            button: Button::plain(words.admirals_map(), ReviewIntent::AdmiralsMap(!is_on))
                .on(is_on),
            explanation: Some(words.admirals_map_explained()),
        };
        Some(Habit {
            text: words.played_on(words.habit(habit)),
            map: self.admirals_lessons().and(Some(switch)),
        })
    }

    fn skill_and_luck(&self, words: Words) -> Figures {
        let row = |heading, figure: fn(&[Step], Words) -> String| {
            let cell = |side| match self.steps(side).as_deref() {
                None => AWAITED.into(),
                Some([]) => NO_FIGURE.into(),
                Some(steps) => figure(steps, words),
            };
            FigureRow {
                heading,
                cells: Side::BOTH.map(cell).into(),
            }
        };
        Figures {
            caption: "",
            columns: Side::BOTH.map(|side| self.name(side, words)).into(),
            rows: vec![row(words.skill(), skill), row(words.luck(), luck)],
        }
    }

    /// Only the shots of whoever played at this device are looked through for these.
    fn moments(&self, words: Words) -> Option<Moments> {
        let played_here = self.side == Side::Home || self.replay.mode == Mode::TwoHere;
        let steps = self.steps(self.side).filter(|_| played_here)?;
        let moments = review::moments(&steps).into_iter();
        Some(
            moments
                .map(|moment| moment_item(&moment, &steps[moment.index], words))
                .collect(),
        )
    }

    /// Each side's hits so far, shot by shot.
    fn race(&self, words: Words) -> Graph {
        let series = |side| {
            let mut hits = 0;
            let mut values = vec![hits];
            for frame in &self.frames[side] {
                hits += u32::from(frame.shot.answer.is_hit());
                values.push(hits);
            }
            Series {
                name: self.name(side, words),
                values,
            }
        };
        let sentence = |side| {
            let tally = self.replay.log.tally(side);
            words.hits_in_shots(&self.name(side, words), tally.hits, tally.shots)
        };
        Graph {
            description: Side::BOTH.map(sentence).join(" "),
            style: GraphStyle::Lines { marker: self.at },
            series: Side::BOTH.map(series),
            top: Fleet::SQUARES,
        }
    }
}

fn skill(steps: &[Step], words: Words) -> String {
    words.percent(&percent(review::skill(steps)))
}

/// In hits above or below what the chances promised, with its sign.
fn luck(steps: &[Step], words: Words) -> String {
    let luck = review::luck(steps);
    let tenths = (luck.abs() * 10.0).round() as u32;
    let sign = match tenths {
        0 => "",
        _ if luck < 0.0 => "−",
        _ => "+",
    };
    format!("{sign}{}", words.tenths(tenths))
}

fn moment_item(moment: &Moment, step: &Step, words: Words) -> ListItem {
    let best_chance = percent(step.best_chance);
    let detail = match moment.kind {
        MomentKind::NoShipFits => words.no_ship_fits(step.square),
        MomentKind::LeftAHit => words.left_a_hit(step.likeliest, &best_chance),
        MomentKind::BetterSquare => words.better_square(
            step.square,
            &percent(step.chance),
            step.likeliest,
            &best_chance,
        ),
    };
    ListItem {
        title: words.shot_number(moment.index + 1),
        detail,
        button: Some(Button::plain(
            words.try_again(),
            ReviewIntent::Practise(moment.index),
        )),
    }
}
