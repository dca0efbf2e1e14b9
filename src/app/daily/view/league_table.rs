//! The week's table of the player and their friends.

use crate::app::context::Context;
use crate::app::daily::intent::DailyIntent;
use crate::app::daily::standings::{self, DayScore, Standing};
use crate::app::daily::state::Daily;
use crate::app::intent::Intent;
use crate::app::league::{self, DAYS_A_WEEK};
use crate::app::player::Emblem;
use crate::app::sheet::Sheet;
use crate::app::widgets::{Button, NO_FIGURE, figure_or_dots};
use battaglia_navale::game::{Challenge, Date};

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueTable {
    pub title: String,
    /// Heads the shots of one day.
    pub day: String,
    pub rows: Vec<LeagueRow>,
    /// How friends get into it, or what a tap on one does.
    pub hint: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRow {
    pub emblem: Emblem,
    /// It has their name.
    pub button: Button,
    pub is_own: bool,
    pub shots: String,
    pub stars: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueSheet {
    pub earlier: Button,
    pub later: Button,
    pub table: LeagueTable,
}

impl Daily {
    pub fn league_sheet(&self, cx: &Context) -> LeagueSheet {
        let words = cx.words;
        let turn_by = |label, days: i32| {
            let other = self.week.plus(days).unwrap_or(self.week);
            let is_out = league::monday_of(other) <= cx.today() && week_has_challenges(other);
            let has_results = !league::results_in_week(other, cx).is_empty();
            let turn = DailyIntent::ShowWeek(day_to_show(other, cx));
            Button::plain(label, turn).only_if(is_out || has_results)
        };
        let week = i32::from(DAYS_A_WEEK);
        LeagueSheet {
            earlier: turn_by(words.earlier_week(), -week),
            later: turn_by(words.later_week(), week),
            table: table_of(self.week, cx),
        }
    }
}

fn week_has_challenges(date: Date) -> bool {
    league::week_of(date).last() >= Some(&Challenge::FIRST)
}

/// Of the week that `date` is in, the day that is nearest to today.
fn day_to_show(date: Date, cx: &Context) -> Date {
    let days = league::week_of(date).into_iter();
    let nearest = days.min_by_key(|day| day.days_since(cx.today()).abs());
    nearest.unwrap_or(date)
}

/// That of the week that `date` is in, with the shots of that date.
pub fn table_of(date: Date, cx: &Context) -> LeagueTable {
    let words = cx.words;
    let monday = league::monday_of(date);
    let standings = standings::of_week(date, cx);
    let mut hints = Vec::new();
    if standings
        .iter()
        .any(|standing| standing.on(date).is_some_and(|day| day.late))
    {
        hints.push(words.late_mark());
    }
    hints.push(if standings.len() > 1 {
        words.league_tap_hint()
    } else {
        words.league_empty()
    });
    LeagueTable {
        title: if monday == league::monday_of(cx.today()) {
            words.this_week().into()
        } else {
            words.week_from(monday)
        },
        day: if date == cx.today() {
            words.today().into()
        } else {
            words.short_date(date)
        },
        hint: hints.join(" "),
        rows: standings.iter().map(|each| row(each, date, cx)).collect(),
    }
}

fn row(standing: &Standing, date: Date, cx: &Context) -> LeagueRow {
    let person = &standing.person;
    let day = standing.on(date);
    let button = match day.or(standing.days.last().copied()) {
        Some(day) if !standing.is_own => {
            Button::plain(&person.name, DailyIntent::Compare(person.id, day.date))
        }
        _ => Button::plain(
            cx.words.that_is_you(&cx.me().name),
            Intent::Open(Sheet::Profile),
        ),
    };
    LeagueRow {
        emblem: Emblem::Flag(person.flag),
        button,
        is_own: standing.is_own,
        shots: match day {
            Some(DayScore {
                shots: Some(shots),
                late: true,
                ..
            }) => format!("{shots}*"),
            Some(DayScore {
                shots: Some(shots), ..
            }) => shots.to_string(),
            _ => NO_FIGURE.into(),
        },
        stars: figure_or_dots(standing.stars(cx)),
    }
}
