//! The mathematics of a game's review: what could be known at each shot, and what was skill and
//! what was luck. All chances assume a fleet drawn uniformly from the legal ones.

use super::count;
use crate::game::{Position, Square};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A shot is worth a remark only if its chance was at most this share of the best on offer…
const REMARKABLE_SHARE: f32 = 0.6;
/// …and at least this far below it.
const REMARKABLE_GAP: f32 = 0.05;
/// Two moments of one kind are at least this many shots apart…
const APART_IF_ALIKE: usize = 8;
/// …and any others this many, so that one mistake is not told twice.
const APART: usize = 2;
const MOST_MOMENTS: usize = 3;

/// The exact chance of a ship afloat on each square of one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    rows: [[f32; Square::SIDE as usize]; Square::SIDE as usize],
    likeliest: Option<Square>,
    /// The squares not fired at that share a side with a hit on a ship afloat.
    beside_hits: Vec<Square>,
}

impl Chances {
    /// The chances in `position`; there are none if no legal fleet fits it.
    pub fn of(position: &Position) -> Option<Chances> {
        let count = count(position);
        if count.total() == 0 {
            return None;
        }
        let mut rows = [[0.0; _]; _];
        for square in Square::all() {
            let chance = count.covering(square) as f64 / count.total() as f64;
            rows.as_flattened_mut()[square.index()] = chance as f32;
        }
        let unknown = position.unknown();
        let candidates = unknown.iter().filter(|&square| count.covering(square) > 0);
        // Among equals `min_by_key` gives the first, and `max_by_key` the last.
        let likeliest = candidates.min_by_key(|&square| Reverse(count.covering(square)));
        let beside_hits = (position.hits().neighbours() & unknown).iter().collect();
        Some(Chances {
            rows,
            likeliest,
            beside_hits,
        })
    }

    /// The chance, from 0 to 1, that a ship afloat covers `square`: 1 on its hits, and 0 on misses
    /// and sunk ships.
    pub fn at(&self, square: Square) -> f32 {
        self.rows.as_flattened()[square.index()]
    }

    /// The square not fired at that is likeliest to hold a ship, the first in reading order among
    /// equals. There is none once every ship is sunk.
    pub fn likeliest(&self) -> Option<Square> {
        self.likeliest
    }
}

/// One shot beside the best that was on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The square fired at.
    pub square: Square,
    /// Whether it held a ship.
    pub hit: bool,
    /// Its chance of holding one.
    pub chance: f32,
    /// The likeliest square; the one fired at if none was likelier.
    pub likeliest: Square,
    /// The chance of the likeliest square.
    pub best_chance: f32,
    /// Whether the likeliest square was beside a hit on a ship afloat, and the shot was beside
    /// none.
    pub left_a_hit: bool,
}

impl Step {
    /// The shot at `square` in the position that had these chances.
    pub fn new(chances: &Chances, square: Square, hit: bool) -> Step {
        let chance = chances.at(square);
        let likeliest = chances
            .likeliest()
            .filter(|&other| chances.at(other) > chance)
            .unwrap_or(square);
        let left_a_hit =
            chances.beside_hits.contains(&likeliest) && !chances.beside_hits.contains(&square);
        Step {
            square,
            hit,
            chance,
            likeliest,
            best_chance: chances.at(likeliest),
            left_a_hit,
        }
    }

    fn share_of_best(&self) -> f32 {
        if self.best_chance > 0.0 {
            self.chance / self.best_chance
        } else {
            1.0
        }
    }

    /// The chance that the shot gave up, from 0 to 1.
    fn cost(&self) -> f32 {
        self.best_chance - self.chance
    }

    /// What the shot teaches, if anything.
    fn moment_kind(&self) -> Option<MomentKind> {
        if self.hit {
            None
        } else if self.chance == 0.0 {
            Some(MomentKind::NoShipFits)
        } else if self.share_of_best() > REMARKABLE_SHARE || self.cost() < REMARKABLE_GAP {
            None
        } else if self.left_a_hit {
            Some(MomentKind::LeftAHit)
        } else {
            Some(MomentKind::BetterSquare)
        }
    }
}

/// From 0 to 1: each shot's chance as a share of the best on offer, averaged. Whether it hit plays
/// no part. With no shot it is 0.
pub fn skill(steps: &[Step]) -> f32 {
    if steps.is_empty() {
        return 0.0;
    }
    let sum: f32 = steps.iter().map(Step::share_of_best).sum();
    sum / steps.len() as f32
}

/// The hits made, less the hits to be expected from the squares chosen.
pub fn luck(steps: &[Step]) -> f32 {
    let mut luck = 0.0;
    for step in steps {
        luck += f32::from(step.hit);
        luck -= step.chance;
    }
    luck
}

/// What a moment teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MomentKind {
    /// No ship afloat could lie on the square.
    NoShipFits,
    /// A ship was hit but afloat, and the shot went elsewhere.
    LeftAHit,
    /// Another square was much likelier.
    BetterSquare,
}

/// A shot worth learning from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Its place among the steps.
    pub index: usize,
    /// What it teaches.
    pub kind: MomentKind,
}

/// Up to three misses worth learning from, in the order of the game. The costliest of each kind
/// come first, and a kind returns only in another part of the game.
pub fn moments(steps: &[Step]) -> Vec<Moment> {
    let mut chosen: Vec<Moment> = Vec::new();
    while chosen.len() < MOST_MOMENTS {
        let Some(moment) = next_moment(steps, &chosen) else {
            break;
        };
        let place = chosen.partition_point(|other| other.index < moment.index);
        chosen.insert(place, moment);
    }
    chosen
}

/// The best moment to add to those `chosen`, and the earliest among equals.
fn next_moment(steps: &[Step], chosen: &[Moment]) -> Option<Moment> {
    let mut best = None;
    let mut best_rank = f32::MIN;
    for (index, step) in steps.iter().enumerate() {
        let Some(kind) = step.moment_kind() else {
            continue;
        };
        let moment = Moment { index, kind };
        // A cost is at most 1, so a new kind outranks any repeat.
        let is_new_kind = chosen.iter().all(|other| other.kind != kind);
        let rank = f32::from(is_new_kind) + step.cost();
        if rank > best_rank && chosen.iter().all(|&other| stand_apart(moment, other)) {
            best = Some(moment);
            best_rank = rank;
        }
    }
    best
}

fn stand_apart(one: Moment, other: Moment) -> bool {
    let least = if one.kind == other.kind {
        APART_IF_ALIKE
    } else {
        APART
    };
    one.index.abs_diff(other.index) >= least
}
