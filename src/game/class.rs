/// A kind of ship. A fleet may have several ships of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    PatrolBoat,
}

impl Class {
    /// The class of a ship that follows `previous` in its fleet. Ships of three squares are
    /// cruisers and submarines in turn.
    pub fn of_length(length: u8, previous: Option<Class>) -> Option<Class> {
        match length {
            5 => Some(Class::Carrier),
            4 => Some(Class::Battleship),
            3 if previous == Some(Class::Cruiser) => Some(Class::Submarine),
            3 => Some(Class::Cruiser),
            2 => Some(Class::Destroyer),
            1 => Some(Class::PatrolBoat),
            _ => None,
        }
    }

    pub const fn length(self) -> u8 {
        match self {
            Class::Carrier => 5,
            Class::Battleship => 4,
            Class::Cruiser | Class::Submarine => 3,
            Class::Destroyer => 2,
            Class::PatrolBoat => 1,
        }
    }

    /// Names and drawings are looked up by this, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Class::Carrier => "carrier",
            Class::Battleship => "battleship",
            Class::Cruiser => "cruiser",
            Class::Submarine => "submarine",
            Class::Destroyer => "destroyer",
            Class::PatrolBoat => "patrol",
        }
    }
}
