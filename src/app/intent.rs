//! What a person means by a tap or a key.
//!
//! Each feature lists its own intents. The rest move about the page, and are `App`'s.

use super::academy::intent::AcademyIntent;
use super::by_link::intent::ByLinkIntent;
use super::daily::intent::DailyIntent;
use super::friends::intent::FriendsIntent;
use super::launch::Address;
use super::new_game::intent::NewGameIntent;
use super::parts::Part;
use super::place::{Place, Tab};
use super::record::intent::RecordIntent;
use super::review::intent::ReviewIntent;
use super::settings::intent::SettingsIntent;
use super::sheet::{Question, Sheet};
use super::solo::intent::SoloIntent;
use super::table::intent::TableIntent;
use super::two_here::intent::TwoHereIntent;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Goes to whichever table is on screen.
    Table(TableIntent),
    NewGame(NewGameIntent),
    Solo(SoloIntent),
    TwoHere(TwoHereIntent),
    Daily(DailyIntent),
    Friends(FriendsIntent),
    ByLink(ByLinkIntent),
    Academy(AcademyIntent),
    Review(ReviewIntent),
    Record(RecordIntent),
    Settings(SettingsIntent),

    Go(Tab),
    Visit(Place),
    /// Goes back to a screen, with its sheet as it was left.
    Return(Box<Address>),
    Open(Sheet),
    Close,
    Agree(Question),
    /// Puts the notice away.
    Dismiss,
    Share(String),
    Copy(String),
    /// A link or a record, as text: an app on the home screen has no address bar.
    Paste(String),
    /// Tries again to get a part that failed to load.
    Load(Part),
    Reload,
}

/// Lets a button take a feature's intent as it is.
macro_rules! from_features {
    ($($variant:ident($intent:ty),)*) => {$(
        impl From<$intent> for Intent {
            fn from(intent: $intent) -> Intent {
                Intent::$variant(intent)
            }
        }
    )*};
}

from_features! {
    Table(TableIntent),
    NewGame(NewGameIntent),
    Solo(SoloIntent),
    TwoHere(TwoHereIntent),
    Daily(DailyIntent),
    Friends(FriendsIntent),
    ByLink(ByLinkIntent),
    Academy(AcademyIntent),
    Review(ReviewIntent),
    Record(RecordIntent),
    Settings(SettingsIntent),
}

impl Intent {
    pub fn ask(question: Question) -> Intent {
        Intent::Open(Sheet::Ask(question))
    }
}
