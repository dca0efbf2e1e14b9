//! What each merit is worth in each phase, roughly in shots saved. Each table is a regression of a
//! game's length on the merits of the squares chosen, which `examples/fit` makes and prints. Only
//! the single shots against ten ships apart were set by trial instead: see docs/ai.md.

use super::merits::{Merit, Merits};
use super::phase::Phase;
use crate::game::{Roster, Rules, Spacing};

/// A row for each of [`Phase::ALL`], with a number for each of [`Merit::ALL`].
#[derive(Clone, Debug)]
pub struct Weights(pub [[f32; Merit::ALL.len()]; Phase::ALL.len()]);

const FIVE_TOUCHING: Weights = Weights(include!("five_touching.table"));
const FIVE_APART: Weights = Weights(include!("five_apart.table"));
const TEN_TOUCHING: Weights = Weights(include!("ten_touching.table"));
const TEN_APART: Weights = Weights(include!("ten_apart.table"));
const THREE_TOUCHING: Weights = Weights(include!("three_touching.table"));
const THREE_APART: Weights = Weights(include!("three_apart.table"));

impl Weights {
    /// A fleet that has no table of its own takes that of the most similar one.
    pub fn of(rules: Rules) -> &'static Weights {
        let [touching, apart] = if rules.has_patrol_boats() {
            [&TEN_TOUCHING, &TEN_APART]
        } else if rules.side() <= Roster::THREE.side() + 1 {
            [&THREE_TOUCHING, &THREE_APART]
        } else {
            [&FIVE_TOUCHING, &FIVE_APART]
        };
        match rules.spacing() {
            Spacing::Touching => touching,
            Spacing::Apart => apart,
        }
    }

    /// One phase's row.
    pub fn worth(&self, phase: Phase) -> Merits {
        Merits(self.0[phase as usize])
    }
}
