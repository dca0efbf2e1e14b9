/// A kind of ship. A fleet may have several ships of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl Class {
    pub const fn length(self) -> u8 {
        match self {
            Class::Carrier => 5,
            Class::Battleship => 4,
            Class::Cruiser | Class::Submarine => 3,
            Class::Destroyer => 2,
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
        }
    }
}
