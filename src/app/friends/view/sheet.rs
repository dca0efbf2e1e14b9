//! The room's sheet, with its link, its people and its chat, and the room's buttons and questions.

use super::models::{ChatLine, ChatView, RoomPill, RoomView};
use crate::app::context::Context;
use crate::app::friends::intent::{FriendsIntent, FriendsQuestion};
use crate::app::friends::presence::Presence;
use crate::app::intent::Intent;
use crate::app::place::Place;
use crate::app::player::Emblem;
use crate::app::sheet::{Question, Sheet};
use crate::app::widgets::{Button, Icon, ListItem, MessageView, QuestionView};
use crate::i18n::Words;
use crate::room::{Connection, Invitation, Member, Room};
use battaglia_navale::game::Side;

pub fn ask(question: FriendsQuestion) -> Intent {
    Intent::ask(Question::Friends(question))
}

pub fn pill(presence: Option<&Presence>, words: Words) -> RoomPill {
    let present = presence.map_or(0, |Presence { room, .. }| {
        room.lobby()
            .members
            .iter()
            .filter(|member| room.reaches(member.key))
            .count()
    });
    let people = present.max(1);
    RoomPill {
        button: Button::plain(words.room_of(people), Intent::Open(Sheet::Room)),
        people,
        has_unread_chat: presence.is_some_and(|presence| presence.has_unread_chat),
    }
}

pub fn room_button(presence: &Presence, words: Words) -> Option<Button> {
    let room = &presence.room;
    if room.is_host() {
        return room
            .lobby()
            .members
            .iter()
            .find_map(|member| challenge_button(room, member, words));
    }
    let may_offer = !presence.is_playing() && room.connection() == Connection::Connected;
    may_offer.then(|| ready_button(words.ready(), room))
}

/// Offers to play the next match, or takes the offer back.
pub fn ready_button(label: &str, room: &Room) -> Button {
    if room.is_ready() {
        Button::plain(label, FriendsIntent::Ready(false)).on(true)
    } else {
        Button::primary(label, FriendsIntent::Ready(true)).on(false)
    }
}

pub fn resign_button(presence: &Presence, words: Words) -> Option<Button> {
    presence
        .would_resign_by_leaving()
        .then(|| Button::danger(words.resign(), ask(FriendsQuestion::Resign)).with(Icon::Resign))
}

pub fn view(
    presence: &Presence,
    invitation: Invitation,
    other_ways: Vec<ListItem>,
    cx: &Context,
) -> RoomView {
    let words = cx.words;
    let room = &presence.room;
    let members = &room.lobby().members;
    let has_company = members.len() > 1;
    let mut exits = Vec::from_iter(resign_button(presence, words));
    exits.push(Button::danger(
        words.leave_room(),
        ask(FriendsQuestion::Leave),
    ));
    RoomView {
        trouble: words.trouble(room.connection(), room.is_host()),
        is_connecting: room.connection() == Connection::Connecting && !room.is_host(),
        has_company,
        other_ways: if has_company { Vec::new() } else { other_ways },
        link: cx.shareable(&cx.link_to(&Place::Room(invitation))),
        qr: presence.qr.clone(),
        members: members
            .iter()
            .map(|member| member_item(presence, member, words))
            .collect(),
        ready: room_button(presence, words).filter(|_| !room.is_host()),
        chat: (has_company || !room.chat().is_empty()).then(|| chat(presence).into()),
        name: cx.settings().name.clone().unwrap_or_default(),
        exits,
    }
}

pub fn held_elsewhere(words: Words) -> MessageView {
    MessageView {
        text: Some(words.in_other_tab().into()),
        buttons: vec![Button::primary(words.play_here(), FriendsIntent::PlayHere)],
        ..MessageView::titled(words.open_elsewhere())
    }
}

pub fn question(
    question: FriendsQuestion,
    cost_of_leaving: &'static str,
    words: Words,
) -> QuestionView {
    let view = |title, consequence, yes| {
        let agree = Button::primary(yes, Intent::Agree(Question::Friends(question)));
        QuestionView::new(title, consequence, agree, words)
    };
    match question {
        FriendsQuestion::Resign => QuestionView::resign(Question::Friends(question), words),
        FriendsQuestion::CallOff => {
            view(words.ask_interrupt(), words.no_winner(), words.interrupt())
        }
        FriendsQuestion::Leave => view(words.ask_leave(), cost_of_leaving, words.leave_room()),
        FriendsQuestion::ChangeRoom(_) => view(
            words.ask_change_room(),
            cost_of_leaving,
            words.change_room(),
        ),
    }
}

pub fn member_item(presence: &Presence, member: &Member, words: Words) -> ListItem {
    let room = &presence.room;
    let mut details = vec![doing(presence, member, words)];
    match room.is_relayed(member.key) {
        Some(true) => details.push(words.relayed()),
        Some(false) => details.push(words.direct()),
        None => {}
    }
    ListItem {
        emblem: Some(Emblem::Flag(presence.flag_of(member.key))),
        title: if member.key == room.me() {
            words.that_is_you(&member.name)
        } else {
            member.name.clone()
        },
        detail: details.join(" · "),
        button: challenge_button(room, member, words),
    }
}

fn doing(presence: &Presence, member: &Member, words: Words) -> &'static str {
    let room = &presence.room;
    let running_match = room.duel().filter(|duel| duel.outcome().is_none());
    let is_playing = running_match.is_some_and(|duel| {
        Side::BOTH
            .map(|side| duel.player(side))
            .contains(&member.key)
    });
    if !room.reaches(member.key) {
        words.away()
    } else if is_playing {
        words.playing()
    } else if presence.host() == Some(member.key) {
        words.hosting()
    } else if member.ready {
        words.ready_now()
    } else {
        words.watching()
    }
}

fn challenge_button(room: &Room, member: &Member, words: Words) -> Option<Button> {
    let can_be_played = room.is_idle_host() && member.key != room.me() && member.ready;
    can_be_played.then(|| {
        Button::primary(
            words.switch_to_duel(),
            FriendsIntent::StartMatch(member.key),
        )
    })
}

fn chat(presence: &Presence) -> ChatView {
    let lines = presence.room.chat().iter();
    ChatView {
        lines: lines
            .map(|line| ChatLine {
                author: line.name.clone(),
                text: line.text.clone(),
            })
            .collect(),
        unsent: presence.unsent.clone(),
    }
}
