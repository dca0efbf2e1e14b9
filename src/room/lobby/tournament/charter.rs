//! What whoever starts a tournament signs, once.

use crate::room::identity::Key;
use crate::room::meeting::CAPACITY;
use crate::room::statement::{Signed, Statement};
use crate::room::terms::Terms;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const FEWEST_PLAYERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    /// One more than that of the tournament before it.
    pub edition: u64,
    /// In an order drawn by lot, which sets the rounds.
    pub players: Vec<Key>,
    pub terms: Terms,
}

impl Statement for Charter {
    const PURPOSE: &'static str = "charter";
}

impl Charter {
    /// The pairs of each round, by the circle method: one place stays, and the others move round
    /// it. With an odd number of players that place is empty, and whoever faces it has a bye.
    pub fn rounds(&self) -> Vec<Vec<[Key; 2]>> {
        let players = &self.players;
        let in_circle = players.len() - (players.len() + 1) % 2;
        let round = |round: usize| {
            let at = |step: usize| players[(round + step) % in_circle];
            let with_fixed = players.get(in_circle).map(|&fixed| [at(0), fixed]);
            let across = (1..=in_circle / 2).map(|step| [at(step), at(in_circle - step)]);
            with_fixed.into_iter().chain(across).collect()
        };
        (0..in_circle).map(round).collect()
    }
}

/// Whether it has neither too few players nor too many, none twice, and one of them has signed it.
pub fn is_sound(charter: &Signed<Charter>) -> bool {
    let players = &charter.body.players;
    let is_first_mention = |(index, key)| !players[..index].contains(key);
    (FEWEST_PLAYERS..=CAPACITY).contains(&players.len())
        && players.iter().enumerate().all(is_first_mention)
        && players.contains(&charter.author)
        && charter.is_genuine()
}

/// The later edition ranks higher, and of two that were begun at once, that with the lower id.
pub fn rank(charter: &Signed<Charter>) -> impl Ord + use<> {
    (charter.body.edition, Reverse(charter.id()))
}
