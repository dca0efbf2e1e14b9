//! The daily challenge: opening a day, its number to beat, and midnight.

use super::App;
use super::Intent;
use super::address::Place;
use super::bout::{Bout, PLAYER};
use super::formats::{entry::Entry, replay::Replay, save};
use super::job::{Done, Job};
use super::notices::Topic;
use super::store::Kind;
use super::streak::{Streak, streak};
use super::view::Button;
use super::{effect::Scope, store::Reading};
use battaglia_navale::game::Answer::{Hit, Miss, Sunk};
use battaglia_navale::game::{Challenge, Date};

/// For so many days after its own, a finished challenge is in the small storage as well as in the archive.
const DAYS_SHELVED: i32 = 2;

/// The game of a finished challenge, unless its replay is damaged.
fn bout_of(entry: &Entry) -> Option<Bout> {
    let replay = Replay::from_code(&entry.replay)
        .ok()
        .filter(|replay| replay.mode == entry.mode)?;
    Bout::from_replay(&replay, entry.late, entry.ended())
}

impl App {
    /// Whether the date is open.
    pub(super) fn open_daily(&mut self, date: Date) -> bool {
        let key = save::daily_key(date);
        // Going west, a date already met lies ahead again.
        let met = self.context.store.contains(&key) || self.context.archive.day(date).is_some();
        let Some(challenge) =
            Challenge::of(date).filter(|_| date <= self.context.clock.today() || met)
        else {
            let lang = self.words();
            let cause = if date < Challenge::FIRST {
                lang.day_before_first()
            } else {
                lang.day_to_come()
            };
            self.warn_about(Topic::Link, cause);
            return false;
        };
        self.daily = Some(
            self.load_bout(&key)
                .unwrap_or_else(|| Bout::daily(&challenge)),
        );
        self.recall_daily();
        true
    }

    /// A date that the record knows shows the try that counts, and gives no new one.
    pub(super) fn recall_daily(&mut self) {
        let entry = self
            .daily
            .as_ref()
            .and_then(Bout::date)
            .and_then(|date| self.context.archive.day(date));
        if let Some(counted) = entry.and_then(bout_of)
            && self
                .daily
                .as_ref()
                .is_some_and(|shown| shown.replay(None) != counted.replay(None))
        {
            self.daily = Some(counted);
        }
    }

    /// Whether it is certain what has become of this date.
    pub(super) fn knows_day(&self, date: Date) -> bool {
        match self.context.archive.reading(Scope::Dailies) {
            Reading::Done => true,
            Reading::Failed => {
                self.is_recent(date) || self.context.store.contains(&save::daily_key(date))
            }
            Reading::Unasked | Reading::Awaited => false,
        }
    }

    pub(super) fn is_recent(&self, date: Date) -> bool {
        self.context.clock.today().days_since(date) <= DAYS_SHELVED
    }

    /// The finished challenges in the small storage, each with its key.
    pub(super) fn shelved_results(&mut self) -> Vec<(super::store::Key, Entry)> {
        let keys = self.context.store.keys(Kind::Daily).into_iter();
        keys.filter_map(|key| {
            Some((
                key.clone(),
                self.load_bout(&key).and_then(|bout| self.entry_of(&bout))?,
            ))
        })
        .collect()
    }

    /// Imported results of the last days join those played here, to be known while the archive is out of reach.
    pub(super) fn shelve_recent_results(&mut self) {
        let today = self.context.clock.today();
        for date in (0..=DAYS_SHELVED).filter_map(|ago| today.plus(-ago)) {
            if !self.context.store.contains(&save::daily_key(date))
                && let Some(bout) = self.context.archive.day(date).and_then(bout_of)
            {
                self.save_bout(&bout);
            }
        }
    }

    /// A finished challenge leaves the small storage once the archive is seen to hold it, and its day is past.
    pub(super) fn tidy_dailies(&mut self, archived: &[Entry]) {
        for (key, entry) in self.shelved_results() {
            if archived.iter().all(|held| held.replay != entry.replay) {
                self.archive(entry);
            } else if !self.is_recent(entry.date()) {
                self.context.store.remove(&key);
            }
        }
    }

    pub(super) fn day_under_way(&self, date: Date) -> Option<Bout> {
        let facts = self.context.store.peek(&save::daily_key(date))?;
        Bout::from_facts(facts)
            .filter(|bout| bout.is_under_way() && self.context.archive.day(date).is_none())
    }

    /// Yesterday, if its challenge was begun on time and can still be finished in time.
    pub(super) fn unfinished_yesterday(&self) -> Option<Date> {
        let yesterday = self.context.clock.today().plus(-1)?;
        self.day_under_way(yesterday)
            .filter(|bout| !bout.facts.late)
            .map(|_| yesterday)
    }

    pub(super) fn offer_yesterday(&mut self) {
        if let Some(yesterday) = self.unfinished_yesterday() {
            let lang = self.words();
            self.mention(
                lang.yesterday_unfinished(),
                Some(Button::primary(
                    lang.finish_it(),
                    Intent::PlayDay(yesterday),
                )),
            );
        }
    }

    /// Unknown until the daily results are read.
    pub(super) fn streak(&self) -> Option<Streak> {
        let known = self.context.archive.reading(Scope::Dailies) == Reading::Done;
        known.then(|| {
            streak(
                &self.context.archive,
                self.unfinished_yesterday(),
                self.context.clock,
            )
        })
    }

    /// The number to beat, once the worker has played the Captain's game.
    pub(super) fn to_beat_on(&self, date: Date) -> Option<u32> {
        self.to_beat
            .filter(|(known, _)| *known == date)
            .map(|(_, shots)| shots)
    }

    pub(super) fn to_beat_job(&self) -> Option<Job> {
        let date = self
            .bout()
            .filter(|bout| bout.is_begun() || bout.is_over())?
            .date()?;
        self.to_beat_on(date)
            .is_none()
            .then_some(Job::ToBeat { date })
    }

    pub(super) fn take_to_beat(&mut self, job: &Job, done: &Done) {
        if let (Job::ToBeat { date }, Done::ToBeat(shots)) = (job, done) {
            self.to_beat = Some((*date, *shots));
        }
    }

    pub(super) fn give_up_daily(&mut self) {
        self.change_bout(|bout| bout.facts.gave_up |= bout.date().is_some() && !bout.is_over());
        self.hand.card_away = false;
    }

    /// The date has changed under an open page.
    pub(super) fn turn_the_day(&mut self, old_date: Date) {
        let today = self.context.clock.today();
        let was_todays = [None, Some(old_date)]
            .map(Place::Daily)
            .contains(&self.place);
        let Some(shown) = self.daily.as_ref().filter(|_| was_todays) else {
            return;
        };
        if shown.is_begun() || shown.facts.arranged || self.placing.is_some() {
            self.place = Place::Daily(shown.date());
            let lang = self.words();
            let offer = Button::primary(lang.play_it(), Intent::PlayDay(today));
            self.mention(lang.new_challenge_out(), Some(offer));
        } else {
            let sheet = self.context.sheet.take();
            self.go(Place::Daily(None));
            self.context.sheet = sheet;
        }
    }

    /// A few lines to share. They tell the run of hits and misses, and no square.
    pub(super) fn daily_summary(&self, bout: &Bout, challenge: &Challenge, to_beat: u32) -> String {
        let (lang, log) = (self.words(), bout.log());
        let score = if bout.facts.gave_up {
            lang.share_gave_up(to_beat)
        } else {
            lang.share_score(log.tally(PLAYER).shots, to_beat)
        };
        let late = if bout.facts.late {
            format!(" ({})", lang.late())
        } else {
            String::new()
        };
        let mut text = format!("Battaglia navale #{}{late}\n{score}", challenge.number);
        for (count, shot) in log.shots_by(PLAYER).enumerate() {
            text.extend((count % 10 == 0).then_some('\n'));
            text.push(match shot.answer {
                Miss => '🟦',
                Hit => '🟧',
                Sunk(_) => '💥',
            });
        }
        // With its date, as it may be opened after midnight or in another zone.
        let place = Place::Daily(Some(challenge.date));
        if self.context.site.url.starts_with("http") {
            format!("{text}\n{}", self.context.link_to(&place))
        } else {
            text
        }
    }
}
