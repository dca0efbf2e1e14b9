//! The third step of a count: weighs the ways to lay several ships without laying any, by a cluster
//! expansion.
//!
//! **A random sea.** Let each ship be either absent or on one of its placements, with no overlap. A ship that is
//! present multiplies the weight of the arrangement by that of its placement, and by a variable `t`
//! of its own. Let `fleets` be the weight of all arrangements, and draw one by its weight. Then
//!
//! - `density(p)` is the chance that the placement `p` is used;
//! - `cover(site)` is the chance that a ship is on a site, which is the sum of the densities there. A site is a
//!   square, or the joint between two squares that share a side.
//!
//! All of these are [`Series`] in the variables. The term of a set of ships in `fleets` is the
//! weight of the ways to lay just those ships, and in `density(p) · fleets` it is the weight of
//! those ways that use `p`. That is the answer.
//!
//! **The formula.** An arrangement that uses `p` is `p` and an arrangement of the other ships that leaves its squares
//! free, so `density(p) = t · weight(p) · chance(p's squares are free)`. If no ship is on a joint,
//! take the squares at its two sides as independent. Then both are free with the chance
//! `(1 − cover(one)) · (1 − cover(other)) / (1 − cover(joint))`, and along the whole of `p`
//!
//! ```text
//! density(p) = t · weight(p) · ∏ over p's squares (1 − cover) / ∏ over p's joints (1 − cover)
//! ```
//!
//! The two sides of a joint do depend on each other where a chain of overlapping ships leads round
//! from one to the other. With `p` that takes at least four ships, and [`rings`] puts it right for
//! four.
//!
//! **Solving it.** Densities need covers, and covers need densities. But because of the factor `t`, the term of a set
//! in a density needs only terms of smaller sets. So one pass through the sets finds everything,
//! with no iteration. The products become sums of `crowding = −ln(1 − cover)`, which a [`Field`]
//! adds up for all placements at once.
//!
//! With weights of 0 and 1 and up to four ships, every number here is an integer below 2²⁴, which
//! `f32` holds exactly.

use super::rings;
use super::series::{Exponential, Series};
use super::ship_set::ShipSet;
use crate::ai::arrays::{ByDirection, ByPlacement};
use crate::ai::field::{Field, add, add_product};
use crate::ai::placements::Placements;
use crate::game::Direction;

/// Room to work in, kept between counts.
#[derive(Debug, Default)]
pub(super) struct Expansion {
    /// By a ship's place among those being laid.
    ships: Vec<ShipSeries>,
    squares: Sites,
    /// Each joint stands on the square to its left, or above it.
    joints: ByDirection<Sites>,
}

/// The series of one ship's placements, each on its first square. The ship's own variable is left
/// out, so their terms go by sets of the other ships: see [`ShipSet::seen_from`].
#[derive(Debug, Default)]
struct ShipSeries {
    /// How many joints the ship covers, which is one less than its length.
    joints: usize,
    density: ByDirection<Series>,
    /// The logarithm of the chance that the placement's squares are free.
    log_free: ByDirection<Series>,
}

/// The series of all sites of one kind.
#[derive(Debug, Default)]
struct Sites {
    cover: Series,
    crowding: Series,
}

impl Expansion {
    /// The weight of the ways to lay two or more `ships`. Adds `outer` times the share of each
    /// placement to `shares`. With five ships the rings are left out.
    pub fn weigh(
        &mut self,
        ships: &[Placements],
        weights: &ByPlacement<f32>,
        outer: f64,
        shares: &mut ByPlacement<f64>,
    ) -> f64 {
        let all = ShipSet::first(ships.len());
        self.start(ships, weights);
        let mut fleets = Exponential::one();
        for set in all.predecessors() {
            self.find_densities(set);
            fleets.extend(set, self.log_fleets(set));
            self.find_covers(set);
            self.find_log_free(set, all - set);
        }
        self.find_densities(all);
        if ships.len() == rings::SHIPS {
            self.add_rings();
        }

        // Every fleet uses one placement of each ship, so the shares of any ship add up to the
        // total.
        let mut total = 0.0;
        for (place, placements) in ships.iter().enumerate() {
            let found = self.shares_of(place, all, &fleets);
            total = 0.0;
            placements.each(|placement| {
                let share = found[placement.direction()].grid()[placement.start().index()];
                // Rounding can take a weighted share just below zero.
                let share = f64::from(share.max(0.0));
                shares[placement] += outer * share;
                total += share;
            });
        }
        total
    }

    /// Makes room, and writes the first term of each density: with no other ship about, it is the
    /// weight.
    fn start(&mut self, ships: &[Placements], weights: &ByPlacement<f32>) {
        let all = ShipSet::first(ships.len());
        self.squares.make_room(all);
        self.joints.across.make_room(all);
        self.joints.down.make_room(all);
        if self.ships.len() < ships.len() {
            self.ships.resize_with(ships.len(), ShipSeries::default);
        }
        for (place, placements) in ships.iter().enumerate() {
            self.ships[place].start(*placements, weights, all.seen_from(place));
        }
    }

    /// The formula, as `density = weight · exp(log_free)`, for each ship of `set`.
    fn find_densities(&mut self, set: ShipSet) {
        for place in set.members() {
            let ship = &mut self.ships[place];
            let others = set.seen_from(place);
            if others != ShipSet::EMPTY {
                for direction in Direction::BOTH {
                    ship.density[direction].find_exponential(others, &ship.log_free[direction]);
                }
            }
        }
    }

    /// One term of `ln(fleets)`. The chance that a ship is present is the sum of its densities, and
    /// also `t` times the derivative of `ln(fleets)` by its `t`. So any ship of the set gives the
    /// term.
    fn log_fleets(&self, set: ShipSet) -> f32 {
        let density = &self.ships[set.leader()].density;
        let others = set.seen_from(set.leader());
        density.across[others].sum() + density.down[others].sum()
    }

    /// One term of the cover of every site, and of its crowding.
    fn find_covers(&mut self, set: ShipSet) {
        let on_squares = &mut self.squares.cover[set];
        on_squares.clear();
        for direction in Direction::BOTH {
            let on_joints = &mut self.joints[direction].cover[set];
            on_joints.clear();
            // A ship covers the squares on which its joints stand, and then its last square.
            for place in set.members() {
                let ship = &self.ships[place];
                let density = &ship.density[direction][set.seen_from(place)];
                on_joints.spread(density, ship.joints, direction);
                let on_last_square = on_squares.shifted_mut(ship.joints * direction.step());
                add(on_last_square, density.grid(), 1.0);
            }
            add(on_squares.grid_mut(), on_joints.grid(), 1.0);
        }
        self.squares.find_crowding(set);
        self.joints.across.find_crowding(set);
        self.joints.down.find_crowding(set);
    }

    /// One term of `log_free` for each ship `outside` the set: the crowding of its joints, less
    /// that of its squares.
    fn find_log_free(&mut self, set: ShipSet, outside: ShipSet) {
        let of_squares = &self.squares.crowding[set];
        for direction in Direction::BOTH {
            // Every square of a ship but the last is paired with a joint, so subtract once for all
            // ships.
            let of_joints = &self.joints[direction].crowding[set];
            let mut of_pairs = of_squares.clone();
            add(of_pairs.grid_mut(), of_joints.grid(), -1.0);
            for place in outside.members() {
                let ship = &mut self.ships[place];
                let of_last_square = of_squares.shifted(ship.joints * direction.step());
                let log_free = &mut ship.log_free[direction][set.seen_from(place)];
                log_free.clear();
                add(log_free.grid_mut(), of_last_square, -1.0);
                log_free.gather(&of_pairs, ship.joints, direction, -1.0);
            }
        }
    }

    /// Corrects the last term of each density, when there are four ships.
    fn add_rings(&mut self) {
        let others = ShipSet::first(rings::SHIPS - 1);
        let ships = std::array::from_fn(|place| self.ships[place].as_ring_ship());
        let rings = rings::closed_by(&ships);
        for (ship, rings) in self.ships.iter_mut().zip(&rings) {
            for direction in Direction::BOTH {
                let density = &mut ship.density[direction];
                let weights = *density[ShipSet::EMPTY].grid();
                add_product(
                    density[others].grid_mut(),
                    rings[direction].grid(),
                    &weights,
                );
            }
        }
    }

    /// The term of `all` in `density · fleets`, for the ship at `place`.
    fn shares_of(&self, place: usize, all: ShipSet, fleets: &Exponential) -> ByDirection<Field> {
        let density = &self.ships[place].density;
        let mut shares = ByDirection {
            across: density.across[all.seen_from(place)].clone(),
            down: density.down[all.seen_from(place)].clone(),
        };
        for set in all.predecessors() {
            if set.contains(place) {
                let others = set.seen_from(place);
                let rest = fleets.term(all - set);
                add(
                    shares.across.grid_mut(),
                    density.across[others].grid(),
                    rest,
                );
                add(shares.down.grid_mut(), density.down[others].grid(), rest);
            }
        }
        shares
    }
}

impl ShipSeries {
    fn start(&mut self, placements: Placements, weights: &ByPlacement<f32>, others: ShipSet) {
        self.joints = usize::from(placements.ship.length()) - 1;
        for direction in Direction::BOTH {
            self.log_free[direction].make_room(others);
            self.density[direction].make_room(others);
            self.density[direction][ShipSet::EMPTY].clear();
        }
        let mut alone = ByDirection {
            across: self.density.across[ShipSet::EMPTY].grid_mut(),
            down: self.density.down[ShipSet::EMPTY].grid_mut(),
        };
        placements.each(|placement| {
            alone[placement.direction()][placement.start().index()] = weights[placement];
        });
    }

    fn as_ring_ship(&self) -> rings::RingShip<'_> {
        rings::RingShip {
            length: self.joints + 1,
            weights: ByDirection {
                across: &self.density.across[ShipSet::EMPTY],
                down: &self.density.down[ShipSet::EMPTY],
            },
        }
    }
}

impl Sites {
    fn make_room(&mut self, ships: ShipSet) {
        self.cover.make_room(ships);
        self.crowding.make_room(ships);
    }

    fn find_crowding(&mut self, set: ShipSet) {
        self.crowding.find_logarithm(set, &self.cover);
    }
}
