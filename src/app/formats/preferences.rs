//! The choices that release 1 does not know, and would erase from the settings.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub vibration: bool,
    /// Whether one click of a mouse fires, where a finger needs two taps.
    pub one_click: bool,
    /// Whether the page has said how to hurry the computer.
    pub knows_how_to_hurry: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            vibration: true,
            one_click: false,
            knows_how_to_hurry: false,
        }
    }
}
