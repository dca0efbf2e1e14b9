//! The first step of a count: gives the hits to the ships.
//!
//! A hit does not say which ship it was. But in any one fleet each hit is on exactly one ship, so
//! the fleets fall into cases by which ship has which hits, and the weights of the cases add up.

use super::census::Census;
use super::expansion::Expansion;
use super::packing::{Packing, Precision};
use super::ship_set::ShipSet;
use crate::ai::arrays::ByPlacement;
use crate::ai::placements::Placements;
use crate::game::{Placement, Position, Ship, Squares};

/// Takes censuses. It keeps no answers, only its working memory.
#[derive(Debug, Default)]
pub(in crate::ai) struct Counter {
    expansion: Expansion,
}

impl Counter {
    /// Weighs the ways in which the ships afloat can lie in `position`.
    pub fn census(
        &mut self,
        position: &Position,
        weights: &ByPlacement<f32>,
        precision: Precision,
    ) -> Census {
        let roles: Vec<Roles> = position
            .afloat()
            .map(|ship| Roles::of(ship, position))
            .collect();
        let twins = twins(position, weights);
        let mut census = Census::empty();
        let mut cases = Cases {
            roles: &roles,
            ships: roles.iter().map(|roles| roles.unhit).collect(),
            twins,
            packing: Packing {
                expansion: &mut self.expansion,
                weights,
                precision,
                shares: &mut census.shares,
            },
        };
        census.total = cases.share_out(position.hits(), ShipSet::first(roles.len()), 1.0);
        if twins.is_some() {
            even_out_twins(&mut census.shares);
        }
        census
    }
}

/// The placements of one ship, grouped by the hits that they cover.
struct Roles {
    unhit: Placements,
    wounded: Vec<Role>,
}

/// The placements of one ship that cover these hits and no others.
struct Role {
    hits: Squares,
    placements: Placements,
}

impl Roles {
    fn of(ship: Ship, position: &Position) -> Roles {
        let hits = position.hits();
        let possible = Placements::all(ship).within(position.open());
        let mut roles = Roles {
            unhit: possible.avoiding(hits),
            wounded: Vec::new(),
        };
        possible.meeting(hits).each(|placement| {
            let squares = placement.squares();
            // A ship wholly on hits would have been announced as sunk.
            if squares & hits != squares {
                roles.insert(placement, squares & hits);
            }
        });
        roles
    }

    fn insert(&mut self, placement: Placement, hits: Squares) {
        if let Some(role) = self.wounded.iter_mut().find(|role| role.hits == hits) {
            role.placements.insert(placement);
        } else {
            let mut placements = Placements::none(placement.ship());
            placements.insert(placement);
            self.wounded.push(Role { hits, placements });
        }
    }
}

/// A walk through the cases. Its lists and sets go by a ship's place among those afloat.
struct Cases<'a> {
    roles: &'a [Roles],
    /// The placements that each ship has in the case at hand.
    ships: Vec<Placements>,
    twins: Option<ShipSet>,
    packing: Packing<'a>,
}

impl Cases<'_> {
    /// The weight of all the ways to give `hits` to the ships that are still `unhit`, times
    /// `copies`: the number of cases that the one at hand stands for.
    fn share_out(&mut self, hits: Squares, unhit: ShipSet, copies: f64) -> f64 {
        let Some(first_hit) = hits.iter().next() else {
            return copies * self.packing.weigh(&self.ships, copies);
        };
        let unhit_twins = self.twins.filter(|&twins| unhit.includes(twins));
        let mut total = 0.0;
        for place in unhit.members() {
            // While neither twin has a hit, giving it to the first stands for giving it to the
            // second as well.
            let copies = match unhit_twins {
                Some(twins) if place == twins.leader() => 2.0 * copies,
                Some(twins) if twins.contains(place) => continue,
                _ => copies,
            };
            let roles = &self.roles[place];
            for role in &roles.wounded {
                if role.hits.contains(first_hit) && role.hits & hits == role.hits {
                    self.ships[place] = role.placements;
                    total += self.share_out(hits - role.hits, unhit.without(place), copies);
                }
            }
            self.ships[place] = roles.unhit;
        }
        total
    }
}

/// The Cruiser and the Submarine, if both are afloat and weigh the same, so that either may stand
/// for the other.
fn twins(position: &Position, weights: &ByPlacement<f32>) -> Option<ShipSet> {
    let place_of = |twin| position.afloat().position(|ship| ship == twin);
    let cruiser = place_of(Ship::Cruiser)?;
    let submarine = place_of(Ship::Submarine)?;
    let are_alike = weights.of(Ship::Cruiser) == weights.of(Ship::Submarine);
    are_alike.then_some(ShipSet::only(cruiser).with(submarine))
}

/// Where the Cruiser stood for both twins, half of what each was credited with belongs to the
/// other.
fn even_out_twins(shares: &mut ByPlacement<f64>) {
    let mut means = shares.of(Ship::Cruiser).to_vec();
    for (mean, submarine) in means.iter_mut().zip(shares.of(Ship::Submarine)) {
        *mean = (*mean + submarine) / 2.0;
    }
    shares.of_mut(Ship::Cruiser).copy_from_slice(&means);
    shares.of_mut(Ship::Submarine).copy_from_slice(&means);
}
