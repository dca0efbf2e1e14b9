//! Hash commitments to a fleet and to half a coin toss.

use crate::codes::fleet::FleetCode;
use crate::room::identity::{Digest, digest};
use battaglia_navale::game::{Side, Square, Squares};
use serde::{Deserialize, Serialize};

pub type Salt = [u8; 32];

/// One player in one match. Every commitment binds it, so none can be copied from another match,
/// another player or other rules.
#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub duel: Digest,
    pub side: Side,
}

impl Seat {
    pub fn square(self, square: Square, holds_ship: bool, salt: &Salt) -> Digest {
        digest("square", &(self, square, holds_ship, salt))
    }

    /// `vessel` is a place in the fleet, and `code` says where that ship lies.
    pub fn ship(self, vessel: u8, code: u8, salt: &Salt) -> Digest {
        digest("ship", &(self, vessel, code, salt))
    }

    pub fn coin(self, half: &Salt) -> Digest {
        digest("coin", &(self, half))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitments {
    /// All hundred, also on a smaller grid.
    pub squares: Vec<Digest>,
    pub ships: Vec<Digest>,
    pub coin: Digest,
}

/// A player's ships and the seed of all their salts. Sent at the end, it opens everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    pub seed: [u8; 32],
    /// Left unchecked, so that an illegal fleet can be received, and named.
    pub ships: FleetCode,
}

impl Secret {
    pub fn square_salt(&self, square: Square) -> Salt {
        digest("square salt", &(self.seed, square))
    }

    pub fn ship_salt(&self, vessel: u8) -> Salt {
        digest("ship salt", &(self.seed, vessel))
    }

    pub fn coin_half(&self) -> Salt {
        digest("coin half", &self.seed)
    }

    /// Commits to each ship, and to each square being one of `occupied` or water.
    pub fn commit(&self, seat: Seat, occupied: Squares) -> Commitments {
        let square =
            |square| seat.square(square, occupied.contains(square), &self.square_salt(square));
        let ship = |(vessel, &code)| seat.ship(vessel, code, &self.ship_salt(vessel));
        Commitments {
            squares: Square::all().map(square).collect(),
            ships: (0..=u8::MAX).zip(&self.ships.0).map(ship).collect(),
            coin: seat.coin(&self.coin_half()),
        }
    }
}
