//! What a table tells its owner.

use super::seat::Arrangement;
use battaglia_navale::game::{Side, Square};

/// What the table's owner may have to save or send.
#[derive(Clone, Debug, PartialEq)]
pub enum Happened {
    /// A side's fleet lies anew.
    Arranged(Side, Arrangement),
    Confirmed(Side, Arrangement),
    /// A shot or a salvo was fired and answered here, and is in the game.
    Fired(Vec<Square>),
    /// A shot or a salvo was fired at a remote player, who must be told.
    Launched(Vec<Square>),
}
