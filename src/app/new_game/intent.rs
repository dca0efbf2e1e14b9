//! What a player can do on the sheet of a new game.

use battaglia_navale::ai::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewGameIntent {
    Choose(Opponent),
    /// Abandons any game against that kind of opponent, as the sheet has said.
    Play(Opponent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// Someone at this device.
    Person,
}
