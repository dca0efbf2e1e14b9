//! What can be open above the screen. It is kept in the history entry, so that Back closes it.

use super::friends::intent::FriendsQuestion;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame,
    Rules,
    Record,
    Calendar,
    Room,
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
    Friends(FriendsQuestion),
    Erase,
}

impl Sheet {
    /// Questions and shared texts belong to their moment. These come back with a reload.
    const LASTING: [Sheet; 7] = [
        Sheet::Menu,
        Sheet::NewGame,
        Sheet::Rules,
        Sheet::Record,
        Sheet::Calendar,
        Sheet::Room,
        Sheet::Paste,
    ];

    pub fn name(&self) -> &'static str {
        match self {
            Sheet::Menu => "menu",
            Sheet::NewGame => "new-game",
            Sheet::Rules => "rules",
            Sheet::Record => "record",
            Sheet::Calendar => "calendar",
            Sheet::Room => "room",
            Sheet::Paste => "paste",
            Sheet::Share(_) | Sheet::Ask(_) => "passing",
        }
    }

    pub fn named(name: &str) -> Option<Sheet> {
        Sheet::LASTING
            .into_iter()
            .find(|sheet| sheet.name() == name)
    }
}
