use super::{Berth, Side, Square};

/// What a shot is told. A hit never says which vessel it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// Water.
    Miss,
    /// A vessel that is still afloat.
    Hit,
    /// The last square of this vessel.
    Sunk(Berth),
}

impl Reply {
    /// Whether the square held a vessel.
    pub fn is_hit(self) -> bool {
        self != Reply::Miss
    }
}

/// One shot of a volley, and its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Impact {
    /// Where it fell.
    pub square: Square,
    /// What the shooter was told.
    pub reply: Reply,
}

/// The shots that one side fires together. A classic shot is a volley of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Volley {
    /// Who fired.
    pub by: Side,
    /// The shots, in the order in which they were answered.
    pub impacts: Vec<Impact>,
}
