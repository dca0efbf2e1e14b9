//! Weighs the fleets that agree with a position: shares out the hits, then hands the ships to the series.

use super::series::Series;
use crate::ai::placements::{Placements, Table, laid};
use crate::game::{Position, Ship, Squares};

/// With up to so many placements, trying each for one ship is quicker than a series with that ship in it. By the
/// number of ships.
const WORTH_TRYING: [u32; 6] = [0, u32::MAX, 3, 3, 3, u32::MAX];
/// With this many ways to lay five ships, overlaps and all, rings are too few to sway a shot.
const ROOMY: u64 = 500_000;
/// The Cruiser and the Submarine, by [`Ship::index`].
const TWINS: [usize; 2] = [Ship::Cruiser.index(), Ship::Submarine.index()];

/// The placements of one ship, grouped by the hits that they cover. Those that cover none come first.
type Roles = Vec<(Squares, Placements)>;

/// The weight of the fleets that agree with a position, where a fleet weighs the product of its ships' weights.
#[derive(Debug)]
pub(in crate::ai) struct Census {
    pub total: f64,
    /// The part of the total in which each placement is used.
    pub shares: Table<f64>,
}

/// Takes censuses.
#[derive(Debug, Default)]
pub(in crate::ai) struct Counter {
    series: Series,
}

struct Search<'a> {
    series: &'a mut Series,
    weights: &'a Table<f32>,
    shares: &'a mut Table<f64>,
    hasty: bool,
    /// Whether the twins are both afloat and weigh the same, so that either may stand for both.
    alike: bool,
}

impl Counter {
    pub fn exact(&mut self, position: &Position, weights: &Table<f32>) -> Census {
        self.take(position, weights, false)
    }

    /// Exact too, except while five ships have much room: then it leaves out the rings, and is many times quicker.
    pub fn quick(&mut self, position: &Position, weights: &Table<f32>) -> Census {
        self.take(position, weights, true)
    }

    fn take(&mut self, position: &Position, weights: &Table<f32>, hasty: bool) -> Census {
        let (open, hits) = (position.open(), position.hits());
        let mut roles = Vec::new();
        for placements in position.afloat().map(|ship| Placements::within(ship, open)) {
            let mut groups = vec![(Squares::default(), placements.avoiding(hits))];
            placements.meeting(hits).each(|code| {
                let squares = laid(placements.ship, code);
                // A ship wholly on hits would have been announced as sunk.
                if squares & hits != squares {
                    let group = groups
                        .iter()
                        .position(|group| group.0 == squares & hits)
                        .unwrap_or_else(|| {
                            groups.push((squares & hits, Placements::none(placements.ship)));
                            groups.len() - 1
                        });
                    groups[group].1.insert(code);
                }
            });
            roles.push(groups);
        }
        let mut ships: Vec<Placements> = roles.iter().map(|groups| groups[0].1).collect();
        let mut census = Census {
            total: 0.0,
            shares: [[0.0; 200]; 5],
        };
        let alike = TWINS.iter().all(|&twin| position.sunk[twin].is_none())
            && weights[TWINS[0]] == weights[TWINS[1]];
        let mut search = Search {
            series: &mut self.series,
            weights,
            shares: &mut census.shares,
            hasty,
            alike,
        };
        census.total = search.share_out(hits, &roles, &mut ships, 0, 1.0);
        if alike {
            let [cruiser, submarine] = TWINS.map(|twin| &census.shares[twin]);
            let mean = std::array::from_fn(|code| (cruiser[code] + submarine[code]) / 2.0);
            TWINS.iter().for_each(|&twin| census.shares[twin] = mean);
        }
        census
    }
}

impl Search<'_> {
    /// Tries every way to give `hits` to the ships that are not in the set `busy`. Each stands for `scale` fleets.
    fn share_out(
        &mut self,
        hits: Squares,
        roles: &[Roles],
        ships: &mut [Placements],
        busy: u8,
        scale: f64,
    ) -> f64 {
        let Some(first) = hits.iter().next() else {
            return scale * self.lay(ships, scale);
        };
        let idle = |ship: usize| busy >> ship & 1 == 0;
        let twins_idle = self.alike && TWINS.into_iter().all(idle);
        let mut total = 0.0;
        for (at, groups) in roles.iter().enumerate() {
            let ship = ships[at].ship;
            let scale = match ship {
                _ if !idle(ship.index()) => continue,
                Ship::Submarine if twins_idle => continue,
                Ship::Cruiser if twins_idle => 2.0 * scale,
                _ => scale,
            };
            for &(covered, placements) in groups {
                if covered.contains(first) && covered & hits == covered {
                    ships[at] = placements;
                    total += self.share_out(
                        hits - covered,
                        roles,
                        ships,
                        busy | 1 << ship.index(),
                        scale,
                    );
                }
            }
            ships[at] = groups[0].1;
        }
        total
    }

    /// The weight of the ways to lay `ships` without overlap, beside other ships that weigh `scale`.
    fn lay(&mut self, ships: &[Placements], scale: f64) -> f64 {
        let Some((choices, tightest)) = ships
            .iter()
            .map(|placements| placements.len())
            .zip(0..)
            .min()
        else {
            return 1.0;
        };
        let roomy = || {
            ships
                .iter()
                .map(|placements| u64::from(placements.len()))
                .product::<u64>()
                >= ROOMY
        };
        let worth_trying = if self.hasty && ships.len() == 5 && roomy() {
            2
        } else {
            WORTH_TRYING[ships.len()]
        };
        if choices > worth_trying {
            return self.series.weigh(ships, self.weights, scale, self.shares);
        }
        let (placements, mut total) = (ships[tightest], 0.0);
        let mut rest = [placements; 4];
        placements.each(|code| {
            let (squares, weight) = (
                laid(placements.ship, code),
                f64::from(self.weights[placements.ship.index()][code]),
            );
            for (to, other) in rest
                .iter_mut()
                .zip(ships[..tightest].iter().chain(&ships[tightest + 1..]))
            {
                *to = other.avoiding(squares);
            }
            let fleets = weight * self.lay(&rest[..ships.len() - 1], scale * weight);
            self.shares[placements.ship.index()][code] += scale * fleets;
            total += fleets;
        });
        total
    }
}
