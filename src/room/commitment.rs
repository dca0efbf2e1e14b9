//! Hash commitments to a fleet and to half a coin toss.

use super::identity::{Digest, digest};
use battaglia_navale::game::{Fleet, Ship, Side, Square, Squares};
use serde::{Deserialize, Serialize};

pub type Salt = [u8; 32];

/// One player in one match. Every commitment binds it, so none can be copied from another match or player.
#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub duel: Digest,
    pub side: Side,
}

impl Seat {
    pub fn square(self, square: Square, holds_ship: bool, salt: &Salt) -> Digest {
        digest("square", &(self, square, holds_ship, salt))
    }

    pub fn ship(self, ship: Ship, code: u8, salt: &Salt) -> Digest {
        digest("ship", &(self, ship, code, salt))
    }

    pub fn coin(self, half: &Salt) -> Digest {
        digest("coin", &(self, half))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitments {
    pub squares: Vec<Digest>,
    pub ships: [Digest; 5],
    pub coin: Digest,
}

/// A player's ships and the seed of all their salts. Sent at the end, it opens everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    pub seed: [u8; 32],
    /// Placement codes, left unchecked so that an illegal fleet can be received, and named.
    pub ships: [u8; 5],
}

impl Secret {
    pub fn fleet(&self) -> Option<Fleet> {
        self.ships.try_into().ok()
    }

    pub fn square_salt(&self, square: Square) -> Salt {
        digest("square salt", &(self.seed, square))
    }

    pub fn ship_salt(&self, ship: Ship) -> Salt {
        digest("ship salt", &(self.seed, ship))
    }

    pub fn coin_half(&self) -> Salt {
        digest("coin half", &self.seed)
    }

    /// Commits to the five ships, and to each square being one of `occupied` or water.
    pub fn commit(&self, seat: Seat, occupied: Squares) -> Commitments {
        let square =
            |square| seat.square(square, occupied.contains(square), &self.square_salt(square));
        Commitments {
            squares: Square::all().map(square).collect(),
            ships: Ship::ALL
                .map(|ship| seat.ship(ship, self.ships[ship.index()], &self.ship_salt(ship))),
            coin: seat.coin(&self.coin_half()),
        }
    }
}
