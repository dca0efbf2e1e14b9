//! A player's finished games, and what they add up to.

use super::formats::{entry::Entry, mode::Mode};
use super::store::Archive;
use battaglia_navale::game::Date;
use std::collections::HashSet;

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

impl Archive {
    /// How many of the challenges among `entries` the record holds more than one try of.
    pub fn dates_tried_twice(&self, entries: &[Entry]) -> usize {
        let mut wanted: HashSet<Date> = entries
            .iter()
            .filter_map(|entry| entry.mode.date())
            .collect();
        let mut seen = HashSet::new();
        let dates = self.entries().iter().filter_map(|entry| entry.mode.date());
        dates
            .filter(|&date| !seen.insert(date) && wanted.remove(&date))
            .count()
    }

    pub fn is_tried_twice(&self, date: Date) -> bool {
        self.tries_of(date).count() > 1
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
