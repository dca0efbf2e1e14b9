//! What can be open above the screen. It is kept in the history entry, so that Back closes it.

use super::formats::person::Id;
use super::friends::intent::FriendsQuestion;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame,
    Rules,
    Record,
    Calendar,
    League,
    /// A friend of the league.
    Rival,
    /// The player's name and flag.
    Profile,
    /// The lobby, above a game.
    Room,
    /// The rules and the clock of the matches that the player offers.
    Terms,
    Paste,
    Share(String),
    Ask(Question),
}

/// What the page asks before it does something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The Admiral would forget its lessons.
    Forget,
    /// Two players on this device would lose their names and their score.
    NewPlayers,
    ResignDaily,
    RemoveRival(Id),
    ResignByLink,
    Friends(FriendsQuestion),
    Erase,
}

impl Sheet {
    /// Questions and shared texts belong to their moment. These come back with a reload.
    const LASTING: [Sheet; 10] = [
        Sheet::Menu,
        Sheet::NewGame,
        Sheet::Rules,
        Sheet::Record,
        Sheet::Calendar,
        Sheet::League,
        Sheet::Profile,
        Sheet::Room,
        Sheet::Terms,
        Sheet::Paste,
    ];

    pub fn name(&self) -> &'static str {
        match self {
            Sheet::Menu => "menu",
            Sheet::NewGame => "new-game",
            Sheet::Rules => "rules",
            Sheet::Record => "record",
            Sheet::Calendar => "calendar",
            Sheet::League => "league",
            Sheet::Profile => "profile",
            Sheet::Room => "room",
            Sheet::Terms => "terms",
            Sheet::Paste => "paste",
            Sheet::Rival | Sheet::Share(_) | Sheet::Ask(_) => "passing",
        }
    }

    pub fn named(name: &str) -> Option<Sheet> {
        Sheet::LASTING
            .into_iter()
            .find(|sheet| sheet.name() == name)
    }
}
