use super::Squares;

/// One side's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Shots fired.
    pub shots: u32,
    /// Shots that hit.
    pub hits: u32,
    /// Enemy ships sunk.
    pub sunk: u32,
}

impl Tally {
    /// The figures of a shooter who knows of these misses, hits on ships afloat, and sunk ships.
    pub(super) fn of(
        misses: Squares,
        hits: Squares,
        wrecks: impl Iterator<Item = Squares>,
    ) -> Tally {
        let mut tally = Tally {
            shots: misses.len() + hits.len(),
            hits: hits.len(),
            sunk: 0,
        };
        for wreck in wrecks {
            tally.shots += wreck.len();
            tally.hits += wreck.len();
            tally.sunk += 1;
        }
        tally
    }

    /// Hits in a hundred shots, rounded; nothing before the first shot.
    pub fn accuracy(self) -> Option<u32> {
        let rounding = self.shots / 2;
        (self.hits * 100 + rounding).checked_div(self.shots)
    }
}
