//! What finished games add up to.

use crate::app::formats::entry::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    /// The fewest shots to sink a fleet.
    pub best: Option<u8>,
    fleets_sunk: u32,
    shots_to_sink_them: u32,
    shots: u32,
    hits: u32,
}

impl Totals {
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Totals {
        let mut totals = Totals::default();
        for entry in entries {
            totals.add(entry);
        }
        totals
    }

    /// The mean shots to sink a fleet, in tenths.
    pub fn mean_tenths(&self) -> Option<u32> {
        rounded_ratio(self.shots_to_sink_them, self.fleets_sunk, 10)
    }

    /// In percent.
    pub fn accuracy(&self) -> Option<u32> {
        rounded_ratio(self.hits, self.shots, 100)
    }

    fn add(&mut self, entry: &Entry) {
        self.played += 1;
        self.won += u32::from(entry.is_success());
        self.shots += u32::from(entry.shots);
        self.hits += u32::from(entry.hits);
        if let Some(score) = entry.score() {
            self.fleets_sunk += 1;
            self.shots_to_sink_them += u32::from(score);
            self.best = Some(self.best.map_or(score, |best| best.min(score)));
        }
    }
}

/// `scale` times `part / whole`, to the nearest whole number.
fn rounded_ratio(part: u32, whole: u32, scale: u64) -> Option<u32> {
    let whole = u64::from(whole);
    let ratio = (u64::from(part) * scale + whole / 2).checked_div(whole)?;
    ratio.try_into().ok()
}
