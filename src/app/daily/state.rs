//! The challenge in hand: opening a day, playing it, and midnight.

use super::days;
use super::intent::DailyIntent;
use crate::app::computer_game::{Change, ComputerGame};
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::lesson::Lesson;
use crate::app::formats::mode::Mode;
use crate::app::formats::saved_game::SavedGame;
use crate::app::job::{Done, Job};
use crate::app::notices::{Notice, Topic};
use crate::app::store::Key;
use crate::app::table::{Input, Table};
use crate::app::widgets::Button;
use battaglia_navale::game::{BySide, Challenge, Date, Layout};

pub struct Daily {
    /// The day last looked at.
    pub(super) day: Option<Day>,
    /// A date in the month that the calendar shows.
    pub(super) month: Date,
}

pub(super) struct Day {
    pub challenge: Challenge,
    pub game: ComputerGame,
    /// Known once the worker has played the Captain's game.
    pub to_beat: Option<u32>,
}

/// The date has no challenge yet, and the player has been told.
pub struct NotOpen;

impl Daily {
    pub fn new(cx: &Context) -> Daily {
        Daily {
            day: None,
            month: cx.today(),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        Some(self.day.as_ref()?.game.table())
    }

    #[cfg(test)]
    pub fn saved(&self) -> Option<&SavedGame> {
        Some(self.day.as_ref()?.game.saved())
    }

    pub fn watched_key(&self) -> Option<Key> {
        Some(self.day.as_ref()?.game.key())
    }

    pub fn open(&mut self, date: Date, cx: &mut Context) -> Result<(), NotOpen> {
        // Going west, a date that was met already lies ahead again.
        let was_met = cx.store.contains(&days::key(date)) || cx.archive.day(date).is_some();
        let Some(challenge) = Challenge::of(date).filter(|_| date <= cx.today() || was_met) else {
            let cause = if date < Challenge::FIRST {
                cx.words.day_before_first()
            } else {
                cx.words.day_to_come()
            };
            cx.tell(Notice::warning(cause).about(Topic::Link));
            return Err(NotOpen);
        };
        if self
            .day
            .as_ref()
            .is_none_or(|day| day.challenge.date != date)
        {
            self.day = Some(Day::load(challenge, cx));
        }
        self.recall_result(cx);
        Ok(())
    }

    pub fn month(&self) -> Date {
        self.month
    }

    pub fn update(&mut self, intent: DailyIntent) {
        match intent {
            DailyIntent::ShowMonth(date) => self.month = date,
        }
    }

    /// Returns what the Admiral can learn from the game, if this ended it.
    pub fn play(&mut self, input: Input, cx: &mut Context) -> Option<Lesson> {
        let day = self.day.as_mut()?;
        let date = day.challenge.date;
        let would_fire = day.game.table().would_fire(&input, cx);
        // Until the record is read, the challenge may turn out to have been played.
        if would_fire && !days::is_known(date, cx) {
            return None;
        }
        if would_fire && !day.game.table().is_begun() && date < cx.today() {
            day.game.mark_late(cx);
        }
        match day.game.play(input, cx)? {
            Change::Ended => day.finish(cx),
            Change::FleetChosen | Change::Fired => None,
        }
    }

    /// Returns what the Admiral can learn from the game.
    pub fn resign(&mut self, cx: &mut Context) -> Option<Lesson> {
        let day = self
            .day
            .as_mut()
            .filter(|day| !day.game.table().is_over())?;
        day.game.resign(cx);
        day.finish(cx)
    }

    /// What follows from the table's being on screen.
    pub fn settle(&mut self, cx: &mut Context) {
        if let Some(day) = &mut self.day {
            day.game.start_computer_turn(cx);
        }
    }

    /// A date that the record knows shows the try that counts, and gives no new one.
    pub fn recall_result(&mut self, cx: &Context) {
        if let Some(day) = &mut self.day
            && let Some(counted) = days::counted_try(day.challenge.date, cx)
            && counted.saved().replay(None) != day.game.saved().replay(None)
        {
            day.game = counted;
        }
    }

    pub fn follow_other_tab(&mut self, key: &Key, cx: &mut Context) -> Result<(), Unreadable> {
        let theirs = ComputerGame::peek(key, cx)?;
        cx.archive
            .merge(theirs.saved().entry(None).into_iter().collect());
        if let Some(day) = &mut self.day
            && day.game.key() == theirs.key()
        {
            day.game.follow(theirs, cx);
        }
        self.recall_result(cx);
        Ok(())
    }

    /// Midnight has passed while that day's challenge was on screen. Returns its date if it is to
    /// stay there, because the player has touched it.
    pub fn turn_the_day(&self, cx: &mut Context) -> Option<Date> {
        let day = self.day.as_ref().filter(|day| day.is_touched())?;
        let offer = Button::primary(cx.words.play_it(), days::visit(cx.today(), cx));
        cx.tell(Notice::passing(cx.words.new_challenge_out()).with(offer));
        Some(day.challenge.date)
    }

    /// The number to beat is not needed before the first shot.
    pub fn job(&self) -> Option<Job> {
        let day = self.day.as_ref().filter(|day| day.to_beat.is_none())?;
        let table = day.game.table();
        (table.is_begun() || table.is_over()).then_some(Job::ToBeat {
            date: day.challenge.date,
        })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        if let (Some(day), Job::ToBeat { date }, Done::ToBeat(shots)) = (&mut self.day, job, done)
            && day.challenge.date == *date
        {
            day.to_beat = Some(*shots);
        }
    }
}

impl Day {
    fn load(challenge: Challenge, cx: &mut Context) -> Day {
        let game = ComputerGame::load(&days::key(challenge.date), cx).unwrap_or_else(|| {
            let layouts = BySide::from([challenge.player, challenge.enemy]).map(Layout::from);
            let saved = SavedGame::new(Mode::Daily(challenge.date), challenge.seed, &layouts);
            ComputerGame::begin(saved, layouts)
        });
        Day {
            challenge,
            game,
            to_beat: None,
        }
    }

    fn is_touched(&self) -> bool {
        let table = self.game.table();
        table.is_begun() || table.is_placing() || self.game.saved().arranged
    }

    fn finish(&mut self, cx: &mut Context) -> Option<Lesson> {
        // A challenge begun on its day may run past midnight, but not past another.
        if cx.today().days_since(self.challenge.date) > 1 {
            self.game.mark_late(cx);
        }
        cx.record(&self.game.saved().entry(None)?);
        self.game.saved().lesson()
    }
}
