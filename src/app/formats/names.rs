//! The names of two players on one device.

use crate::i18n::Words;
use crate::room::clean_name;
use battaglia_navale::game::Side;
use serde::{Deserialize, Serialize};

/// By [`Side::index`]. A player who gave no name is numbered, in whichever language is in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names([Option<String>; 2]);

impl Names {
    pub fn of(&self, side: Side, words: Words) -> String {
        let given = self.0[side.index()].clone();
        given.unwrap_or_else(|| words.player_number(side.index() + 1))
    }

    pub fn set(&mut self, side: Side, name: Option<String>) {
        self.0[side.index()] = name;
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [None, None]
    }

    /// Whether each could have been typed: one short line, with nothing hidden in it.
    pub fn are_sound(&self) -> bool {
        self.0
            .iter()
            .flatten()
            .all(|name| clean_name(name).as_ref() == Some(name))
    }
}
