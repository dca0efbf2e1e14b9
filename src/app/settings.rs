use crate::i18n::Lang;
use battaglia_navale::ai::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The browser's, until one is chosen.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub sound: bool,
    pub level: Level,
    pub coach: bool,
    pub learning: bool,
    pub name: Option<String>,
    /// The invitation of the room that this browser is in, and when it last entered.
    pub room: Option<(String, u64)>,
}

impl Default for Settings {
    fn default() -> Settings {
        let (theme, level) = Default::default();
        Settings {
            lang: None,
            theme,
            sound: false,
            level,
            coach: false,
            learning: true,
            name: None,
            room: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Lang(Lang),
    Theme(Theme),
    Sound(bool),
    Coach(bool),
    Learning(bool),
    Name(String),
}
