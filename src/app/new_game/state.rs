//! The choice on the sheet, which changes nothing until it is confirmed.

use super::intent::{NewGameIntent, Opponent};

#[derive(Default)]
pub struct NewGame {
    /// Nothing while the opponent of the game in hand stands.
    pub(super) chosen: Option<Opponent>,
}

impl NewGame {
    /// Returns the opponent to begin a game against, once that is confirmed.
    pub fn update(&mut self, intent: NewGameIntent) -> Option<Opponent> {
        match intent {
            NewGameIntent::Choose(opponent) => {
                self.chosen = Some(opponent);
                None
            }
            NewGameIntent::Play(opponent) => {
                self.chosen = None;
                Some(opponent)
            }
        }
    }
}
