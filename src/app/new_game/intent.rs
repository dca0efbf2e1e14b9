//! What a player can do on the sheet of a new game.

use battaglia_navale::ai::Level;
use battaglia_navale::game::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewGameIntent {
    Choose(GameChoice),
    /// Whether the three choices that make up the rules are shown.
    Customise(bool),
    /// Abandons any game against that kind of opponent, as the sheet has said.
    Play(GameChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub opponent: Opponent,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// Someone at this device.
    Person,
    /// Whoever opens a link.
    ByLink,
}
