//! A player's finished games, and what they add up to.

use super::formats::entry::{DAILY_IDS, Entry};
use super::formats::{replay::Mode, save};
use battaglia_navale::game::Date;
use std::collections::HashSet;

/// Only the daily results are read as the page opens; the rest waits until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Dailies,
    All,
}

impl Scope {
    /// How the ids of its games begin.
    pub fn prefix(self) -> &'static str {
        match self {
            Scope::Dailies => DAILY_IDS,
            Scope::All => "",
        }
    }
}

/// Unless it is done, a game that the record lacks may have been played all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    Unasked,
    Awaited,
    Done,
    Failed,
}

/// What has come from the archive in one reading.
#[derive(Default)]
pub struct Arrived {
    pub entries: Vec<Entry>,
    pub unreadable: usize,
}

#[derive(Default)]
pub struct Record {
    /// Oldest first.
    entries: Vec<Entry>,
    ids: HashSet<String>,
    /// One for each scope.
    readings: [Reading; 2],
    arriving: [Arrived; 2],
    /// How many stored challenges could not be read, and so are missing from the calendar.
    pub unreadable_dailies: usize,
    /// Which page of past games is on show.
    pub page: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub best: Option<u8>,
    scored: u32,
    score_sum: u32,
    shots: u32,
    hits: u32,
}

impl Totals {
    /// The mean shots to sink a fleet, in tenths.
    pub fn mean_tenths(&self) -> Option<u32> {
        (self.score_sum * 10 + self.scored / 2).checked_div(self.scored)
    }

    pub fn accuracy(&self) -> Option<u32> {
        (u64::from(self.hits) * 100 + u64::from(self.shots) / 2)
            .checked_div(self.shots.into())
            .map(|share| share as u32)
    }
}

impl Record {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn reading(&self, scope: Scope) -> Reading {
        self.readings[scope as usize]
    }

    /// What an earlier reading found stays on show until the new one ends.
    pub fn expect(&mut self, scope: Scope) {
        if self.reading(scope) == Reading::Unasked {
            self.readings[scope as usize] = Reading::Awaited;
        }
    }

    pub fn receive(&mut self, scope: Scope, texts: &[String]) {
        let arrived = &mut self.arriving[scope as usize];
        for text in texts {
            match save::read(text).ok().filter(Entry::is_sound) {
                Some(entry) => arrived.entries.push(entry),
                None => arrived.unreadable += 1,
            }
        }
    }

    pub fn finish_reading(&mut self, scope: Scope) -> Arrived {
        self.readings[scope as usize] = Reading::Done;
        // Either scope has all of the dailies.
        self.readings[Scope::Dailies as usize] = Reading::Done;
        let arrived = std::mem::take(&mut self.arriving[scope as usize]);
        if scope == Scope::Dailies {
            self.unreadable_dailies = arrived.unreadable;
        }
        arrived
    }

    pub fn fail_reading(&mut self, scope: Scope) {
        if scope == Scope::All || self.reading(scope) != Reading::Done {
            self.readings[scope as usize] = Reading::Failed;
        }
    }

    /// Adds the games that are not there yet.
    pub fn merge(&mut self, arriving: Vec<Entry>) {
        self.entries.extend(
            arriving
                .into_iter()
                .filter(|entry| self.ids.insert(entry.id.clone())),
        );
        // The id settles a tie, so that the same try counts on every device.
        self.entries
            .sort_by(|one, other| (one.at, &one.id).cmp(&(other.at, &other.id)));
    }

    /// How many of the challenges among `entries` the record holds more than one try of.
    pub fn dates_tried_twice(&self, entries: &[Entry]) -> usize {
        let mut wanted: HashSet<Date> = entries
            .iter()
            .filter_map(|entry| entry.mode.date())
            .collect();
        let mut seen = HashSet::new();
        let dates = self.entries.iter().filter_map(|entry| entry.mode.date());
        dates
            .filter(|&date| !seen.insert(date) && wanted.remove(&date))
            .count()
    }

    pub fn is_tried_twice(&self, date: Date) -> bool {
        self.entries
            .iter()
            .filter(|entry| entry.mode == Mode::Daily(date))
            .count()
            > 1
    }

    /// The try that counts for a date: the first, should an import have brought another.
    pub fn day(&self, date: Date) -> Option<&Entry> {
        self.entries
            .iter()
            .find(|entry| entry.mode == Mode::Daily(date))
    }

    /// The games that count: none that was assisted, and one try a date.
    pub fn counted(&self) -> impl Iterator<Item = &Entry> {
        let mut dates = HashSet::new();
        self.entries.iter().filter(move |entry| {
            !entry.assisted && entry.mode.date().is_none_or(|date| dates.insert(date))
        })
    }

    pub fn totals(&self, of: &dyn Fn(Mode) -> bool) -> Totals {
        let mut totals = Totals::default();
        for entry in self.counted().filter(|entry| of(entry.mode)) {
            totals.played += 1;
            totals.won += u32::from(entry.won);
            totals.shots += u32::from(entry.shots);
            totals.hits += u32::from(entry.hits);
            if let Some(score) = entry.score() {
                totals.scored += 1;
                totals.score_sum += u32::from(score);
                totals.best = Some(totals.best.map_or(score, |best| best.min(score)));
            }
        }
        totals
    }
}
