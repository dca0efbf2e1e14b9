//! The few fleets that agree with a puzzle, and sets of them.

use crate::game::{Placement, Position, Square, Squares};
use std::ops::{BitAnd, Sub};

/// More would be no puzzle for a person. So many also fit in the bits of a [`Set`].
pub(super) const MOST_FLEETS: usize = 60;
pub(super) const MOST_AFLOAT: usize = 2;

/// One way for the ships afloat to lie.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hideout {
    ships: [Option<Placement>; MOST_AFLOAT],
    pub squares: Squares,
}

/// Some of a puzzle's fleets, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Set(u64);

#[derive(Clone, Debug)]
pub(super) struct Fleets {
    hideouts: Vec<Hideout>,
    /// By [`Square::index`].
    covering: [Set; Square::COUNT],
}

impl Hideout {
    pub fn ships(&self) -> impl Iterator<Item = Placement> + use<> {
        self.ships.into_iter().flatten()
    }

    /// Those of its ships that shots at these squares would sink.
    fn wrecks(&self, fired: Squares) -> [Option<Placement>; MOST_AFLOAT] {
        let is_sunk = |ship: &Placement| (ship.squares() - fired).is_empty();
        self.ships.map(|ship| ship.filter(is_sunk))
    }
}

impl Fleets {
    /// Nothing if there are too many, or too many ships are afloat.
    pub fn of(position: &Position) -> Option<Fleets> {
        let afloat = position.afloat().count();
        if afloat > MOST_AFLOAT {
            return None;
        }
        let mut hideouts = vec![Hideout::default()];
        for (index, ship) in position.afloat().enumerate() {
            let placements: Vec<Placement> = position.placements(ship).collect();
            let mut longer = Vec::new();
            for hideout in hideouts {
                for &placement in &placements {
                    if !hideout.squares.meets(placement.squares()) {
                        let mut hideout = hideout;
                        hideout.ships[index] = Some(placement);
                        hideout.squares |= placement.squares();
                        longer.push(hideout);
                    }
                }
            }
            hideouts = longer;
        }
        hideouts.retain(|hideout| (position.hits() - hideout.squares).is_empty());
        (hideouts.len() <= MOST_FLEETS).then(|| Fleets::new(hideouts))
    }

    fn new(hideouts: Vec<Hideout>) -> Fleets {
        let mut covering = [Set::default(); Square::COUNT];
        for (index, hideout) in hideouts.iter().enumerate() {
            for square in hideout.squares.iter() {
                covering[square.index()].0 |= Set::only(index).0;
            }
        }
        Fleets { hideouts, covering }
    }

    pub fn all(&self) -> Set {
        Set((1 << self.hideouts.len()) - 1)
    }

    pub fn hideouts(&self, set: Set) -> impl Iterator<Item = &Hideout> {
        set.indices().map(|index| &self.hideouts[index])
    }

    /// Those of `set` that have a ship on `square`.
    pub fn on(&self, square: Square, set: Set) -> Set {
        set & self.covering[square.index()]
    }

    /// The squares that some fleet of `set` covers.
    pub fn possible(&self, set: Set) -> Squares {
        self.hideouts(set).map(|hideout| hideout.squares).collect()
    }

    /// The squares that every fleet of `set` covers.
    pub fn certain(&self, set: Set) -> Squares {
        let shared = |shared: Squares, hideout: &Hideout| shared & hideout.squares;
        self.hideouts(set).fold(Squares::ALL, shared)
    }

    /// The groups that the sinkings would tell apart, if all of `fired` were hit. After hits on A1
    /// and B1, a Destroyer there is one group, and all the longer ships over them another.
    pub fn by_wrecks(&self, set: Set, fired: Squares) -> Vec<Set> {
        let wrecks = |index: usize| self.hideouts[index].wrecks(fired);
        let mut groups = Vec::new();
        let mut rest = set;
        while let Some(first) = rest.indices().next() {
            let wanted = wrecks(first);
            let group = rest.filter(|index| wrecks(index) == wanted);
            groups.push(group);
            rest = rest - group;
        }
        groups
    }

    /// How many fleets of `set` can be picked, first come first served, that share no square
    /// outside `fired`.
    pub fn apart(&self, set: Set, fired: Squares) -> u32 {
        let mut taken = Squares::default();
        let mut count = 0;
        for hideout in self.hideouts(set) {
            let rest = hideout.squares - fired;
            if !rest.meets(taken) {
                taken |= rest;
                count += 1;
            }
        }
        count
    }
}

impl Set {
    pub fn only(index: usize) -> Set {
        Set(1 << index)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn indices(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let lowest = (!rest.is_empty()).then(|| rest.0.trailing_zeros() as usize)?;
            rest = rest - Set::only(lowest);
            Some(lowest)
        })
    }

    fn filter(self, is_wanted: impl Fn(usize) -> bool) -> Set {
        let wanted = self.indices().filter(|&index| is_wanted(index));
        Set(wanted.map(|index| Set::only(index).0).sum())
    }
}

impl BitAnd for Set {
    type Output = Set;

    fn bitand(self, other: Set) -> Set {
        Set(self.0 & other.0)
    }
}

impl Sub for Set {
    type Output = Set;

    fn sub(self, other: Set) -> Set {
        Set(self.0 & !other.0)
    }
}
