//! What a player can choose in the menu.

use crate::app::formats::settings::Theme;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsIntent {
    Lang(Lang),
    Theme(Theme),
    Sound(bool),
    Vibration(bool),
    OneClick(bool),
    Coach(bool),
}
