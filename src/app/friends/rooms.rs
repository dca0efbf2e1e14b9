//! The friends part itself. It is in one room at most, and hands everything on to that.

use super::intent::{FriendsIntent, FriendsQuestion};
use super::matches;
use super::news;
use super::part::{FriendsCode, FriendsPart, RoomEvent, RoomScreen, Surroundings};
use super::presence::Presence;
use super::saves::{self, RoomKeys};
use super::session::Session;
use super::view::models::{MatchCard, RoomPill, RoomView};
use super::view::{sheet, tables};
use crate::app::context::Context;
use crate::app::notices::Topic;
use crate::app::place::Place;
use crate::app::sheet::Sheet;
use crate::app::store::Key;
use crate::app::table::view::TableView;
use crate::app::table::{Input, Table};
use crate::app::widgets::{Button, ListItem, MessageView, QuestionView};
use crate::i18n::Words;
use crate::room::{self, Invitation, News, Saved};

/// Whatever only this function can reach is left out of the first download.
pub fn friends_code() -> FriendsCode {
    FriendsCode(|| Box::new(Rooms { session: None }))
}

struct Rooms {
    session: Option<Session>,
}

impl Rooms {
    fn presence(&self) -> Option<&Presence> {
        self.session.as_ref()?.presence()
    }

    fn act(&mut self, cx: &mut Context) -> Option<&mut Presence> {
        self.session.as_mut()?.act(cx)
    }

    fn drop_session(&mut self, cx: &mut Context) {
        if let Some(mut session) = self.session.take() {
            session.release_room(cx);
            cx.notices.withdraw(Topic::Room);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.tick(cx);
        if session.has_parted() {
            let next = self.invitation();
            self.drop_session(cx);
            self.session = next.map(|next| Session::enter(next, cx));
        }
    }

    fn hear_net(&mut self, input: room::Input, cx: &mut Context) {
        if let Some(presence) = self.act(cx) {
            presence.room.hear(input);
        }
    }
}

impl FriendsPart for Rooms {
    fn resume(&mut self, named: Option<Invitation>, cx: &mut Context) {
        // The room that is named will be entered anyway, and is too slow to read twice.
        let Some(recent) = saves::recent_invitation(cx).filter(|&recent| Some(recent) != named)
        else {
            return;
        };
        if let Some(saved) = RoomKeys::of(&recent).load(cx)
            && (saved.is_playing() || saved.is_host() && named.is_none())
        {
            self.enter(recent, cx);
        }
    }

    fn enter(&mut self, invitation: Invitation, cx: &mut Context) {
        if self.invitation() != Some(invitation) {
            self.drop_session(cx);
            self.session = Some(Session::enter(invitation, cx));
        }
    }

    fn current_or_new_room(&mut self, cx: &mut Context) -> Invitation {
        self.invitation().unwrap_or_else(|| {
            let saved = Saved::host(&mut cx.dice);
            RoomKeys::of(&saved.invitation()).save(&saved, cx);
            saved.invitation()
        })
    }

    fn update(&mut self, intent: FriendsIntent, cx: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        if intent == FriendsIntent::PlayHere {
            session.take_room(cx);
        } else if let Some(presence) = session.act(cx) {
            presence.update(intent, cx);
        }
    }

    fn agree(&mut self, question: FriendsQuestion, cx: &mut Context) -> Option<Place> {
        let session = self.session.as_mut()?;
        match question {
            FriendsQuestion::Resign => session.act(cx)?.room.resign(),
            FriendsQuestion::CallOff => session.act(cx)?.room.call_off(),
            FriendsQuestion::Leave => {
                session.leave(None, cx);
                return Some(Place::Solo);
            }
            FriendsQuestion::ChangeRoom(next) => {
                session.leave(Some(next), cx);
                return Some(Place::Room(next));
            }
        }
        None
    }

    fn play(&mut self, input: Input, cx: &mut Context) {
        if let Some(presence) = self.act(cx) {
            presence.play(input, cx);
        }
    }

    fn hear(&mut self, event: RoomEvent, cx: &mut Context) {
        let Some(session) = &mut self.session else {
            return;
        };
        match event {
            RoomEvent::Tick => self.tick(cx),
            RoomEvent::Net(input) => self.hear_net(input, cx),
            RoomEvent::Woke => self.hear_net(room::Input::Woke, cx),
            RoomEvent::Unloading => session.release_room(cx),
            RoomEvent::Restored => session.take_room_if_free(cx),
            RoomEvent::BeganWatching => {
                if let Some(presence) = session.act(cx) {
                    if let Some(table) = &mut presence.watched_table {
                        table.clear_stage();
                    }
                    news::tell_of_watching(presence, cx);
                }
            }
            RoomEvent::NoServer => self.drop_session(cx),
            RoomEvent::Erased => match session.presence() {
                Some(presence) if presence.room.lobby().members.len() > 1 => {
                    session.leave(None, cx)
                }
                _ => self.drop_session(cx),
            },
        }
    }

    fn settle(&mut self, around: Surroundings, cx: &mut Context) -> Option<Place> {
        let session = self.session.as_mut()?;
        let place = Place::Room(session.invitation);
        let has_left = session.parting.is_some();
        let presence = session.act(cx)?;
        if let Some(solo) = matches::solo_to_show(around.solo, around.solo_level) {
            presence.room.show_solo(solo);
        }
        presence.flush(cx);

        let all_news = presence.room.take_news();
        for &item in &all_news {
            news::apply(item, presence, cx);
        }
        if has_left {
            return None;
        }
        let is_summoned = all_news.contains(&News::MatchBegan) && presence.is_playing();
        let shown = (around.is_on_screen || is_summoned).then(|| presence.screen());
        for &item in &all_news {
            news::tell(item, shown, presence, cx);
        }
        if shown.is_some() {
            cx.notices.withdraw_offer(&news::BACK_TO_ROOM);
        }
        if cx.sheet == Some(Sheet::Room) {
            presence.show_sheet(cx.link_to(&place));
        }
        is_summoned.then_some(place)
    }

    fn invitation(&self) -> Option<Invitation> {
        let session = self.session.as_ref()?;
        match session.parting {
            Some(parting) => parting.next,
            None => Some(session.invitation),
        }
    }

    fn has_room(&self) -> bool {
        self.session.is_some()
    }

    fn is_in_match(&self, cx: &Context) -> bool {
        let Some(session) = self
            .session
            .as_ref()
            .filter(|session| session.parting.is_none())
        else {
            return false;
        };
        match session.presence() {
            Some(presence) => presence.is_playing(),
            None => session
                .keys
                .peek(cx)
                .is_some_and(|saved| saved.is_playing()),
        }
    }

    fn is_playing_here(&self) -> bool {
        self.presence().is_some_and(Presence::is_playing)
    }

    fn is_lone_host(&self) -> bool {
        self.presence()
            .is_some_and(|Presence { room, .. }| room.is_host() && room.lobby().members.len() <= 1)
    }

    fn has_company(&self) -> bool {
        self.presence().is_some() && !self.is_lone_host()
    }

    fn is_engaged(&self) -> bool {
        self.presence().is_some_and(|Presence { room, .. }| {
            room.is_ready() || room.duel().is_some_and(|duel| duel.outcome().is_none())
        })
    }

    fn is_awaited(&self) -> bool {
        self.presence().and_then(Presence::waiting_rival).is_some()
    }

    fn has_unread_chat(&self) -> bool {
        self.presence()
            .is_some_and(|presence| presence.has_unread_chat)
    }

    fn watched_keys(&self) -> Vec<Key> {
        match &self.session {
            Some(Session { keys, .. }) => vec![keys.room.clone(), keys.lease.clone()],
            None => Vec::new(),
        }
    }

    fn screen(&self) -> RoomScreen {
        match self
            .session
            .as_ref()
            .filter(|session| session.parting.is_none())
        {
            Some(session) => session
                .presence()
                .map_or(RoomScreen::Elsewhere, Presence::screen),
            None => RoomScreen::Entering,
        }
    }

    fn match_table(&self) -> Option<&Table> {
        self.presence()?.match_table.as_ref()
    }

    fn pill(&self, words: Words) -> RoomPill {
        sheet::pill(self.presence(), words)
    }

    fn room_button(&self, words: Words) -> Option<Button> {
        sheet::room_button(self.presence()?, words)
    }

    fn resign_button(&self, words: Words) -> Option<Button> {
        sheet::resign_button(self.presence()?, words)
    }

    fn table_view(&self, cx: &Context) -> Option<TableView<MatchCard>> {
        tables::view(self.presence()?, cx)
    }

    fn room_view(&self, other_ways: Vec<ListItem>, cx: &Context) -> Option<RoomView> {
        Some(sheet::view(
            self.presence()?,
            self.invitation()?,
            other_ways,
            cx,
        ))
    }

    fn elsewhere_view(&self, words: Words) -> MessageView {
        sheet::held_elsewhere(words)
    }

    fn question(&self, question: FriendsQuestion, cx: &Context) -> QuestionView {
        sheet::question(question, self.cost_of_leaving(cx), cx.words)
    }

    fn cost_of_leaving(&self, cx: &Context) -> &'static str {
        match self.presence() {
            _ if !self.is_in_match(cx) => cx.words.leave_explained(),
            Some(presence) if presence.would_resign_by_leaving() => cx.words.leaving_resigns(),
            Some(_) => cx.words.leaving_calls_off(),
            None => cx.words.leaving_ends_match(),
        }
    }
}
