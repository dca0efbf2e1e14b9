//! The view model of the whole page. Its texts are in the player's language.

use super::academy::view::models::{AcademyView, DrillResult, ExerciseView};
use super::by_link::view::models::{GameList, LetterPage, LinkGameCard, ReplyCard};
use super::daily::view::{CalendarView, DailyResult, LeagueSheet, RivalView};
use super::formats::settings::Theme;
use super::friends::view::models::{LobbyView, MatchCard, RoomTools, TalkView, TermsView};
use super::new_game::view::NewGameView;
use super::notices::Notice;
use super::record::view::RecordView;
use super::review::view::ReviewView;
use super::settings::view::{MenuView, ProfileView};
use super::solo::view::{LearningView, SoloCard};
use super::table::view::{HuntView, TableView};
use super::two_here::view::{CurtainView, TwoHereCard};
use super::widgets::{Button, MessageView, QuestionView, Shareable, Switch};
use crate::i18n::Words;
use battaglia_navale::game::Rules;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub words: Words,
    pub theme: Theme,
    pub title: String,
    pub header: Rc<HeaderView>,
    pub tabs: Rc<Vec<TabView>>,
    pub screen: ScreenView,
    /// Beside the screen, or under it.
    pub talk: Option<Rc<TalkView>>,
    pub sheet: Option<SheetView>,
    pub notice: Option<Notice>,
    /// Whether the screens part has come.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    pub sound: Switch,
    /// While a room is on screen.
    pub room: Option<RoomTools>,
    /// The way out of a review, a game by link, a puzzle or a drill.
    pub back: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TabView {
    pub button: Button,
    /// Why the player is wanted there, if they are.
    pub call: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenView {
    Table(Rc<TableView<CardBody>>),
    Hunt(Rc<HuntView<HuntCard>>),
    Curtain(Rc<CurtainView>),
    Lobby(Rc<LobbyView>),
    GameList(Rc<GameList>),
    Letter(Rc<LetterPage>),
    Academy(Rc<AcademyView>),
    Exercise(Rc<ExerciseView>),
    DrillResult(Rc<DrillResult>),
    Review(Rc<ReviewView>),
    Message(Rc<MessageView>),
}

/// What a table's result card holds.
#[derive(Clone, Debug, PartialEq)]
pub enum CardBody {
    Solo(Rc<SoloCard>),
    TwoHere(Rc<TwoHereCard>),
    Match(Rc<MatchCard>),
    ByLink(Rc<LinkGameCard>),
}

/// What a hunt's result card holds.
#[derive(Clone, Debug, PartialEq)]
pub enum HuntCard {
    Daily(Rc<DailyResult>),
    Reply(Rc<ReplyCard>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetView {
    pub title: String,
    pub body: SheetBody,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetBody {
    Menu(Rc<MenuView>),
    NewGame(Rc<NewGameSheet>),
    Rules(Rc<RulesSheet>),
    Record(Rc<RecordView>),
    Calendar(Rc<CalendarView>),
    League(Rc<LeagueSheet>),
    Rival(Rc<RivalView>),
    Profile(Rc<ProfileView>),
    Room(Rc<LobbyView>),
    Terms(Rc<TermsView>),
    Paste,
    Share(Rc<Shareable>),
    Question(Rc<QuestionView>),
    Message(Rc<MessageView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameSheet {
    pub choice: NewGameView,
    /// While the Admiral is chosen.
    pub learning: Option<LearningView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulesSheet {
    pub rules: Rules,
    /// What the game is about, if nobody fires back in the one on screen.
    pub hunt: Option<&'static str>,
    pub other_rules: Option<Button>,
}

impl ScreenView {
    pub(super) fn table<Body>(view: TableView<Body>, wrap: fn(Rc<Body>) -> CardBody) -> ScreenView {
        ScreenView::Table(view.map_card(|body| wrap(body.into())).into())
    }

    pub(super) fn hunt<Body>(view: HuntView<Body>, wrap: fn(Rc<Body>) -> HuntCard) -> ScreenView {
        ScreenView::Hunt(view.map_card(|body| wrap(body.into())).into())
    }
}

impl SheetView {
    pub(super) fn new(title: &str, body: SheetBody) -> SheetView {
        SheetView {
            title: title.into(),
            body,
        }
    }
}

impl From<MessageView> for ScreenView {
    fn from(message: MessageView) -> ScreenView {
        ScreenView::Message(message.into())
    }
}

impl From<MessageView> for SheetView {
    fn from(message: MessageView) -> SheetView {
        SheetView {
            title: message.title.clone(),
            body: SheetBody::Message(message.into()),
        }
    }
}
