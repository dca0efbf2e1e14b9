//! The daily challenge: opening a day, its number to beat, and midnight.

use super::App;
use super::address::Place;
use super::bout::{Bout, PLAYER};
use super::event::Intent;
use super::formats::{replay::Replay, save};
use super::job::shot_dice;
use super::view::Action;
use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::Answer::{Hit, Miss, Sunk};
use battaglia_navale::game::{Challenge, Date, Position};

/// The shots that the day's Captain takes to sink the day's enemy fleet.
pub fn number_to_beat(challenge: &Challenge) -> u32 {
    let (mut captain, mut position) = (Opponent::new(Level::Captain, &[]), Position::default());
    while let Some(square) = captain.shot(&position, &mut shot_dice(challenge.seed, &position)) {
        if position.fire(&challenge.enemy, square).is_err() {
            break;
        }
    }
    (!position.unknown()).len()
}

impl App {
    /// Whether the date is open.
    pub(super) fn open_daily(&mut self, date: Date) -> bool {
        let key = save::daily_key(date);
        // Going west, a date already met lies ahead again.
        let met = self.shelf.get(&key).is_some() || self.record.day(date).is_some();
        let Some(challenge) = Challenge::of(date).filter(|_| date <= self.clock.today() || met) else {
            let lang = self.lang();
            self.warn(if date < Challenge::FIRST { lang.day_before_first() } else { lang.day_to_come() }, None);
            return false;
        };
        self.daily = Some(self.load_bout(&key).unwrap_or_else(|| Bout::daily(&challenge)));
        self.recall_daily();
        true
    }

    /// A date that the record knows shows its result, and gives no new try.
    pub(super) fn recall_daily(&mut self) {
        let unfinished = self.daily.as_ref().filter(|daily| !daily.is_over()).and_then(Bout::date);
        if let Some(entry) = unfinished.and_then(|date| self.record.day(date)) {
            let replay = Replay::from_code(&entry.replay).ok().filter(|replay| replay.mode == entry.mode);
            match replay.and_then(|replay| Bout::from_replay(&replay, entry.late, (entry.at, entry.offset))) {
                Some(finished) => self.daily = Some(finished),
                None => self.daily.iter_mut().for_each(|daily| daily.facts.gave_up = true),
            }
        }
    }

    /// A finished challenge leaves the small storage once the archive is seen to hold it, and its day is past.
    pub(super) fn tidy_dailies(&mut self, archived: &[String]) {
        for key in self.shelf.keys(save::DAILY) {
            let Some(entry) = self.load_bout(&key).and_then(|bout| self.entry_of(&bout)) else { continue };
            if !archived.contains(&entry.id) {
                self.archive(vec![entry]);
            } else if self.clock.today().days_since(entry.date()) > 2 {
                self.remove(&key);
            }
        }
    }

    pub(super) fn is_day_begun(&self, date: Date) -> bool {
        let facts = self.shelf.get(&save::daily_key(date)).and_then(|text| save::read(text).ok());
        facts.and_then(Bout::from_facts).is_some_and(|bout| bout.is_under_way())
    }

    pub(super) fn give_up_daily(&mut self) {
        self.change_bout(|bout| bout.facts.gave_up |= bout.date().is_some() && !bout.is_over());
        self.hand.card_away = false;
    }

    /// The date has changed under an open page.
    pub(super) fn turn_the_day(&mut self) {
        let today = self.clock.today();
        let Some(shown) = self.daily.as_ref().filter(|_| self.place == Place::Daily(None)) else { return };
        if shown.is_begun() || shown.facts.arranged || self.placing.is_some() {
            self.place = Place::Daily(shown.date());
            let lang = self.lang();
            let offer = Action::primary(lang.play_it(), Intent::PlayDay(today));
            self.mention(lang.new_challenge_out(), Some(offer));
        } else {
            let sheet = self.sheet.take();
            self.go(Place::Daily(None));
            self.sheet = sheet;
        }
    }

    /// A few lines to share. They tell the run of hits and misses, and no square.
    pub(super) fn daily_summary(&self, bout: &Bout, challenge: &Challenge, to_beat: u32) -> String {
        let (lang, log) = (self.lang(), bout.log());
        let score = if bout.facts.gave_up {
            lang.share_gave_up(to_beat)
        } else {
            lang.share_score(log.tally(PLAYER).shots, to_beat)
        };
        let late = if bout.facts.late { format!(" ({})", lang.late()) } else { String::new() };
        let mut text = format!("Battaglia navale #{}{late}\n{score}", challenge.number);
        for (count, shot) in log.shots_by(PLAYER).enumerate() {
            text.extend((count % 10 == 0).then_some('\n'));
            text.push(match shot.answer {
                Miss => '🟦',
                Hit => '🟧',
                Sunk(_) => '💥',
            });
        }
        let place = Place::Daily(Some(challenge.date).filter(|&date| date != self.clock.today()));
        if self.site.url.starts_with("http") { format!("{text}\n{}", self.link_to(&place)) } else { text }
    }
}
