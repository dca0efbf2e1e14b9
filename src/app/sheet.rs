//! What can be open above the screen. It is kept in the history entry, so that Back closes it.

use super::friends::intent::FriendsQuestion;
use super::solo::intent::SoloQuestion;
use super::two_here::intent::TwoHereQuestion;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Levels,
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
    Solo(SoloQuestion),
    TwoHere(TwoHereQuestion),
    ResignDaily,
    Friends(FriendsQuestion),
    Erase,
}

impl Sheet {
    /// Questions and shared texts belong to their moment. These come back with a reload.
    const LASTING: [Sheet; 7] = [
        Sheet::Menu,
        Sheet::Levels,
        Sheet::Rules,
        Sheet::Record,
        Sheet::Calendar,
        Sheet::Room,
        Sheet::Paste,
    ];

    pub fn name(&self) -> &'static str {
        match self {
            Sheet::Menu => "menu",
            Sheet::Levels => "levels",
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
