//! Who is doing what, and the buttons that offer a match or take one up.

use super::models::{Mood, PersonRow};
use super::terms;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::people::{People, Whereabouts};
use crate::app::player::Emblem;
use crate::app::widgets::Button;
use crate::room::{Action, Key, Occasion, Offer, Room, Terms};

/// Makes an offer, or takes it back if `is_made`.
pub fn switch(label: &str, offer: Action, is_made: bool) -> Button {
    if is_made {
        Button::plain(label, FriendsIntent::Act(Action::WithdrawOffer)).on(true)
    } else {
        Button::primary(label, FriendsIntent::Act(offer)).on(false)
    }
}

pub fn is_ready(room: &Room) -> bool {
    let offer = room.lobby().offers.own();
    offer.is_some_and(|offer| offer.against.is_none())
}

/// Nothing in mid-match.
pub fn ready_button(People { room, words, .. }: People) -> Option<Button> {
    let is_free = !room.matches().is_playing();
    is_free.then(|| switch(words.ready(), Action::Ready, is_ready(room)))
}

/// Where there are several to choose from, each button names its opponent.
pub fn take_up(people: People, key: Key, offer: Offer) -> Button {
    let words = people.words;
    let ticket = offer.ticket;
    let action = match offer.occasion {
        Occasion::Tournament(_) => Action::OfferPairing(key),
        Occasion::Friendly | Occasion::Release1 => Action::Ask { of: key, ticket },
    };
    let is_the_only_one = people.offers().count() == 1 && offer.occasion == Occasion::Friendly;
    let label = if is_the_only_one {
        words.switch_to_duel().into()
    } else {
        words.play_against(&people.name(key))
    };
    let is_asking = people.room.lobby().offers.asked().is_some();
    Button::primary(label, FriendsIntent::Act(action)).only_if(!is_asking)
}

/// For a table, which has no room to say more: an offer that holds no surprise.
pub fn take_up_plain_offer(people: People) -> Option<Button> {
    let (key, offer) = people
        .offers()
        .find(|(_, offer)| is_expected(people, offer.terms))?;
    Some(take_up(people, key, offer))
}

/// Only the opener's solo game stands before the room.
pub fn solo_tables_button(people: People) -> Option<Button> {
    take_up_plain_offer(people).filter(|_| people.room.is_opener())
}

pub fn announcement(people: People, key: Key, offer: Offer) -> String {
    let (words, name) = (people.words, people.name(key));
    let terms = terms::label(offer.terms, words);
    match offer.occasion {
        Occasion::Tournament(_) => words.awaits_pairing(&name),
        _ if offer.is_rematch() => words.wants_rematch(&name),
        _ if is_expected(people, offer.terms) => words.is_ready(&name),
        _ => words.is_ready_for(&name, &terms),
    }
}

/// What is true of a person, with nothing to press.
pub fn person_row(people: People, key: Key) -> PersonRow {
    let (words, me) = (people.words, people.room.me());
    let (doing, mood) = match people.whereabouts(key) {
        Whereabouts::Here => (words.here(), Mood::Present),
        Whereabouts::Ready(offer) if offer.against.is_none() => (words.ready_now(), Mood::Eager),
        Whereabouts::Ready(offer) if offer.is_open_to(me) && offer.is_rematch() => {
            (words.asks_for_rematch(), Mood::Eager)
        }
        Whereabouts::Ready(offer) if offer.is_open_to(me) => (words.waits_for_you(), Mood::Eager),
        Whereabouts::Ready(_) => (words.waits_for_opponent(), Mood::Present),
        Whereabouts::Playing(_) => (words.playing(), Mood::Present),
        Whereabouts::Watching => (words.watching(), Mood::Present),
        Whereabouts::PlayingSolo => (words.playing_solo(), Mood::Present),
        Whereabouts::Unreachable => (words.unreachable(), Mood::Absent),
        Whereabouts::Away => (words.away(), Mood::Absent),
        Whereabouts::Left => (words.gone(), Mood::Absent),
    };
    PersonRow {
        id: key.short_name(),
        emblems: vec![Emblem::Flag(people.flag(key))],
        title: people.name(key),
        doing: doing.into(),
        mood,
        details: Vec::new(),
        button: None,
    }
}

/// Someone who is ready, on what terms, and the way to play them.
pub fn offer_row(people: People, key: Key, offer: Offer) -> PersonRow {
    let terms = terms::label(offer.terms, people.words);
    PersonRow {
        details: Vec::from_iter((!is_expected(people, offer.terms)).then_some(terms)),
        button: Some(take_up(people, key, offer)),
        ..person_row(people, key)
    }
}

/// Terms go without saying only while both the offer's and the player's own are the plain ones.
fn is_expected(people: People, terms: Terms) -> bool {
    terms == Terms::default() && terms == people.room.lobby().offers.terms()
}
