//! The calendar of daily challenges.

use super::SheetView;
use super::block::{Block, Button, Day, DayState};
use crate::app::effect::Scope;
use crate::app::{App, Intent};
use battaglia_navale::game::{Challenge, Date};

impl App {
    pub(super) fn streak_tiles(&self) -> Vec<(String, String)> {
        let (lang, streak) = (self.words(), self.streak().unwrap_or_default());
        vec![
            (streak.current.to_string(), lang.current_streak().into()),
            (streak.best.to_string(), lang.best_streak().into()),
        ]
    }

    pub(super) fn calendar_sheet(&self) -> SheetView {
        let (lang, today) = (self.words(), self.context.clock.today());
        if let Some(blocks) = self.instead_of_record(Scope::Dailies) {
            return SheetView {
                title: lang.daily().into(),
                blocks,
            };
        }
        let dates: Vec<Date> = (1..=31)
            .filter_map(|day| Date::new(self.month.year(), self.month.month(), day))
            .collect();
        let turn = |label, to: Option<Date>| {
            let to = to.filter(|date| (Challenge::FIRST..=today).contains(date));
            Button::plain(label, Intent::ShowMonth(to.unwrap_or(self.month))).only_if(to.is_some())
        };
        let month = Block::Month {
            title: format!("{} {}", lang.month(self.month.month()), self.month.year()),
            earlier: turn(
                lang.earlier_month(),
                dates.first().and_then(|first| first.plus(-1)),
            ),
            later: turn(
                lang.later_month(),
                dates.last().and_then(|last| last.plus(1)),
            ),
            first_weekday: dates.first().map_or(0, |first| first.weekday()),
            days: dates.iter().map(|&date| self.day(date, today)).collect(),
        };
        let mut blocks = vec![
            Block::Tiles(self.streak_tiles()),
            month,
            Block::Quiet(lang.calendar_explained().into()),
        ];
        if self.context.archive.unreadable_dailies() > 0 {
            blocks.insert(
                0,
                Block::Warning(lang.entries_unreadable(self.context.archive.unreadable_dailies())),
            );
        }
        SheetView {
            title: lang.daily().into(),
            blocks,
        }
    }

    fn day(&self, date: Date, today: Date) -> Day {
        let lang = self.words();
        let (state, result, text) = match self
            .context
            .archive
            .day(date)
            .map(|entry| (entry.score(), entry.late))
        {
            Some((Some(score), false)) => (
                DayState::OnTime,
                score.to_string(),
                lang.in_shots(score.into()),
            ),
            Some((Some(score), true)) => (
                DayState::Late,
                format!("{score}*"),
                format!("{}, {}", lang.in_shots(score.into()), lang.late()),
            ),
            Some((None, _)) => (DayState::GivenUp, "–".into(), lang.you_gave_up().into()),
            None if self.day_under_way(date).is_some() => {
                (DayState::Begun, "…".into(), lang.under_way().into())
            }
            None if (Challenge::FIRST..=today).contains(&date) => {
                (DayState::Open, String::new(), lang.to_play().into())
            }
            None => (DayState::Closed, String::new(), lang.closed().into()),
        };
        let label = format!("{} {}, {text}", date.day(), lang.month(date.month()));
        let action = Button::plain(label, Intent::PlayDay(date)).only_if(state != DayState::Closed);
        Day {
            number: date.day(),
            result,
            state,
            today: date == today,
            action,
        }
    }
}
