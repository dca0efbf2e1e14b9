//! What two people agree on before they play.

use crate::codes::rules;
use battaglia_navale::game::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "rules::as_byte")]
    pub rules: Rules,
    pub clock: Option<Pace>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            rules: Rules::CLASSIC,
            clock: None,
        }
    }
}

/// How long the clock gives for a shot or a salvo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Fast,
    Brisk,
    Calm,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Pace::Fast, Pace::Brisk, Pace::Calm];

    pub fn seconds_to_fire(self) -> u32 {
        match self {
            Pace::Fast => 10,
            Pace::Brisk => 20,
            Pace::Calm => 60,
        }
    }

    pub fn seconds_to_place(self) -> u32 {
        match self {
            Pace::Fast | Pace::Brisk => 60,
            Pace::Calm => 120,
        }
    }
}
