//! The streak, and the player's stars on each day of a week.

use super::calendar::DayState;
use crate::app::context::Context;
use crate::app::daily::streak::Streak;
use crate::app::intent::Intent;
use crate::app::league;
use crate::app::sheet::Sheet;
use crate::app::widgets::Button;
use battaglia_navale::game::Date;

#[derive(Clone, Debug, PartialEq)]
pub struct WeekView {
    pub streak: String,
    pub calendar: Button,
    pub days: Vec<WeekDay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeekDay {
    pub initial: &'static str,
    pub stars: u8,
    pub is_late: bool,
    /// Whether it is the day of the challenge in hand.
    pub is_shown: bool,
    /// All of this in words.
    pub label: String,
}

pub fn week_of(shown: Date, cx: &Context) -> WeekView {
    let day = |date: Date| {
        let state = DayState::of(date, cx);
        WeekDay {
            initial: cx.words.weekday_initial(date.weekday()),
            stars: state.stars(date, cx).unwrap_or_default(),
            is_late: matches!(state, DayState::Late { .. }),
            is_shown: date == shown,
            label: state.in_words(date, cx),
        }
    };
    WeekView {
        streak: streak_line(cx),
        calendar: Button::plain(cx.words.calendar(), Intent::Open(Sheet::Calendar)),
        days: league::week_of(shown).into_iter().map(day).collect(),
    }
}

fn streak_line(cx: &Context) -> String {
    match Streak::of(cx).map(|streak| streak.current) {
        None => cx.words.streak_unknown().into(),
        Some(0) => cx.words.no_streak().into(),
        Some(days) => cx.words.streak_of(days),
    }
}
