use super::Fleet;
use crate::game::{Date, Dice};

/// The seed of every challenge's dice. The challenge's number picks the stream.
const DAILY_SEED: u64 = u64::from_le_bytes(*b"bn-daily");

/// The daily challenge of one date. It is derived from the date alone and never changes between
/// releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The date.
    pub date: Date,
    /// The challenge's number, from 1.
    pub number: u32,
    /// The fleet to sink.
    pub enemy: Fleet,
    /// The fleet that the player starts with.
    pub player: Fleet,
    /// The seed of the Captain's shots.
    pub seed: u64,
}

impl Challenge {
    /// The date of challenge number 1.
    pub const FIRST: Date = Date::new(2026, 12, 1).expect("a date of the calendar");

    /// The challenge of `date`; there is none before [`Challenge::FIRST`].
    pub fn of(date: Date) -> Option<Challenge> {
        let days_since_first = u32::try_from(date.days_since(Self::FIRST)).ok()?;
        let number = days_since_first + 1;
        // The order of these draws may never change.
        let mut dice = Dice::stream(DAILY_SEED, number.into());
        let enemy = Fleet::random(&mut dice);
        let player = Fleet::random(&mut dice);
        let seed = dice.seed();
        Some(Challenge {
            date,
            number,
            enemy,
            player,
            seed,
        })
    }
}
