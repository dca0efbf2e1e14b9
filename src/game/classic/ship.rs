use crate::game::class::Class;
use serde::{Deserialize, Serialize};

/// One of the five ships of a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Ship {
    /// Five squares, written `C`.
    Carrier,
    /// Four squares, written `B`.
    Battleship,
    /// Three squares, written `R`.
    Cruiser,
    /// Three squares, written `S`.
    Submarine,
    /// Two squares, written `D`.
    Destroyer,
}

impl Ship {
    /// The ships of a fleet, longest first.
    pub const ALL: [Ship; 5] = [
        Ship::Carrier,
        Ship::Battleship,
        Ship::Cruiser,
        Ship::Submarine,
        Ship::Destroyer,
    ];

    /// The place in [`Ship::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many squares the ship covers.
    pub const fn length(self) -> u8 {
        self.class().length()
    }

    /// The ship's letter in the notation of fleets and positions.
    pub const fn letter(self) -> char {
        match self {
            Ship::Carrier => 'C',
            Ship::Battleship => 'B',
            Ship::Cruiser => 'R',
            Ship::Submarine => 'S',
            Ship::Destroyer => 'D',
        }
    }

    pub(super) const fn class(self) -> Class {
        match self {
            Ship::Carrier => Class::Carrier,
            Ship::Battleship => Class::Battleship,
            Ship::Cruiser => Class::Cruiser,
            Ship::Submarine => Class::Submarine,
            Ship::Destroyer => Class::Destroyer,
        }
    }
}
