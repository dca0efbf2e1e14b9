//! The games of two players on one device, as they are stored: the score, and the game in hand.

use super::entry::Entry;
use super::mode::Mode;
use super::names::Names;
use super::played::Played;
use super::replay::Replay;
use crate::app::clock::Timestamp;
use crate::codes::fleet::{FleetCode, layouts_of};
use crate::codes::rules;
use battaglia_navale::game::{Rules, Side, Square};
use serde::{Deserialize, Serialize};

/// Home is the first player, who also starts the first game. Pairs go by [`Side::index`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPair {
    pub names: Names,
    #[serde(
        with = "rules",
        default = "rules::classic",
        skip_serializing_if = "rules::is_classic"
    )]
    pub rules: Rules,
    /// The game in hand is left out, so that two tabs that finish it count it once.
    pub earlier_wins: [u32; 2],
    /// Who places first, and fires first.
    pub first: Side,
    pub fleets: [FleetCode; 2],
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

    pub fn format_version(&self) -> u32 {
        rules::save_version(self.rules)
    }

    /// Nothing unless this is a legal game.
    pub fn played(&self) -> Option<Played> {
        let layouts = layouts_of(&self.fleets, self.rules)?;
        let played = Played::new(layouts, self.first, &self.squares)?;
        let has_early_shots = self.placer().is_some() && !self.squares.is_empty();
        (Mode::TwoHere.allows(&played.game) && !has_early_shots).then_some(played)
    }

    /// Whether this is the same game as `earlier`, with more shots.
    pub fn continues(&self, earlier: &SavedPair) -> bool {
        self.fleets == earlier.fleets
            && self.squares.len() > earlier.squares.len()
            && self.squares.starts_with(&earlier.squares)
    }

    /// Nothing until the game is over.
    pub fn replay(&self) -> Option<Replay> {
        let played = self.played()?;
        let is_over = Mode::TwoHere.is_over(&played.game);
        is_over.then(|| Replay::new(Mode::TwoHere, played))
    }

    pub fn entry(&self) -> Option<Entry> {
        let entry = Entry::new(&self.replay()?, self.ended?, &[]);
        Some(Entry {
            names: self.names.clone(),
            ..entry
        })
    }
}
