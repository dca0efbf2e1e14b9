//! The challenge in hand: opening a day, playing it, and midnight.

use super::attempt::Attempt;
use super::comparison::Comparison;
use super::intent::DailyIntent;
use super::{days, summary};
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::person::Id;
use crate::app::league;
use crate::app::notices::{Notice, Topic};
use crate::app::sheet::Sheet;
use crate::app::store::Key;
use crate::app::table::{Input, Table};
use crate::app::widgets::Button;
use battaglia_navale::game::{Challenge, Date};

pub struct Daily {
    /// That of the day last looked at.
    pub(super) attempt: Option<Attempt>,
    /// A date in the month that the calendar shows.
    pub(super) month: Date,
    /// A date in the week that the league's sheet shows.
    pub(super) week: Date,
    pub(super) comparison: Option<Comparison>,
}

/// The date has no challenge yet, and the player has been told.
pub struct NotOpen;

impl Daily {
    pub fn new(cx: &Context) -> Daily {
        Daily {
            attempt: None,
            month: cx.today(),
            week: cx.today(),
            comparison: None,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        Some(self.attempt.as_ref()?.table())
    }

    /// That of the challenge in hand.
    pub fn date(&self) -> Option<Date> {
        Some(self.attempt.as_ref()?.date())
    }

    pub fn month(&self) -> Date {
        self.month
    }

    /// Turns the calendar and the league's sheet to a date.
    pub fn turn_to(&mut self, date: Date) {
        self.month = date;
        self.week = date;
    }

    pub fn watched_keys(&self) -> Vec<Key> {
        let Some(date) = self.date() else {
            return Vec::new();
        };
        let mut keys = Vec::from(days::keys(date));
        keys.push(league::key(date));
        keys
    }

    pub fn open(&mut self, date: Date, cx: &mut Context) -> Result<(), NotOpen> {
        // Going west, a date that was met already lies ahead again.
        let was_met = days::is_stored(date, cx) || cx.archive.day(date).is_some();
        let Some(challenge) = Challenge::of(date).filter(|_| date <= cx.today() || was_met) else {
            let cause = if date < Challenge::FIRST {
                cx.words.day_before_first()
            } else {
                cx.words.day_to_come()
            };
            cx.tell(Notice::warning(cause).about(Topic::Link));
            return Err(NotOpen);
        };
        if self.date() != Some(date) {
            self.attempt = Some(days::load(date, cx).unwrap_or_else(|| Attempt::begin(challenge)));
            self.week = date;
            // One par takes a few milliseconds, which is less than fetching the worker would.
            cx.pars.work_out_here(&[date]);
        }
        self.recall_result(cx);
        Ok(())
    }

    pub fn update(&mut self, intent: DailyIntent, cx: &mut Context) {
        match (intent, &mut self.comparison) {
            (DailyIntent::ShowMonth(date), _) => self.month = date,
            (DailyIntent::ShowWeek(date), _) => self.week = date,
            (DailyIntent::Share, _) => self.share(cx),
            (DailyIntent::Compare(id, date), _) => self.compare(id, date, cx),
            (DailyIntent::Step(at), Some(comparison)) => comparison.step_to(at),
            (DailyIntent::Play(on), Some(comparison)) => comparison.set_playing(on, cx),
            (DailyIntent::Step(_) | DailyIntent::Play(_), None) => {}
        }
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        // Until the record is read, the challenge may turn out to have been played.
        if !attempt.table().would_fire(&input, cx) || days::is_known(attempt.date(), cx) {
            attempt.play(input, cx);
        }
    }

    pub fn resign(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.resign(cx);
        }
    }

    pub fn play_next_compared_shot(&mut self, cx: &mut Context) {
        if let Some(comparison) = &mut self.comparison {
            comparison.play_next_shot(cx);
        }
    }

    /// A date that the record knows shows the try that counts, and gives no new one.
    pub fn recall_result(&mut self, cx: &Context) {
        if let Some(attempt) = &mut self.attempt
            && let Some(counted) = days::counted_try(attempt.date(), cx)
            && counted.result() != attempt.result()
        {
            *attempt = counted;
        }
    }

    /// Takes up what another tab saved, unless that tab had not yet heard of this one's shots.
    pub fn follow_other_tab(&mut self, key: &Key, cx: &mut Context) -> Result<(), Unreadable> {
        let written = days::peek_at(key, cx).ok_or(Unreadable::Damaged)?;
        cx.archive.merge(Vec::from_iter(written.result().cloned()));
        if let Some(own) = &mut self.attempt
            && own.date() == written.date()
            && let Some(theirs) = days::peek(own.date(), cx)
        {
            if own.saved().continues(&theirs.saved()) {
                own.save(cx);
            } else if own.saved() != theirs.saved() {
                *own = theirs;
            }
        }
        self.recall_result(cx);
        Ok(())
    }

    /// Midnight has passed while that day's challenge was on screen. Returns its date if it is to
    /// stay there, because the player has touched it.
    pub fn turn_the_day(&self, cx: &mut Context) -> Option<Date> {
        let date = self
            .date()
            .filter(|_| self.table().is_some_and(Table::is_begun))?;
        let offer = Button::primary(cx.words.play_it(), days::visit(cx.today(), cx));
        cx.tell(Notice::passing(cx.words.new_challenge_out()).with(offer));
        Some(date)
    }

    fn share(&self, cx: &mut Context) {
        if let Some(text) = self
            .attempt
            .as_ref()
            .and_then(|attempt| summary::of(attempt, cx))
        {
            cx.become_known();
            cx.share(text);
        }
    }

    fn compare(&mut self, id: Id, date: Date, cx: &mut Context) {
        self.comparison = Comparison::open(id, date, cx);
        if self.comparison.is_some() {
            cx.open(Sheet::Rival);
        }
    }
}
