//! Acting on a room's news: seating its tables, recording its matches, and telling the player.

use super::intent::{FriendsIntent, FriendsQuestion};
use super::matches;
use super::part::RoomScreen;
use super::presence::Presence;
use crate::app::context::Context;
use crate::app::effect::Cue;
use crate::app::intent::Intent;
use crate::app::notices::{Notice, Topic};
use crate::app::place::Tab;
use crate::app::sheet::{Question, Sheet};
use crate::app::table::Table;
use crate::app::widgets::Button;
use crate::room::{Connection, Duel, Key, News};

/// The button of the notice that calls a player back.
pub const BACK_TO_ROOM: Intent = Intent::Go(Tab::Friends);

/// Keeps the tables and the record in step with the room. This goes on while it is being left.
pub fn apply(news: News, presence: &mut Presence, cx: &mut Context) {
    match news {
        News::MatchBegan => presence.seat_match(cx),
        News::MatchMoved => {
            // The opponent's moves must not take a ship out of the player's hand.
            let was_placing = presence.match_table.as_ref().is_some_and(Table::is_placing);
            if !was_placing || !presence.room.duel().is_some_and(Duel::is_placing) {
                presence.seat_match(cx);
            }
        }
        News::MatchEnded => end_match(presence, cx),
        News::SoloShown => presence.seat_watched_game(),
        _ => {}
    }
}

/// `shown` is what the room has on screen, unless the player is looking at something else.
pub fn tell(news: News, shown: Option<RoomScreen>, presence: &mut Presence, cx: &mut Context) {
    let is_sheet_open = cx.sheet == Some(Sheet::Room);
    match news {
        News::MatchBegan if presence.is_playing() => {
            cx.notices.clear_passing();
            cx.sound(Cue::Call);
        }
        News::ShotAnswered if shown == Some(RoomScreen::Match) => {
            play_cue(presence.match_table.as_ref(), cx)
        }
        News::SoloFired if shown == Some(RoomScreen::Watching) => {
            play_cue(presence.watched_table.as_ref(), cx)
        }
        News::ConnectionChanged => {
            tell_of_connection(shown.filter(|_| !is_sheet_open), presence, cx)
        }
        News::Arrived(key) | News::Readiness(key) if !is_sheet_open => {
            tell_host_of_guest(key, news, shown, presence, cx)
        }
        News::Said(author) if !is_sheet_open && author != presence.room.me() => {
            tell_of_chat(presence, cx)
        }
        _ => {}
    }
    if shown.is_none() && matches!(news, News::MatchMoved | News::Readiness(_)) {
        call_back(presence, cx);
    }
}

pub fn tell_of_watching(presence: &Presence, cx: &mut Context) {
    if let Some(host) = presence.host() {
        cx.tell(of_the_room(
            cx.words.now_watching(&presence.name_of(host, cx.words)),
        ));
    }
}

fn of_the_room(text: String) -> Notice {
    Notice::passing(text).about(Topic::Room)
}

fn end_match(presence: &Presence, cx: &mut Context) {
    let Some(duel) = presence.room.duel().filter(|duel| duel.seat().is_some()) else {
        return;
    };
    if let Some(entry) = matches::entry(duel, cx) {
        cx.record(&entry);
    }
    // A question about the match is void, but a link that waits for its answer must not be lost.
    cx.sheet.take_if(|sheet| match sheet {
        Sheet::Ask(Question::Friends(FriendsQuestion::ChangeRoom(_))) => false,
        Sheet::Ask(_) => true,
        _ => false,
    });
}

fn play_cue(table: Option<&Table>, cx: &mut Context) {
    if let Some(cue) = table.and_then(Table::last_cue) {
        cx.cue(cue);
    }
}

fn tell_of_connection(shown: Option<RoomScreen>, presence: &Presence, cx: &mut Context) {
    if cx.notices.is_warning() {
        cx.notices.withdraw(Topic::Room);
    }
    let connection = presence.room.connection();
    let is_worth_telling = match shown {
        None => false,
        // The status line tells of the only connection that matters in a match.
        Some(RoomScreen::Match) => connection == Connection::HostLeft,
        Some(_) => true,
    };
    if is_worth_telling && let Some(trouble) = cx.words.trouble(connection, presence.room.is_host())
    {
        cx.tell(Notice::warning(trouble).about(Topic::Room));
    }
}

fn tell_host_of_guest(
    key: Key,
    news: News,
    shown: Option<RoomScreen>,
    presence: &Presence,
    cx: &mut Context,
) {
    let room = &presence.room;
    let Some(guest) = room
        .lobby()
        .member(key)
        .filter(|_| room.is_idle_host() && key != room.me())
    else {
        return;
    };
    let start_match = Intent::from(FriendsIntent::StartMatch(key));
    // The result card says itself who is ready.
    let is_card_up = shown == Some(RoomScreen::Match)
        && presence
            .match_table
            .as_ref()
            .is_some_and(|table| !table.is_card_put_away());
    if guest.ready && !is_card_up {
        let offer = Button::primary(cx.words.switch_to_duel(), start_match);
        cx.tell(of_the_room(cx.words.is_ready(&guest.name)).with(offer));
        cx.sound(Cue::Call);
    } else if news == News::Arrived(key) {
        cx.tell(of_the_room(cx.words.has_arrived(&guest.name)));
    } else {
        cx.notices.withdraw_offer(&start_match);
    }
}

fn tell_of_chat(presence: &mut Presence, cx: &mut Context) {
    presence.has_unread_chat = true;
    if let Some(line) = presence.room.chat().last() {
        cx.tell(of_the_room(format!("{}: {}", line.name, line.text)));
    }
}

fn call_back(presence: &Presence, cx: &mut Context) {
    if let Some(rival) = presence.waiting_rival() {
        let text = cx.words.awaited_by(&presence.name_of(rival, cx.words));
        cx.tell(of_the_room(text).with(Button::primary(cx.words.to_the_match(), BACK_TO_ROOM)));
    }
}
