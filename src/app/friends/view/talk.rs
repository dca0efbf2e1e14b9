//! The room's talk: who is there to hear it, the chat, and the reactions.

use super::models::{Mood, PersonRow, Remark, TalkView};
use super::offers;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::people::People;
use crate::app::friends::presence::Presence;
use crate::app::friends::screen::RoomScreen;
use crate::app::friends::talk::{Bubble, Said};
use crate::app::player::Emblem;
use crate::app::widgets::Button;
use crate::i18n::Words;
use crate::room::{Action, Key, Reaction};

/// Nothing until there has been anyone to talk to.
pub fn view(presence: &Presence, is_on_screen: bool, words: Words) -> Option<TalkView> {
    let people = presence.people(words);
    if !people.has_company() {
        return None;
    }
    let lobby = presence.room.lobby();
    let lines = lobby.chat.lines().iter();
    let heard = lines.filter(|line| !lobby.people.is_muted(line.author));
    let react = |reaction| {
        Button::plain(
            words.reaction(reaction),
            FriendsIntent::Act(Action::React(reaction)),
        )
    };
    Some(TalkView {
        is_on_screen,
        is_open: presence.talk.is_open,
        is_at_table: matches!(presence.screen(), RoomScreen::Match | RoomScreen::Watching),
        people: people
            .others()
            .into_iter()
            .filter_map(|key| listener(people, key))
            .collect(),
        lines: heard
            .map(|line| remark(people, line.id(), line.author, &line.body.text))
            .collect(),
        bubbles: presence
            .talk
            .bubbles()
            .iter()
            .map(|each| bubble(people, each))
            .collect(),
        reactions: Reaction::ALL.map(react).into(),
        unsent: presence.talk.unsent.clone(),
    })
}

/// Someone who is absent is listed only while there is a reason to mute or to hear them.
fn listener(people: People, key: Key) -> Option<PersonRow> {
    let (words, lobby) = (people.words, people.room.lobby());
    let row = offers::person_row(people, key);
    let is_muted = lobby.people.is_muted(key);
    let has_spoken = lobby.chat.lines().iter().any(|line| line.author == key);
    let mute = FriendsIntent::Act(Action::Mute(key, !is_muted));
    (row.mood != Mood::Absent || is_muted || has_spoken).then(|| PersonRow {
        doing: if is_muted {
            words.muted().into()
        } else {
            row.doing.clone()
        },
        button: Some(Button::plain(words.mute(&row.title), mute).on(is_muted)),
        ..row
    })
}

fn remark(people: People, id: u64, author: Key, text: &str) -> Remark {
    Remark {
        id,
        emblem: Emblem::Flag(people.flag(author)),
        author: people.called(author),
        text: text.to_owned(),
        is_line: true,
    }
}

fn bubble(people: People, bubble: &Bubble) -> Remark {
    let text = match &bubble.said {
        Said::Line(text) => text,
        Said::Reaction(reaction) => people.words.reaction(*reaction),
        Said::Nudge => people.words.nudged(),
    };
    Remark {
        is_line: matches!(bubble.said, Said::Line(_)),
        ..remark(people, bubble.number, bubble.author, text)
    }
}
