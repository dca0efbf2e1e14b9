//! The games of two players on one device, as they are stored: the score, and the game in hand.

use super::entry::Entry;
use super::mode::Mode;
use super::names::Names;
use super::replay::Replay;
use crate::app::clock::Timestamp;
use battaglia_navale::game::{Fleet, Log, Side, Square};
use serde::{Deserialize, Serialize};

/// Home is the first player, who also starts the first game. Pairs go by [`Side::index`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPair {
    pub names: Names,
    /// The game in hand is left out, so that two tabs that finish it count it once.
    pub earlier_wins: [u32; 2],
    /// Who places first, and fires first.
    pub first: Side,
    pub fleets: [Fleet; 2],
    /// How many of the two fleets are confirmed.
    pub confirmed: u8,
    /// Both sides' shots, in order.
    pub squares: Vec<Square>,
    pub ended: Option<Timestamp>,
}

impl SavedPair {
    /// Who must place a fleet before a shot can be fired.
    pub fn placer(&self) -> Option<Side> {
        let in_order = [self.first, self.first.other()];
        in_order.get(usize::from(self.confirmed)).copied()
    }

    /// Nothing unless this is a legal game.
    pub fn log(&self) -> Option<Log> {
        let log = Log::played(self.first, &self.fleets, &self.squares).ok()?;
        let has_early_shots = self.placer().is_some() && !self.squares.is_empty();
        (Mode::TwoHere.allows(&log) && !has_early_shots).then_some(log)
    }

    /// Whether this is the same game as `earlier`, with more shots.
    pub fn continues(&self, earlier: &SavedPair) -> bool {
        self.fleets == earlier.fleets
            && self.squares.len() > earlier.squares.len()
            && self.squares.starts_with(&earlier.squares)
    }

    /// Nothing until the game is over.
    pub fn replay(&self) -> Option<Replay> {
        let log = self.log().filter(|log| log.winner().is_some())?;
        Some(Replay {
            mode: Mode::TwoHere,
            fleets: self.fleets,
            log,
            stopped_by: None,
            assisted: false,
            habit: None,
        })
    }

    pub fn entry(&self) -> Option<Entry> {
        let entry = Entry::new(&self.replay()?, self.ended?, &[]);
        Some(Entry {
            names: self.names.clone(),
            ..entry
        })
    }
}
