use super::{Dice, Direction, Placement, Ship, Square, Squares};
use serde::{Deserialize, Serialize};

/// Five ships that lie on the grid and do not overlap. They may touch.
///
/// ```
/// use battaglia_navale::game::{Fleet, Ship};
///
/// let fleet: Fleet = "CCCCC...../\
///                     ........../\
///                     B........./\
///                     B...RRR.../\
///                     B........./\
///                     B........./\
///                     ........S./\
///                     ........S./\
///                     DD......S./\
///                     ..........".parse()?;
/// assert_eq!(fleet.placement(Ship::Cruiser).start().to_string(), "E4");
/// # Ok::<(), battaglia_navale::game::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 5]", into = "[u8; 5]")]
pub struct Fleet([Placement; 5]);

/// Why some ships are no fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// The ship is not there.
    #[error("the {0:?} is missing")]
    Missing(Ship),
    /// The ship leaves the grid.
    #[error("the {0:?} leaves the grid")]
    OffGrid(Ship),
    /// The first ship would lie on the second.
    #[error("the {0:?} overlaps the {1:?}")]
    Overlap(Ship, Ship),
}

impl Fleet {
    /// How many squares a fleet covers.
    pub const SQUARES: u32 = 17;

    /// The fleet of these placements, given in the order of [`Ship::ALL`].
    pub fn new(placements: [Placement; 5]) -> Result<Fleet, FleetError> {
        if let Some(ship) = Ship::ALL
            .into_iter()
            .find(|&ship| placements[ship.index()].ship() != ship)
        {
            return Err(FleetError::Missing(ship));
        }
        placements
            .into_iter()
            .try_fold(Fleet(placements), Fleet::with)
    }

    /// A fleet drawn uniformly from all legal ones. Daily challenges rest on the order of these draws.
    pub fn random(dice: &mut Dice) -> Fleet {
        loop {
            let placements = Ship::ALL.map(|ship| {
                let along = i32::from(Square::SIDE - ship.length()) + 1;
                let draw = dice.below(20 * along as u32) as i32;
                let (line, offset) = (draw / along % 10, draw % along);
                match draw / along / 10 {
                    0 => Placement::sliding_in(
                        ship,
                        Square::nearest(offset, line),
                        Direction::Across,
                    ),
                    _ => {
                        Placement::sliding_in(ship, Square::nearest(line, offset), Direction::Down)
                    }
                }
            });
            // Redrawing only the ship that clashed would favour some fleets.
            if let Ok(fleet) = Fleet::new(placements) {
                return fleet;
            }
        }
    }

    /// The fleet with one ship moved.
    pub fn with(mut self, moved: Placement) -> Result<Fleet, FleetError> {
        let clashes = |other: &&Placement| {
            other.ship() != moved.ship() && other.squares().meets(moved.squares())
        };
        if let Some(other) = self.0.iter().find(clashes) {
            return Err(FleetError::Overlap(moved.ship(), other.ship()));
        }
        self.0[moved.ship().index()] = moved;
        Ok(self)
    }

    /// The five ships, in the order of [`Ship::ALL`].
    pub fn placements(&self) -> [Placement; 5] {
        self.0
    }

    /// Where one ship lies.
    pub fn placement(&self, ship: Ship) -> Placement {
        self.0[ship.index()]
    }

    /// The ship that covers `square`.
    pub fn at(&self, square: Square) -> Option<Placement> {
        self.0
            .into_iter()
            .find(|placement| placement.squares().contains(square))
    }

    /// Every square that holds a ship.
    pub fn squares(&self) -> Squares {
        self.0.into_iter().collect()
    }
}

impl TryFrom<[u8; 5]> for Fleet {
    type Error = FleetError;

    /// Reads five [`Placement::code`]s.
    fn try_from(codes: [u8; 5]) -> Result<Fleet, FleetError> {
        let [a, b, c, d, e] =
            Ship::ALL.map(|ship| Placement::try_from((ship, codes[ship.index()])));
        Fleet::new([a?, b?, c?, d?, e?])
    }
}

impl From<Fleet> for [u8; 5] {
    fn from(fleet: Fleet) -> [u8; 5] {
        fleet.0.map(Placement::code)
    }
}
