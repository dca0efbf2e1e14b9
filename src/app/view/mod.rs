//! What the page shows, worked out from the state and already in the player's language. Components only draw it.

mod block;
mod board;
mod bout;
mod calendar;
mod daily;
mod duel;
mod menu;
mod record;
mod review;
mod room;
mod table;

pub use super::notices::Notice;
pub use block::{Block, Button, Chart, Day, DayState, Field, Figures, Row, Series, Tone};
pub use board::{BoardView, Cell, Heat, Look, Mark};
pub use review::ReviewView;
pub use table::{Card, Roster, Status, TableView};

use super::address::{Place, Sheet, Tab};
use super::{App, Intent, Theme};
use crate::i18n::Words;
use crate::room::Room;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct View {
    pub words: Words,
    pub theme: Theme,
    pub title: String,
    pub tabs: Vec<Button>,
    /// Beside the menu: the level, the day or the room.
    pub pill: Option<Button>,
    /// In the pill's place: the way out of a review.
    pub back: Option<Button>,
    pub unread: bool,
    /// Whether the room wants the player, who is on another screen.
    pub calling: bool,
    pub screen: Screen,
    pub sheet: Option<Rc<SheetView>>,
    pub notice: Option<Notice>,
}

#[derive(Clone, PartialEq)]
pub enum Screen {
    Table(Rc<TableView>),
    Review(Rc<ReviewView>),
    /// A page of words, where no board may be shown.
    Message(Rc<SheetView>),
}

#[derive(Clone, PartialEq)]
pub struct SheetView {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl App {
    pub fn view(&self) -> View {
        let lang = self.words();
        let current = self.place.tab();
        let tabs = [
            (Tab::Solo, lang.game()),
            (Tab::Daily, lang.daily()),
            (Tab::Friends, lang.friends()),
        ];
        let awaited = self.waiting_rival().is_some();
        let unread = self
            .session
            .as_ref()
            .is_some_and(|session| session.noticed.unread > 0);
        let in_room = current == Some(Tab::Friends);
        View {
            words: lang,
            theme: self.context.settings().theme,
            title: if awaited && !self.context.is_visible {
                format!("● {} · Battaglia navale", lang.your_turn())
            } else {
                "Battaglia navale".into()
            },
            tabs: tabs
                .map(|(tab, label)| Button::plain(label, Intent::Go(tab)).on(current == Some(tab)))
                .into(),
            pill: self.pill(),
            back: self.review.as_ref().map(|review| {
                let intent = review
                    .practice
                    .as_ref()
                    .map_or(Intent::Go(review.came_from), |_| Intent::Step(review.at));
                Button::plain(lang.back(), intent)
            }),
            unread: unread && in_room,
            calling: (unread || awaited) && !in_room && self.is_in_room(),
            screen: self.screen(),
            sheet: self
                .context
                .sheet
                .as_ref()
                .map(|sheet| self.sheet_view(sheet).into()),
            notice: self.context.notices.shown().cloned(),
        }
    }

    fn pill(&self) -> Option<Button> {
        let lang = self.words();
        let (label, sheet) = match self.place {
            Place::Solo => (lang.level(self.solo.level()).to_owned(), Sheet::Levels),
            Place::Daily(_) => (
                lang.short_date(self.daily.as_ref()?.date()?),
                Sheet::Calendar,
            ),
            Place::Room(_) => {
                let present = |room: &Room| {
                    room.lobby()
                        .members
                        .iter()
                        .filter(|member| room.reaches(member.key))
                        .count()
                };
                (
                    lang.room_of(self.room().map_or(1, present).max(1)),
                    Sheet::Room,
                )
            }
            Place::Replay(_) => return None,
        };
        Some(Button::plain(label, Intent::Open(sheet)))
    }

    fn screen(&self) -> Screen {
        let lang = self.words();
        let changing_room = self
            .session
            .as_ref()
            .is_some_and(|session| session.next.is_some());
        if self.erasure.is_some() || changing_room && matches!(self.place, Place::Room(_)) {
            return Screen::Message(
                SheetView {
                    title: lang.loading().into(),
                    blocks: Vec::new(),
                }
                .into(),
            );
        }
        if let Some(message) = self.bout().and_then(|bout| self.day_without_table(bout)) {
            return Screen::Message(message.into());
        }
        if let Some(review) = &self.review {
            return self.review_screen(review);
        }
        if matches!(self.place, Place::Room(_)) && self.room().is_none() {
            return Screen::Message(self.room_sheet().into());
        }
        let table = match (self.duel(), self.watched()) {
            (Some(duel), _) => self.duel_table(duel),
            (None, Some(solo)) => self.watched_table(solo),
            (None, None) => self.bout_table(self.bout().unwrap_or(&self.solo)),
        };

        Screen::Table(self.while_placing(table).into())
    }

    fn sheet_view(&self, sheet: &Sheet) -> SheetView {
        match sheet {
            Sheet::Menu => self.menu_sheet(),
            Sheet::Levels => self.levels_sheet(),
            Sheet::Rules => self.rules_sheet(),
            Sheet::Record => self.record_sheet(),
            Sheet::Calendar => self.calendar_sheet(),
            Sheet::Room => self.room_sheet(),
            Sheet::Paste => self.paste_sheet(),
            Sheet::Share(text) => SheetView {
                title: self.words().share().into(),
                blocks: self.to_share(text),
            },
            Sheet::Ask(question) => self.question_sheet(*question),
        }
    }
}
