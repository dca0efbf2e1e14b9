//! Counts the ways to lay several ships without overlap, without laying any: a cluster expansion.
//!
//! Give each ship a variable whose square is zero, so that a power series has one term for each set of ships. Let
//! `density(p)` be the series of the fleets that use placement `p`, divided by that of all fleets. Ships are
//! intervals, so two that overlap share one more square than they share joints between squares, and
//!
//! ```text
//! density(p) = weight(p) · ∏ over p's squares (1 − cover) / ∏ over p's joints (1 − cover)
//! ```
//!
//! where `cover` is the sum of the densities on a square or joint. Each term follows from those of smaller sets. The
//! formula misses only ships that cross in a closed ring, which takes four of them.
//!
//! With weights of 0 and 1 and up to four ships, every number here is an integer below 2²⁴, which `f32` holds exactly.

use super::rings;
use crate::ai::field::{Field, Placed, add, add_product};
use crate::ai::placements::{Placements, STEPS, Table};

/// A number for each joint to the right, each joint downwards, and each square.
type Sites = [Field; 3];
const SQUARES: usize = 2;

/// Room to work in, kept between counts. A set of ships is a bit mask, and indexes the terms.
#[derive(Debug, Default)]
pub(super) struct Series {
    /// For each set and ship: the density if the ship is in the set, or else the logarithm of the formula's products.
    terms: Vec<Placed>,
    cover: Vec<Sites>,
    /// `−ln(1 − cover)`.
    crowding: Vec<Sites>,
}

/// Every subset of `set` that holds its lowest member, `set` itself first.
fn leading_parts(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |&part| Some(part.checked_sub(1)? & rest))
        .map(move |part| part | (set ^ rest))
}

impl Series {
    /// The total weight of the ways to lay `ships`. Adds `scale` times the share of each placement to `shares`.
    /// With five ships the rings are left out.
    pub fn weigh(
        &mut self,
        ships: &[Placements],
        weights: &Table<f32>,
        scale: f64,
        shares: &mut Table<f64>,
    ) -> f64 {
        let (n, all) = (ships.len(), (1 << ships.len()) - 1);
        if self.cover.len() <= all {
            self.terms.resize((all + 1) * n, [Field::ZERO; 2]);
            self.cover.resize(all + 1, [Field::ZERO; 3]);
            self.crowding.resize(all + 1, [Field::ZERO; 3]);
        }
        for (ship, placements) in ships.iter().enumerate() {
            let (alone, weights) = (
                &mut self.terms[(n << ship) + ship],
                &weights[placements.ship.index()],
            );
            alone.iter_mut().for_each(Field::clear);
            placements.each(|code| alone[code / 100].at_mut(0)[code % 100] = weights[code]);
        }
        // For each set of ships: the sum of its first ship's density, and the weight of its fleets.
        let (mut clusters, mut fleets) = ([0.0; 32], [1.0; 32]);
        for set in 1..all {
            self.find_densities(n, set);
            clusters[set] = self.terms[set * n + set.trailing_zeros() as usize]
                .iter()
                .map(Field::sum)
                .sum();
            fleets[set] = leading_parts(set)
                .map(|part| clusters[part] * fleets[set ^ part])
                .sum();
            self.find_crowding(ships, set);
        }
        self.find_densities(n, all);
        let (smaller, whole) = self.terms.split_at_mut(all * n);
        if let Ok(four) = <&[Placements; 4]>::try_from(ships) {
            let alone = [0, 1, 2, 3].map(|ship| &smaller[(n << ship) + ship]);
            rings::add_to(
                whole,
                four.map(|placements| placements.ship.length().into()),
                alone,
            );
        }
        let mut total = 0.0;
        for (ship, placements) in ships.iter().enumerate() {
            for set in (1..all).filter(|set| set >> ship & 1 == 1) {
                for (to, from) in whole[ship].iter_mut().zip(&smaller[set * n + ship]) {
                    add(to.at_mut(0), from.at(0), fleets[all ^ set]);
                }
            }
            total = 0.0;
            placements.each(|code| {
                // Rounding can take a weighted share just below zero.
                let share = f64::from(whole[ship][code / 100].at(0)[code % 100].max(0.0));
                shares[placements.ship.index()][code] += scale * share;
                total += share;
            });
        }
        total
    }

    /// One term of the exponential, for each ship of `set`.
    fn find_densities(&mut self, n: usize, set: usize) {
        let (smaller, terms) = self.terms.split_at_mut(set * n);
        for ship in (0..n).filter(|ship| set >> ship & 1 == 1 && set != 1 << ship) {
            for (way, density) in terms[ship].iter_mut().enumerate() {
                density.clear();
                for part in leading_parts(set ^ 1 << ship) {
                    let [logarithm, rest] =
                        [part, set ^ part].map(|term| smaller[term * n + ship][way].at(0));
                    add_product(density.at_mut(0), logarithm, rest);
                }
            }
        }
    }

    /// One term of the logarithm, for each ship outside `set`.
    fn find_crowding(&mut self, ships: &[Placements], set: usize) {
        let terms = &mut self.terms[set * ships.len()..];
        let joints = |ship: usize| usize::from(ships[ship].ship.length()) - 1;
        let [right, below, squares] = &mut self.cover[set];
        squares.clear();
        for (way, (cover, step)) in [right, below].into_iter().zip(STEPS).enumerate() {
            cover.clear();
            for ship in (0..ships.len()).filter(|ship| set >> ship & 1 == 1) {
                cover.spread(&terms[ship][way], joints(ship), step);
                add(
                    squares.at_mut(joints(ship) * step),
                    terms[ship][way].at(0),
                    1.0,
                );
            }
            add(squares.at_mut(0), cover.at(0), 1.0);
        }
        let (smaller, [crowding, ..]) = self.crowding.split_at_mut(set) else {
            unreachable!("there is room for `set`")
        };
        for (site, crowding) in crowding.iter_mut().enumerate() {
            *crowding.at_mut(0) = *self.cover[set][site].at(0);
            for part in leading_parts(set).skip(1) {
                add_product(
                    crowding.at_mut(0),
                    smaller[part][site].at(0),
                    self.cover[set ^ part][site].at(0),
                );
            }
        }
        for (way, step) in STEPS.into_iter().enumerate() {
            let mut net = crowding[SQUARES].clone();
            add(net.at_mut(0), crowding[way].at(0), -1.0);
            for ship in (0..ships.len()).filter(|ship| set >> ship & 1 == 0) {
                let logarithm = &mut terms[ship][way];
                *logarithm.at_mut(0) = crowding[SQUARES].at(joints(ship) * step).map(|last| -last);
                logarithm.gather(&net, joints(ship), step, -1.0);
            }
        }
    }
}
