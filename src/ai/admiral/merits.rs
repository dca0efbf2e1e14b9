//! What can speak for a shot at a square.

use std::ops::{Index, IndexMut};

/// Each is measured from about 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The chance of a ship on the square.
    Chance,
    /// The chance of a ship of two squares that is not found yet.
    Two,
    /// The same for three squares.
    Three,
    /// The same for the longer ships.
    Long,
    /// What the square covers that the rest of the plan does not.
    Gain,
    /// How far it is in the plan.
    Plan,
    /// The lesser of its chances of a ship across and of a ship down.
    Split,
    /// The share of its four neighbours that are not fired at.
    Room,
    /// Whether it is on the rim.
    Rim,
    /// The chance that the shot sinks a ship.
    Sinks,
    /// The chance that it is the rest of a wounded destroyer.
    Short,
    /// The chance that a wreck would have marked it for free.
    Shore,
    /// The water that the wreck of a ship on it would mark.
    Water,
    /// In a salvo, the chance of a ship that is already hit.
    Hurt,
    /// In a salvo, the chance of a ship that lies on a square already chosen.
    Twice,
}

impl Merit {
    /// In the order of a row of weights.
    pub const ALL: [Merit; 15] = {
        use Merit::*;
        [
            Chance, Two, Three, Long, Gain, Plan, Split, Room, Rim, Sinks, Short, Shore, Water,
            Hurt, Twice,
        ]
    };
}

/// A number for each merit: how much of it a square has, or what one unit of it is worth.
#[derive(Clone, Copy, Debug)]
pub struct Merits(pub [f32; Merit::ALL.len()]);

impl Merits {
    /// The sum of the merits, each multiplied by its `worth`.
    pub fn score(&self, worth: &Merits) -> f32 {
        Merit::ALL
            .iter()
            .map(|&merit| self[merit] * worth[merit])
            .sum()
    }
}

impl Index<Merit> for Merits {
    type Output = f32;

    fn index(&self, merit: Merit) -> &f32 {
        &self.0[merit as usize]
    }
}

impl IndexMut<Merit> for Merits {
    fn index_mut(&mut self, merit: Merit) -> &mut f32 {
        &mut self.0[merit as usize]
    }
}
