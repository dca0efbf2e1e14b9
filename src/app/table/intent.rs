//! What a player can do at a table.

use battaglia_navale::game::{Side, Square, Vessel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableIntent {
    Tap(Square),
    /// A tap that is made with a mouse, and so does not slip.
    Click(Square),
    /// Fires the salvo that has been chosen.
    Fire,
    /// Cuts short the pause before the computer's shot.
    Hurry,
    ShowCard,
    PutCardAway,
    /// It names its side, as another tab may have moved on to the other's curtain.
    LiftCurtain(Side),
    /// Goes back to placing, before the first shot.
    Reposition,
    Place(PlacingIntent),
    /// Brings back the fleet that was last arranged under these rules.
    RecallFleet,
    /// Ends the placing, with the fleet as it lies.
    Confirm,
    /// Ends the placing, with the fleet as it lay before.
    Cancel,
}

/// The ways to move ships, besides tapping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlacingIntent {
    Pick(Vessel),
    Rotate,
    Shuffle,
    /// Gives the whole fleet a quarter turn.
    TurnFleet,
    MirrorFleet,
    Drag {
        from: Square,
        to: Square,
    },
    Drop,
    /// The browser took the finger for a scroll, say.
    AbandonDrag,
}

impl TableIntent {
    /// The square of a tap or a click.
    pub fn square(self) -> Option<Square> {
        match self {
            TableIntent::Tap(square) | TableIntent::Click(square) => Some(square),
            _ => None,
        }
    }
}
