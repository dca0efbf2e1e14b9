use super::class::Class;
use super::{Square, Squares, Vessel};

/// The ships of a fleet, and the grid that they hide on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roster {
    side: u8,
    /// Longest first, and then zeros.
    lengths: [u8; Roster::MOST_SHIPS],
}

/// Why some ships and a grid are no roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RosterError {
    #[error("the grid's side must be from 5 to 10")]
    Side,
    #[error("a ship's length must be from 1 to 5")]
    Length,
    #[error("a fleet must have from 1 to 10 ships, not {0}")]
    Ships(usize),
}

impl Roster {
    /// Ships of 5, 4, 3, 3 and 2 squares, on 10 by 10.
    pub const FIVE: Roster = Roster {
        side: 10,
        lengths: [5, 4, 3, 3, 2, 0, 0, 0, 0, 0],
    };

    /// Ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 squares, on 10 by 10.
    pub const TEN: Roster = Roster {
        side: 10,
        lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    };

    /// Ships of 4, 3 and 2 squares, on 7 by 7.
    pub const THREE: Roster = Roster {
        side: 7,
        lengths: [4, 3, 2, 0, 0, 0, 0, 0, 0, 0],
    };

    pub(crate) const LONGEST_SHIP: u8 = Class::Carrier.length();
    pub(crate) const MOST_SHIPS: usize = 10;

    /// Any roster within the limits. Whether its ships have room is for the caller to find out.
    pub(crate) fn custom(side: u8, ships: &[u8]) -> Result<Roster, RosterError> {
        if !(Roster::LONGEST_SHIP..=Square::SIDE).contains(&side) {
            return Err(RosterError::Side);
        }
        if !(1..=Roster::MOST_SHIPS).contains(&ships.len()) {
            return Err(RosterError::Ships(ships.len()));
        }
        let is_a_length = |length| (1..=Roster::LONGEST_SHIP).contains(length);
        if !ships.iter().all(is_a_length) {
            return Err(RosterError::Length);
        }
        let mut lengths = [0; Roster::MOST_SHIPS];
        lengths[..ships.len()].copy_from_slice(ships);
        lengths.sort_unstable_by(|one, other| other.cmp(one));
        Ok(Roster { side, lengths })
    }

    pub(crate) fn side(self) -> u8 {
        self.side
    }

    pub(super) fn grid(self) -> Squares {
        Squares::left_columns(self.side) & Squares::first(self.side * Square::SIDE)
    }

    pub(super) fn vessels(self) -> impl Iterator<Item = Vessel> {
        let mut previous = None;
        (0..Roster::MOST_SHIPS).map_while(move |index| {
            let class = Class::of_length(self.lengths[index], previous)?;
            previous = Some(class);
            Some(Vessel::new(index, class))
        })
    }
}
