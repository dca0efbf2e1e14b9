//! The calendar of challenges.

use super::result;
use crate::app::context::Context;
use crate::app::daily::days;
use crate::app::daily::intent::DailyIntent;
use crate::app::daily::state::Daily;
use crate::app::daily::streak::Streak;
use crate::app::effect::Scope;
use crate::app::league::DAYS_A_WEEK;
use crate::app::widgets::{AWAITED, ArchiveGap, Button, NO_FIGURE, Tile};
use battaglia_navale::game::{Challenge, Date};

const LONGEST_MONTH: u8 = 31;

#[derive(Clone, Debug, PartialEq)]
pub enum CalendarView {
    Unread(ArchiveGap),
    Read {
        warning: Option<String>,
        streaks: Vec<Tile>,
        month: Box<MonthView>,
        /// Today's challenge, while it is to be played.
        today: Option<Button>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct MonthView {
    pub title: String,
    pub earlier: Button,
    pub later: Button,
    /// Their initials, from Monday.
    pub weekdays: Vec<&'static str>,
    /// That of the first day, where Monday is 0.
    pub first_weekday: u8,
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    pub number: u8,
    /// A figure or a sign, under the number.
    pub result: String,
    pub stars: Option<u8>,
    pub state: DayState,
    pub is_today: bool,
    pub button: Button,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Closed,
    Open,
    Begun,
    OnTime { shots: u8 },
    Late { shots: u8 },
    Resigned,
}

impl Daily {
    pub fn calendar_view(&self, cx: &Context) -> CalendarView {
        if let Some(gap) = cx.archive_gap(Scope::Dailies) {
            return CalendarView::Unread(gap);
        }
        let unreadable = cx.archive.unreadable_dailies();
        CalendarView::Read {
            warning: (unreadable > 0).then(|| cx.words.entries_unreadable(unreadable)),
            streaks: streak_tiles(cx),
            month: month_of(self.month, cx).into(),
            today: result::today_button(cx),
        }
    }
}

pub fn streak_tiles(cx: &Context) -> Vec<Tile> {
    let streak = Streak::of(cx).unwrap_or_default();
    vec![
        Tile {
            figure: streak.current.to_string(),
            name: cx.words.current_streak(),
        },
        Tile {
            figure: streak.best.to_string(),
            name: cx.words.best_streak(),
        },
    ]
}

fn has_challenge(date: Date, cx: &Context) -> bool {
    (Challenge::FIRST..=cx.today()).contains(&date)
}

pub(super) fn dates_in_month(shown: Date) -> Vec<Date> {
    let days = 1..=LONGEST_MONTH;
    days.filter_map(|day| Date::new(shown.year(), shown.month(), day))
        .collect()
}

fn month_of(shown: Date, cx: &Context) -> MonthView {
    let words = cx.words;
    let dates = dates_in_month(shown);
    let turn_to = |label, date: Option<Date>| {
        let date = date.filter(|&date| has_challenge(date, cx));
        Button::plain(label, DailyIntent::ShowMonth(date.unwrap_or(shown))).only_if(date.is_some())
    };
    MonthView {
        title: words.month_and_year(shown),
        earlier: turn_to(
            words.earlier_month(),
            dates.first().and_then(|first| first.plus(-1)),
        ),
        later: turn_to(
            words.later_month(),
            dates.last().and_then(|last| last.plus(1)),
        ),
        weekdays: (0..DAYS_A_WEEK)
            .map(|weekday| words.weekday_initial(weekday))
            .collect(),
        first_weekday: dates.first().map_or(0, |first| first.weekday()),
        days: dates.iter().map(|&date| calendar_day(date, cx)).collect(),
    }
}

fn calendar_day(date: Date, cx: &Context) -> CalendarDay {
    let state = DayState::of(date, cx);
    let label = state.in_words(date, cx);
    CalendarDay {
        number: date.day(),
        result: state.in_brief(),
        stars: state.stars(date, cx),
        state,
        is_today: date == cx.today(),
        button: Button::plain(label, days::visit(date, cx)).only_if(state != DayState::Closed),
    }
}

impl DayState {
    pub(super) fn of(date: Date, cx: &Context) -> DayState {
        match cx.archive.day(date) {
            Some(entry) => match entry.score() {
                Some(shots) if entry.late => DayState::Late { shots },
                Some(shots) => DayState::OnTime { shots },
                None => DayState::Resigned,
            },
            None if days::try_under_way(date, cx).is_some() => DayState::Begun,
            None if has_challenge(date, cx) => DayState::Open,
            None => DayState::Closed,
        }
    }

    fn in_brief(self) -> String {
        match self {
            DayState::Closed | DayState::Open => String::new(),
            DayState::Begun => AWAITED.into(),
            DayState::OnTime { shots } => shots.to_string(),
            DayState::Late { shots } => format!("{shots}*"),
            DayState::Resigned => NO_FIGURE.into(),
        }
    }

    /// Nothing unless the fleet was sunk, and the par is known.
    pub(super) fn stars(self, date: Date, cx: &Context) -> Option<u8> {
        let (DayState::OnTime { shots } | DayState::Late { shots }) = self else {
            return None;
        };
        cx.pars.stars(date, Some(shots.into()))
    }

    pub(super) fn in_words(self, date: Date, cx: &Context) -> String {
        let words = cx.words;
        let mut parts = vec![words.day_and_month(date)];
        parts.push(match self {
            DayState::Closed => words.closed().into(),
            DayState::Open => words.to_play().into(),
            DayState::Begun => words.under_way().into(),
            DayState::OnTime { shots } | DayState::Late { shots } => words.in_shots(shots.into()),
            DayState::Resigned => words.you_gave_up().into(),
        });
        parts.extend(
            self.stars(date, cx)
                .map(|stars| words.count_of_stars(stars.into())),
        );
        if matches!(self, DayState::Late { .. }) {
            parts.push(words.late().into());
        }
        parts.join(", ")
    }
}
