//! The mathematics of a game's review: what could be known at each shot, and what was skill and
//! what was luck. All chances assume a fleet drawn uniformly from the legal ones.

use super::chances::chances;
use super::leeway::Leeway;
use super::odds::Effort;
use crate::game::{Chart, Impact, Position, Square, Squares};
use serde::{Deserialize, Serialize};

/// A shot is worth a remark only if its chance was at most this share of the best on offer…
const REMARKABLE_SHARE: f32 = 0.6;
/// …and at least this far below it.
const REMARKABLE_GAP: f32 = 0.05;
/// Two moments of one kind are at least this many shots apart…
const APART_IF_ALIKE: usize = 8;
/// …and any others this many, so that one mistake is not told twice.
const APART: usize = 2;
const MOST_MOMENTS: usize = 3;
/// As many squares as the largest salvo has.
const RANKED: usize = 10;
/// Below this chance for its likeliest square, the open sea has no ship left to look for.
const WORTH_HUNTING: f32 = 0.02;

/// The chance of a ship afloat on each square of one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    rows: [[f32; Square::SIDE as usize]; Square::SIDE as usize],
    likeliest: Option<Square>,
    /// The squares not fired at that share a side with a hit on a ship afloat.
    beside_hits: Vec<Square>,
    /// The next likeliest squares not fired at, in order.
    #[serde(default)]
    runners_up: Vec<Square>,
    /// The likeliest squares of the open sea, which no ship that is hit can reach, in order.
    #[serde(default)]
    in_open_sea: Vec<Square>,
    #[serde(default)]
    is_estimate: bool,
}

impl Chances {
    /// The exact chances in `position`; there are none if no legal fleet fits it.
    pub fn of(position: &Position) -> Option<Chances> {
        Chances::of_chart(&position.into())
    }

    /// The same under any rules. Where exact chances would take too long, they are estimated.
    pub fn of_chart(chart: &Chart) -> Option<Chances> {
        let map = chances(chart, Effort::REVIEW)?;
        let mut rows = [[0.0; _]; _];
        rows.as_flattened_mut()
            .copy_from_slice(&map.by_square.map(|chance| chance as f32));
        let unknown = chart.unknown();
        let mut ranking = likeliest_first(&map.by_square, unknown).take(RANKED);
        let open_sea = unknown - Leeway::of(chart).reach_from_hits();
        let in_open_sea = likeliest_first(&map.by_square, open_sea).take(RANKED);
        Some(Chances {
            rows,
            likeliest: ranking.next(),
            beside_hits: (chart.hits().neighbours() & unknown).iter().collect(),
            runners_up: ranking.collect(),
            in_open_sea: in_open_sea.collect(),
            is_estimate: !map.is_exact,
        })
    }

    /// Whether the chances come from a sample of the legal fleets, and not from all of them. They
    /// are then mostly right to within one part in a hundred.
    pub fn is_estimate(&self) -> bool {
        self.is_estimate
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

    /// The best squares for a volley that shares its shots as `fired` does between the ships that
    /// are hit and the open sea. Both are needed to end a game, so any share is right that has at
    /// least one shot for the hits. The likeliest come first.
    fn best_volley_like(&self, fired: Squares) -> Vec<Square> {
        let size = fired.len() as usize;
        let at_hits = match self.in_open_sea.first().map(|&best| self.at(best)) {
            Some(hunting @ WORTH_HUNTING..) => {
                let likelier = fired.iter().filter(|&square| self.at(square) > hunting);
                likelier.count().max(1)
            }
            _ => size,
        };
        let ranking = self.likeliest.iter().chain(&self.runners_up);
        let mut best: Vec<Square> = ranking.copied().take(at_hits).collect();
        for &square in &self.in_open_sea {
            if best.len() < size && !best.contains(&square) {
                best.push(square);
            }
        }
        best
    }
}

/// Those of `squares` that may hold a ship, in reading order among equals.
fn likeliest_first(chances: &[f64], mut squares: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let chance = |square: &Square| chances[square.index()];
        let possible = squares.iter().filter(|square| chance(square) > 0.0);
        // Among equals `min_by` gives the first, and `max_by` the last.
        let likeliest = possible.min_by(|one, other| chance(other).total_cmp(&chance(one)))?;
        squares = squares - likeliest.into();
        Some(likeliest)
    })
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
    /// The likeliest square; the one fired at if none was likelier. For a salvo, see
    /// [`Step::of_volley`].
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
        Step::beside(chances.likeliest(), chances, square, hit)
    }

    /// The shots of a volley, all judged by the chances before it. A volley of five is held against
    /// five squares: the likeliest round the hits for as many shots as it spent there, but at least
    /// one, and the likeliest of the open sea for the rest. A shot at one of those is the best on
    /// offer, and each other shot stands beside one that was left out, the likelier beside the
    /// likelier.
    pub fn of_volley(chances: &Chances, impacts: &[Impact]) -> Vec<Step> {
        let fired: Squares = impacts.iter().map(|impact| impact.square).collect();
        let best = chances.best_volley_like(fired);
        let left_out = best
            .iter()
            .copied()
            .filter(|&square| !fired.contains(square));
        let strays = fired - best.iter().copied().collect();
        let step = |impact: &Impact| {
            let rank = |square| (chances.at(square), square);
            let likelier = strays
                .iter()
                .filter(|&other| rank(other) > rank(impact.square));
            let rival = left_out.clone().nth(likelier.count());
            let rival = rival.filter(|_| strays.contains(impact.square));
            Step::beside(rival, chances, impact.square, impact.reply.is_hit())
        };
        impacts.iter().map(step).collect()
    }

    fn beside(rival: Option<Square>, chances: &Chances, square: Square, hit: bool) -> Step {
        let chance = chances.at(square);
        let likeliest = rival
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
        // A salvo may have more shots than there are squares that can hold a ship.
        if self.hit || self.best_chance == 0.0 {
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
