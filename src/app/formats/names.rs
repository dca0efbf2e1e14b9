//! The names of two players on one device, or that of the friend who was the opponent.

use crate::codes::text::{clean_name, numbered_apart};
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Side};
use serde::{Deserialize, Serialize};

/// Room for the longest name, even after an editor has split its accents from their letters.
const MOST_BYTES: usize = 256;

/// By [`Side::index`]. A player who gave no name is numbered, in whichever language is in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names([Option<String>; 2]);

impl Names {
    pub fn of_opponent(name: &str) -> Names {
        Names([None, Some(name.to_owned())])
    }

    pub fn of_both(names: BySide<String>) -> Names {
        Names(names.map(Some).into())
    }

    pub fn given(&self, side: Side) -> Option<String> {
        // A file may hold what could not have been typed.
        self.0[side.index()].as_deref().and_then(clean_name)
    }

    pub fn of(&self, side: Side, words: Words) -> String {
        self.given(side)
            .unwrap_or_else(|| words.player_number(side.index() + 1))
    }

    /// A name that the other player goes by gets a number, so that it is plain whose turn it is.
    pub fn rename(&mut self, side: Side, text: &str, words: Words) {
        // An unnamed player who leaves the field as it is stays unnamed.
        let typed = clean_name(text);
        if typed == Some(self.of(side, words)) {
            return;
        }
        self.0[side.index()] = typed;

        let wanted = self.of(side, words);
        let free = numbered_apart(&wanted, &[self.of(side.other(), words)]);
        if free != wanted {
            self.0[side.index()] = Some(free);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [None, None]
    }

    pub fn are_sound(&self) -> bool {
        self.0.iter().flatten().all(|name| name.len() <= MOST_BYTES)
    }
}
