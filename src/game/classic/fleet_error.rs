use super::Ship;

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
