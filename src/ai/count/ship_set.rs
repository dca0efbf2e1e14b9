//! Sets of the ships that are being counted.

use crate::game::Ship;
use std::iter;
use std::ops::Sub;

/// Some ships of a list, one bit for each place in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ShipSet(usize);

impl ShipSet {
    pub const EMPTY: ShipSet = ShipSet(0);
    /// How many sets a whole fleet has.
    pub const COUNT: usize = 1 << Ship::ALL.len();

    /// The ships at the first `count` places.
    pub fn first(count: usize) -> ShipSet {
        ShipSet((1 << count) - 1)
    }

    pub fn only(place: usize) -> ShipSet {
        ShipSet(1 << place)
    }

    pub fn with(self, place: usize) -> ShipSet {
        ShipSet(self.0 | 1 << place)
    }

    pub fn without(self, place: usize) -> ShipSet {
        self - ShipSet::only(place)
    }

    pub fn contains(self, place: usize) -> bool {
        self.includes(ShipSet::only(place))
    }

    pub fn includes(self, part: ShipSet) -> bool {
        self.0 & part.0 == part.0
    }

    /// The first place in the set, which must not be empty.
    pub fn leader(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The places in the set, in rising order.
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            if self == ShipSet::EMPTY {
                return None;
            }
            let place = self.leader();
            self = self.without(place);
            Some(place)
        })
    }

    /// A number below [`ShipSet::COUNT`], which is greater than that of any part of the set.
    pub fn index(self) -> usize {
        self.0
    }

    /// Every set with a lower index, in rising order and without the empty one.
    pub fn predecessors(self) -> impl Iterator<Item = ShipSet> {
        (1..self.0).map(ShipSet)
    }

    /// Every part of the set that holds its leader, the whole set first. The set must not be empty.
    pub fn leading_parts(self) -> impl Iterator<Item = ShipSet> {
        let followers = self.without(self.leader()).0;
        let leader = self.0 - followers;
        // Counting down, in the followers' bits alone, visits every choice of followers.
        let mut next = Some(followers);
        iter::from_fn(move || {
            let chosen = next?;
            next = chosen.checked_sub(1).map(|fewer| fewer & followers);
            Some(ShipSet(leader | chosen))
        })
    }

    /// The other ships of the set, by their places in a list from which `place` is struck out.
    pub fn seen_from(self, place: usize) -> ShipSet {
        let before = self.0 & ShipSet::first(place).0;
        let after = self.0 >> (place + 1);
        ShipSet(before | after << place)
    }
}

impl Sub for ShipSet {
    type Output = ShipSet;

    fn sub(self, other: ShipSet) -> ShipSet {
        ShipSet(self.0 & !other.0)
    }
}
