//! How a match can end.

use battaglia_navale::game::{Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    FalseMiss(Square),
    FalseHit(Square),
    FalseSinking,
    MovedShip,
    /// Ships that overlap or leave the grid.
    IllegalFleet,
    /// Ships that touch, where the rules keep them apart.
    TouchingShips,
    /// The squares or the ships committed to are not those of a whole fleet.
    ShortFleet,
    HeldBackSinking,
    /// The answers fit no legal fleet.
    ImpossibleAnswers,
    OutOfTurn,
    RepeatedShot,
    /// A shot off the grid, or at water that the rules gave away.
    ForbiddenShot,
    /// More shots or fewer than the rules give, or another number of answers than of shots.
    WrongSalvo,
    /// Two different events under one number.
    TwoFaced,
    RiggedCoin,
}

pub fn require(holds: bool, otherwise: Cheat) -> Result<(), Cheat> {
    if holds { Ok(()) } else { Err(otherwise) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Verified {
        winner: Side,
        resigned: bool,
    },
    /// The winner has not opened their fleet, so the win counts nowhere.
    Unverified {
        winner: Side,
    },
    Cheated {
        by: Side,
        cheat: Cheat,
    },
    Interrupted,
}

impl Outcome {
    /// Whose win counts.
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Verified { winner, .. } => Some(winner),
            Outcome::Cheated { by, .. } => Some(by.other()),
            Outcome::Unverified { .. } | Outcome::Interrupted => None,
        }
    }
}
