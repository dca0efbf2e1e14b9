//! Minimax over sets of fleets.
//!
//! A certain hit costs nothing and can only tell more, so it may as well be fired at once. The hits
//! are then just the squares that all the fleets left share, and the set of those fleets is the
//! whole state of the game.

use super::fleets::{Fleets, Set};
use crate::game::{Square, Squares};
use rustc_hash::FxHashMap;

pub(super) const MOST_MISSES: u32 = 3;

/// The squares among which a shooter chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Any,
    Likeliest,
}

pub(super) struct Solver<'a> {
    fleets: &'a Fleets,
    choice: Choice,
    wins: FxHashMap<(Set, u32), bool>,
    guesses: FxHashMap<(Set, u32), f64>,
}

impl Solver<'_> {
    pub fn new(fleets: &Fleets, choice: Choice) -> Solver<'_> {
        Solver {
            fleets,
            choice,
            wins: FxHashMap::default(),
            guesses: FxHashMap::default(),
        }
    }

    /// The fewest with which every fleet of `set` can be sunk, unless that is too many.
    pub fn misses_needed(&mut self, set: Set) -> Option<u32> {
        (0..=MOST_MISSES).find(|&misses| self.wins(set, misses))
    }

    /// Whether every fleet of `set` can be sunk with at most so many misses.
    pub fn wins(&mut self, set: Set, misses: u32) -> bool {
        if set.len() <= 1 {
            return true;
        }
        if let Some(&known) = self.wins.get(&(set, misses)) {
            return known;
        }
        let wins = self.search(set, misses);
        self.wins.insert((set, misses), wins);
        wins
    }

    /// The same, if the next shot is at `square`.
    pub fn wins_from(&mut self, square: Square, set: Set, misses: u32) -> bool {
        let hit = self.fleets.on(square, set);
        let missed = set - hit;
        let bears_a_miss = missed.is_empty() || misses > 0 && self.wins(missed, misses - 1);
        bears_a_miss && self.wins(hit, misses)
    }

    fn search(&mut self, set: Set, misses: u32) -> bool {
        let certain = self.fleets.certain(set);
        let groups = self.fleets.by_wrecks(set, certain);
        if groups.len() > 1 {
            return groups.into_iter().all(|group| self.wins(group, misses));
        }
        // No shot can hit two fleets that lie apart, so all of them but one cost a miss.
        if self.fleets.apart(set, certain) > misses + 1 {
            return false;
        }
        let choices = self.choices(set, certain);
        choices
            .iter()
            .any(|square| self.wins_from(square, set, misses))
    }

    fn choices(&self, set: Set, certain: Squares) -> Squares {
        let doubtful = self.fleets.possible(set) - certain;
        if self.choice == Choice::Any {
            return doubtful;
        }
        let fleets_on = |square: Square| self.fleets.on(square, set).len();
        let most = doubtful.iter().map(fleets_on).max();
        let is_likeliest = |&square: &Square| Some(fleets_on(square)) == most;
        doubtful.iter().filter(is_likeliest).collect()
    }

    /// The chance of winning for someone who takes every certain hit, and otherwise fires at random
    /// where a ship may lie, against the answers that are worst for them.
    pub fn chance_by_guessing(&mut self, set: Set, misses: u32) -> f64 {
        if set.len() <= 1 {
            return 1.0;
        }
        if let Some(&known) = self.guesses.get(&(set, misses)) {
            return known;
        }
        let chance = self.guess(set, misses);
        self.guesses.insert((set, misses), chance);
        chance
    }

    fn guess(&mut self, set: Set, misses: u32) -> f64 {
        let certain = self.fleets.certain(set);
        let groups = self.fleets.by_wrecks(set, certain);
        if groups.len() > 1 {
            let chance_in = |group| self.chance_by_guessing(group, misses);
            return groups.into_iter().map(chance_in).fold(1.0, f64::min);
        }
        let choices = self.choices(set, certain);
        let mut sum = 0.0;
        for square in choices.iter() {
            if self.wins_from(square, set, misses) {
                let hit = self.fleets.on(square, set);
                let after_a_hit = self.chance_by_guessing(hit, misses);
                sum += after_a_hit.min(self.chance_by_guessing(set - hit, misses - 1));
            }
        }
        sum / f64::from(choices.len())
    }
}
