//! Power series with one variable for each ship, where the square of any variable is zero.
//!
//! Such a series has one term for each set of ships: with two ships it is
//! `f₀ + f₁·t₁ + f₂·t₂ + f₁₂·t₁t₂`. The term of a set in a product is a sum over the ways to split
//! the set in two.
//!
//! Other functions follow from their derivatives. The term of a set in `f` is also the term of the
//! rest of the set in `f′`, the derivative by the variable of the set's leader. So the term of a
//! set in `f′·g` is
//!
//! ```text
//! Σ f(part) · g(set − part), over the parts of the set that hold its leader
//! ```
//!
//! and an equation for `f′` gives each term of `f` from those of smaller sets.

use super::ship_set::ShipSet;
use crate::ai::field::{Field, add_product};
use std::ops::{Index, IndexMut};

/// A series for every square of the grid.
#[derive(Debug, Default)]
pub(super) struct Series {
    /// By [`ShipSet::index`].
    terms: Vec<Field>,
}

impl Series {
    /// Makes room for the terms of every part of `ships`. Old terms are left, so each must be found
    /// before it is read.
    pub fn make_room(&mut self, ships: ShipSet) {
        if self.terms.len() <= ships.index() {
            self.terms.resize(ships.index() + 1, Field::ZERO);
        }
    }

    /// Finds one term of `f = constant · exp(exponent)`, by `f′ = exponent′ · f`.
    pub fn find_exponential(&mut self, set: ShipSet, exponent: &Series) {
        let (smaller, rest) = self.terms.split_at_mut(set.index());
        rest[0].clear();
        let term = rest[0].grid_mut();
        for part in set.leading_parts() {
            let remainder = &smaller[(set - part).index()];
            add_product(term, exponent[part].grid(), remainder.grid());
        }
    }

    /// Finds one term of `f = −ln(1 − x)`, by `f′ = x′ + f′ · x`. The constant term of `x` is 0.
    pub fn find_logarithm(&mut self, set: ShipSet, x: &Series) {
        let (smaller, rest) = self.terms.split_at_mut(set.index());
        let term = rest[0].grid_mut();
        *term = *x[set].grid();
        for part in set.leading_parts() {
            if part != set {
                add_product(term, smaller[part.index()].grid(), x[set - part].grid());
            }
        }
    }
}

impl Index<ShipSet> for Series {
    type Output = Field;

    fn index(&self, set: ShipSet) -> &Field {
        &self.terms[set.index()]
    }
}

impl IndexMut<ShipSet> for Series {
    fn index_mut(&mut self, set: ShipSet) -> &mut Field {
        &mut self.terms[set.index()]
    }
}

/// A single series, known by its logarithm.
pub(super) struct Exponential {
    exponent: [f32; ShipSet::COUNT],
    terms: [f32; ShipSet::COUNT],
}

impl Exponential {
    /// The series 1, which is `exp(0)`.
    pub fn one() -> Exponential {
        let mut terms = [0.0; _];
        terms[ShipSet::EMPTY.index()] = 1.0;
        Exponential {
            exponent: [0.0; _],
            terms,
        }
    }

    /// Takes one more term of the exponent, and finds its own as [`Series::find_exponential`] does.
    pub fn extend(&mut self, set: ShipSet, exponent: f32) {
        self.exponent[set.index()] = exponent;
        let mut term = 0.0;
        for part in set.leading_parts() {
            term += self.exponent[part.index()] * self.term(set - part);
        }
        self.terms[set.index()] = term;
    }

    pub fn term(&self, set: ShipSet) -> f32 {
        self.terms[set.index()]
    }
}
