use super::{Roster, Squares, Vessel};

/// What two players agree on before a game: the fleet and its grid, how close ships may lie, and
/// how turns pass.
///
/// ```
/// use battaglia_navale::game::{Roster, Rules, Spacing, TurnRule};
///
/// let ten_ships = Rules::new(Roster::TEN, Spacing::Apart, TurnRule::Again);
/// assert_eq!(ten_ships.fleet_squares(), 20);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    roster: Roster,
    spacing: Spacing,
    turn: TurnRule,
}

impl Rules {
    /// Five ships that may touch on a grid of 10 by 10, where a hit shoots again.
    pub const CLASSIC: Rules = Rules::new(Roster::FIVE, Spacing::Touching, TurnRule::Again);

    /// The three choices combine freely.
    pub const fn new(roster: Roster, spacing: Spacing, turn: TurnRule) -> Rules {
        Rules {
            roster,
            spacing,
            turn,
        }
    }

    /// The ships and their grid.
    pub fn roster(self) -> Roster {
        self.roster
    }

    /// How close two ships may lie.
    pub fn spacing(self) -> Spacing {
        self.spacing
    }

    /// How turns pass.
    pub fn turn(self) -> TurnRule {
        self.turn
    }

    /// Squares along one side of the grid.
    pub fn side(self) -> u8 {
        self.roster.side()
    }

    /// The squares in play.
    pub fn grid(self) -> Squares {
        self.roster.grid()
    }

    /// The ships of a fleet, longest first.
    pub fn vessels(self) -> impl Iterator<Item = Vessel> {
        self.roster.vessels()
    }

    /// How many squares a fleet covers.
    pub fn fleet_squares(self) -> u32 {
        self.vessels()
            .map(|vessel| u32::from(vessel.length()))
            .sum()
    }

    /// Whether the fleet has ships of one square.
    pub(crate) fn has_patrol_boats(self) -> bool {
        self.vessels().any(|vessel| vessel.length() == 1)
    }

    /// Whether the legal layouts are those of the classic rules, however turns pass.
    pub(crate) fn has_classic_layouts(self) -> bool {
        self.roster == Roster::FIVE && self.spacing == Spacing::Touching
    }

    /// The squares round these ships that the spacing denies to any other.
    pub fn water_round(self, ships: Squares) -> Squares {
        (self.spacing.claim(ships) & self.grid()) - ships
    }
}

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spacing {
    /// They may touch, but not overlap.
    Touching,
    /// They have no contact, not even at a corner. The water round a wreck is marked for free.
    Apart,
}

impl Spacing {
    /// The squares that a ship keeps to itself, its own among them.
    pub(crate) fn claim(self, ship: Squares) -> Squares {
        match self {
            Spacing::Touching => ship,
            Spacing::Apart => ship.grown(),
        }
    }

    /// Whether two ships on these squares are too close.
    pub(crate) fn forbids(self, one: Squares, other: Squares) -> bool {
        self.claim(one).meets(other)
    }
}

/// How many shots a move has, and who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TurnRule {
    /// One shot at a time. A hit shoots again, and a miss passes the turn.
    Again,
    /// One shot at a time, in turn, whatever the answer.
    OneEach,
    /// One shot for each of the shooter's ships afloat, all chosen before any is answered.
    Salvo,
}

impl TurnRule {
    /// How many squares a volley must name. A loser who fires on has one.
    pub(super) fn volley_size(self, own_ships_afloat: usize, squares_left: usize) -> usize {
        match self {
            TurnRule::Again | TurnRule::OneEach => 1,
            TurnRule::Salvo => own_ships_afloat.min(squares_left).max(1),
        }
    }
}
