use super::class::Class;
use super::{Square, Squares, Vessel};

/// What two players agree on before a game: the fleet and its grid, how close ships may lie, and
/// how turns pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) fleet: FleetKind,
    pub(super) spacing: Spacing,
    pub(super) turn: TurnRule,
}

impl Rules {
    /// Five ships that may touch on a grid of 10 by 10, where a hit shoots again.
    pub const CLASSIC: Rules = Rules {
        fleet: FleetKind::Five,
        spacing: Spacing::Touching,
        turn: TurnRule::Again,
    };

    /// Squares along one side of the grid.
    pub fn side(self) -> u8 {
        self.fleet.side()
    }

    /// The squares in play.
    pub fn grid(self) -> Squares {
        self.fleet.grid()
    }

    /// The ships of a fleet, longest first.
    pub fn vessels(self) -> impl Iterator<Item = Vessel> {
        let classes = self.fleet.classes().iter();
        classes
            .enumerate()
            .map(|(index, &class)| Vessel::new(index, class))
    }

    /// How many squares a fleet covers.
    pub fn fleet_squares(self) -> u32 {
        self.vessels()
            .map(|vessel| u32::from(vessel.length()))
            .sum()
    }
}

/// The ships, and the grid that they hide on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum FleetKind {
    /// Ships of 5, 4, 3, 3 and 2 squares, on 10 by 10.
    Five,
}

impl FleetKind {
    fn side(self) -> u8 {
        match self {
            FleetKind::Five => Square::SIDE,
        }
    }

    fn grid(self) -> Squares {
        match self {
            FleetKind::Five => Squares::ALL,
        }
    }

    fn classes(self) -> &'static [Class] {
        match self {
            FleetKind::Five => &[
                Class::Carrier,
                Class::Battleship,
                Class::Cruiser,
                Class::Submarine,
                Class::Destroyer,
            ],
        }
    }
}

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spacing {
    /// They may touch, but not overlap.
    Touching,
}

impl Spacing {
    /// Whether two ships on these squares are too close.
    pub fn forbids(self, one: Squares, other: Squares) -> bool {
        match self {
            Spacing::Touching => one.meets(other),
        }
    }
}

/// How many shots a move has, and who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum TurnRule {
    /// One shot at a time. A hit shoots again, and a miss passes the turn.
    Again,
}

impl TurnRule {
    /// How many squares a volley must name.
    pub fn volley_size(self) -> usize {
        match self {
            TurnRule::Again => 1,
        }
    }
}
