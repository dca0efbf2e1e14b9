//! The choice on the sheet, which changes nothing until it is confirmed.

use super::intent::{GameChoice, NewGameIntent};

#[derive(Default)]
pub struct NewGame {
    /// Nothing while the opponent and the rules of the game in hand stand.
    pub(super) chosen: Option<GameChoice>,
    /// Nothing until the player opens or closes the custom rules.
    pub(super) is_customising: Option<bool>,
}

impl NewGame {
    /// Returns the game to begin, once that is confirmed.
    pub fn update(&mut self, intent: NewGameIntent) -> Option<GameChoice> {
        match intent {
            NewGameIntent::Choose(choice) => self.chosen = Some(choice),
            NewGameIntent::Customise(is_open) => self.is_customising = Some(is_open),
            NewGameIntent::Play(choice) => {
                *self = NewGame::default();
                return Some(choice);
            }
        }
        None
    }
}
