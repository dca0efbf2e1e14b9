//! What a player can choose in the menu.

use crate::app::formats::settings::Theme;
use crate::app::player::Flag;
use crate::i18n::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsIntent {
    Lang(Lang),
    Theme(Theme),
    Sound(bool),
    Vibration(bool),
    OneClick(bool),
    Coach(bool),
    /// The name and the flag that the player's links carry.
    Name(String),
    Flag(Flag),
}
