//! A player's finished games, and what they add up to.

use super::formats::entry::Entry;
use super::formats::{replay::Mode, save};
use battaglia_navale::game::Date;
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loaded {
    #[default]
    Nothing,
    Dailies,
    All,
}

/// Only the daily results are read as the page opens; the rest waits until it is asked for.
#[derive(Default)]
pub struct Record {
    /// Oldest first.
    entries: Vec<Entry>,
    ids: HashSet<String>,
    /// What has come from the archive so far, and how many of its games could not be read.
    pub arriving: (Vec<Entry>, usize),
    pub loaded: Loaded,
    pub asked_for_all: bool,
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

    pub fn receive(&mut self, texts: &[String]) {
        for text in texts {
            match save::read(text).ok().filter(Entry::is_sound) {
                Some(entry) => self.arriving.0.push(entry),
                None => self.arriving.1 += 1,
            }
        }
    }

    /// Adds the games that are not there yet, and returns how many they were.
    pub fn merge(&mut self, arriving: Vec<Entry>) -> usize {
        let before = self.entries.len();
        self.entries.extend(arriving.into_iter().filter(|entry| self.ids.insert(entry.id.clone())));
        self.entries.sort_by_key(|entry| entry.at);
        self.entries.len() - before
    }

    /// The try that counts for a date: the first, should an import have brought another.
    pub fn day(&self, date: Date) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.mode == Mode::Daily(date))
    }

    /// The games that count: none that was assisted, and one try a date.
    pub fn counted(&self) -> impl Iterator<Item = &Entry> {
        let mut dates = HashSet::new();
        self.entries
            .iter()
            .filter(move |entry| !entry.assisted && entry.mode.date().is_none_or(|date| dates.insert(date)))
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
