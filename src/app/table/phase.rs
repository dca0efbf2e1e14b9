//! What a table is waiting for.

use super::placing::Placing;
use battaglia_navale::game::{Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Nothing is shown until this side's player says that they hold the device.
    Curtain(Side),
    Placing(Side, Placing),
    /// A fleet is being placed at another screen.
    Waiting,
    Playing(Turn),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    Aiming,
    /// The volley is on its way to a remote player, who is to answer it.
    Launched(Vec<Square>),
    /// The page fires: for the computer, or for someone whose shots were recorded.
    Computer(ComputerTurn),
    Remote,
    /// One of two players at this screen has lost the turn, and is given a moment to see the shots.
    HandingOver,
}

/// The computer fires once it has both chosen its squares and paused, in whichever order those end.
#[derive(Clone, Debug, PartialEq)]
pub enum ComputerTurn {
    /// Neither has begun, as the table may not be on screen.
    Due,
    Thinking,
    /// The pause is over, and the thinking is not.
    Hurried,
    Pausing(Vec<Square>),
}
