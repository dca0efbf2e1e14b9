//! The four things that the Academy teaches. The page calls a drill a lesson, a word that the code
//! keeps for what the Admiral learns from.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    Finishing,
    Room,
    Checkerboard,
    Touching,
}

/// It is stored as a list, in the order of [`Drill::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByDrill<T>([T; Drill::ALL.len()]);

impl Drill {
    pub const ALL: [Drill; 4] = [
        Drill::Finishing,
        Drill::Room,
        Drill::Checkerboard,
        Drill::Touching,
    ];

    /// In an address.
    pub fn name(self) -> &'static str {
        match self {
            Drill::Finishing => "finishing",
            Drill::Room => "room",
            Drill::Checkerboard => "checkerboard",
            Drill::Touching => "touching",
        }
    }

    pub fn next(self) -> Option<Drill> {
        Drill::ALL.get(self as usize + 1).copied()
    }
}

impl<T> ByDrill<T> {
    pub fn from_fn(value_of: impl FnMut(Drill) -> T) -> ByDrill<T> {
        ByDrill(Drill::ALL.map(value_of))
    }
}

impl<T> Index<Drill> for ByDrill<T> {
    type Output = T;

    fn index(&self, drill: Drill) -> &T {
        &self.0[drill as usize]
    }
}

impl<T> IndexMut<Drill> for ByDrill<T> {
    fn index_mut(&mut self, drill: Drill) -> &mut T {
        &mut self.0[drill as usize]
    }
}
