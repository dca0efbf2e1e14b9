use super::{FleetError, Placement, Ship};
use crate::game::line::Line;
use crate::game::{Dice, Rules, Square, Squares};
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

impl Fleet {
    /// How many squares a fleet covers.
    pub const SQUARES: u32 = 17;

    /// The fleet of these placements, given in the order of [`Ship::ALL`].
    pub fn new(placements: [Placement; 5]) -> Result<Fleet, FleetError> {
        for ship in Ship::ALL {
            if placements[ship.index()].ship() != ship {
                return Err(FleetError::Missing(ship));
            }
        }
        let fleet = Fleet(placements);
        for placement in placements {
            fleet.check_room_for(placement)?;
        }
        Ok(fleet)
    }

    /// The fleet of the placements that `find` gives, unless it fails for a ship.
    pub(super) fn try_from_fn(
        find: impl Fn(Ship) -> Result<Placement, FleetError>,
    ) -> Result<Fleet, FleetError> {
        let [carrier, battleship, cruiser, submarine, destroyer] = Ship::ALL.map(find);
        Fleet::new([carrier?, battleship?, cruiser?, submarine?, destroyer?])
    }

    /// A fleet drawn uniformly from all legal ones. Daily challenges rest on the order of these
    /// draws.
    pub fn random(dice: &mut Dice) -> Fleet {
        loop {
            let placements = Ship::ALL.map(|ship| {
                let line = Line::random(ship.length(), Square::SIDE, dice);
                Placement::along(ship, line)
            });
            // Redrawing only the ship that clashed would favour some fleets.
            if let Ok(fleet) = Fleet::new(placements) {
                return fleet;
            }
        }
    }

    /// The fleet with one ship moved.
    pub fn with(mut self, moved: Placement) -> Result<Fleet, FleetError> {
        self.check_room_for(moved)?;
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

    fn check_room_for(&self, moved: Placement) -> Result<(), FleetError> {
        let spacing = Rules::CLASSIC.spacing();
        let squares = moved.squares();
        for other in self.0 {
            let is_another = other.ship() != moved.ship();
            if is_another && spacing.forbids(squares, other.squares()) {
                return Err(FleetError::Overlap(moved.ship(), other.ship()));
            }
        }
        Ok(())
    }
}

impl TryFrom<[u8; 5]> for Fleet {
    type Error = FleetError;

    /// Reads five [`Placement::code`]s.
    fn try_from(codes: [u8; 5]) -> Result<Fleet, FleetError> {
        Fleet::try_from_fn(|ship| Placement::try_from((ship, codes[ship.index()])))
    }
}

impl From<Fleet> for [u8; 5] {
    fn from(fleet: Fleet) -> [u8; 5] {
        fleet.0.map(Placement::code)
    }
}
