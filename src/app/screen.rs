//! What is on screen. It is one stored value, and everything else follows from it.

use super::friends::RoomScreen;
use super::place::{AcademyPlace, LinkPlace, Place, Tab};
use super::review::Review;
use crate::room::Invitation;
use battaglia_navale::game::Date;

pub enum Screen {
    Solo,
    TwoHere,
    /// Today's challenge, unless a date is given.
    Daily(Option<Date>),
    Room(Invitation, RoomScreen),
    ByLink(LinkPlace),
    Academy(AcademyPlace),
    /// The friends part is on its way, or has failed to come, or the server is being looked for.
    /// The place is the room to enter then. If the tab was pressed, it is where
    /// the player came from.
    AwaitingFriends(Place),
    Review(Box<Review>),
    /// The place is the one to go back to, should erasing fail.
    Erasing(Place),
    /// Storage is empty. This tab writes no more, and reloads once it has left its room.
    Erased,
}

/// The feature whose table is on screen, and so gets the taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableOwner {
    Solo,
    TwoHere,
    Daily,
    Friends,
    ByLink,
}

impl Screen {
    pub fn place(&self) -> Place {
        match self {
            Screen::Solo | Screen::Erased => Place::Solo,
            Screen::TwoHere => Place::TwoHere,
            Screen::Daily(date) => Place::Daily(*date),
            Screen::Room(invitation, _) => Place::Room(*invitation),
            Screen::ByLink(place) => Place::ByLink(place.clone()),
            Screen::Academy(place) => Place::Academy(place.clone()),
            Screen::Review(review) => Place::Replay(review.code().to_owned()),
            Screen::AwaitingFriends(place) | Screen::Erasing(place) => place.clone(),
        }
    }

    pub fn tab(&self) -> Option<Tab> {
        match self {
            Screen::AwaitingFriends(_) => Some(Tab::Friends),
            _ => self.place().tab(),
        }
    }

    pub fn table_owner(&self) -> Option<TableOwner> {
        match self {
            Screen::Solo => Some(TableOwner::Solo),
            Screen::TwoHere => Some(TableOwner::TwoHere),
            Screen::Daily(_) => Some(TableOwner::Daily),
            Screen::ByLink(_) => Some(TableOwner::ByLink),
            Screen::Room(_, RoomScreen::Match) => Some(TableOwner::Friends),
            Screen::Room(..)
            | Screen::Academy(_)
            | Screen::AwaitingFriends(_)
            | Screen::Review(_)
            | Screen::Erasing(_)
            | Screen::Erased => None,
        }
    }

    pub fn review(&self) -> Option<&Review> {
        match self {
            Screen::Review(review) => Some(review),
            _ => None,
        }
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        match self {
            Screen::Review(review) => Some(review),
            _ => None,
        }
    }

    pub fn is_in_screens_part(&self) -> bool {
        matches!(
            self,
            Screen::Daily(_)
                | Screen::Room(_, RoomScreen::Lobby | RoomScreen::Match)
                | Screen::ByLink(_)
                | Screen::Academy(_)
                | Screen::Review(_)
        )
    }

    pub fn is_academy(&self) -> bool {
        matches!(self, Screen::Academy(_))
    }

    pub fn is_watching(&self) -> bool {
        matches!(self, Screen::Room(_, RoomScreen::Watching))
    }

    /// From when the player agrees to erase everything, until that fails or the page reloads.
    pub fn is_erasing(&self) -> bool {
        matches!(self, Screen::Erasing(_) | Screen::Erased)
    }
}
