use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The person in a game against the AI; whoever asked for a match between friends.
    Home,
    /// The AI, or whoever offered the match.
    Away,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const BOTH: [Side; 2] = [Side::Home, Side::Away];

    /// The opponent.
    pub fn other(self) -> Side {
        match self {
            Side::Home => Side::Away,
            Side::Away => Side::Home,
        }
    }

    /// 0 for home and 1 for away.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// One value for each side.
///
/// ```
/// use battaglia_navale::game::{BySide, Side};
///
/// let mut wins = BySide { home: 2, away: 0 };
/// wins[Side::Away] += 1;
/// assert_eq!(<[u32; 2]>::from(wins), [2, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T> {
    /// That of [`Side::Home`].
    pub home: T,
    /// That of [`Side::Away`].
    pub away: T,
}

impl<T> BySide<T> {
    /// The values that `value_of` gives, asked for home first.
    pub fn from_fn(mut value_of: impl FnMut(Side) -> T) -> BySide<T> {
        BySide {
            home: value_of(Side::Home),
            away: value_of(Side::Away),
        }
    }

    /// Both values changed, home's first.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide {
            home: change(self.home),
            away: change(self.away),
        }
    }

    /// Both values borrowed.
    pub fn as_ref(&self) -> BySide<&T> {
        BySide {
            home: &self.home,
            away: &self.away,
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Home => &self.home,
            Side::Away => &self.away,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Home => &mut self.home,
            Side::Away => &mut self.away,
        }
    }
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([home, away]: [T; 2]) -> BySide<T> {
        BySide { home, away }
    }
}

impl<T> From<BySide<T>> for [T; 2] {
    fn from(both: BySide<T>) -> [T; 2] {
        [both.home, both.away]
    }
}
