//! The table in a room: a match, or the host's solo game as a guest sees it.

use super::models::MatchCard;
use super::seen_match::SeenMatch;
use super::{card, sheet};
use crate::app::context::Context;
use crate::app::friends::intent::FriendsQuestion;
use crate::app::friends::matches;
use crate::app::friends::part::RoomScreen;
use crate::app::friends::presence::Presence;
use crate::app::player::{Flag, Player};
use crate::app::table::view::{Framing, Status, TableView, placing_buttons};
use crate::app::widgets::Button;
use crate::room::Outcome;
use battaglia_navale::game::Side;

pub fn view(presence: &Presence, cx: &Context) -> Option<TableView<MatchCard>> {
    if presence.screen() == RoomScreen::Watching {
        return watched_game(presence, cx);
    }
    let seen = SeenMatch::of(presence, cx.words)?;
    let framing = match seen.duel.outcome() {
        Some(outcome) => ended_match(&seen, outcome, cx),
        None => Framing {
            players: seen.players(),
            choice: None,
            status: status(&seen),
            buttons: buttons(&seen),
            card: None,
            heat: None,
        },
    };
    Some(seen.table.view(framing, cx))
}

fn watched_game(presence: &Presence, cx: &Context) -> Option<TableView<MatchCard>> {
    let words = cx.words;
    let table = presence.watched_table.as_ref()?;
    let host = match presence.host() {
        Some(key) => Player::person(presence.name_of(key, words), presence.flag_of(key)),
        None => Player::person(words.friend(), Flag::FRIENDS),
    };
    let level = matches::level_of(presence.room.solo()?);
    let players = [host, Player::computer(level)].into();
    let mut status = table.status(&players, words);
    if presence.room.is_ready() {
        status = status.with_hint(words.waiting_for_host());
    } else if !table.is_begun() {
        status = status.with_hint(words.press_ready());
    }
    let buttons = Vec::from_iter(sheet::room_button(presence, words));
    Some(table.view(
        Framing {
            players,
            choice: None,
            status,
            buttons,
            card: None,
            heat: None,
        },
        cx,
    ))
}

fn ended_match(seen: &SeenMatch, outcome: Outcome, cx: &Context) -> Framing<MatchCard> {
    let players = seen.players();
    let card = card::card(seen, outcome, cx);
    let status = seen.table.status(&players, seen.words);
    Framing {
        status: status.reworded(card.title.clone(), seen.score().unwrap_or_default()),
        players,
        choice: None,
        buttons: Vec::from_iter(card::next_button(seen)),
        card: Some(card),
        heat: None,
    }
}

/// The player whom the match cannot go on without.
fn missing_side(seen: &SeenMatch) -> Option<Side> {
    let is_catching_up = !seen.is_watcher() && !seen.presence.is_rival_there();
    let unreached = Side::BOTH.into_iter().find(|&side| !seen.reaches(side));
    unreached.or(is_catching_up.then(|| seen.far_side()))
}

fn status(seen: &SeenMatch) -> Status {
    let SeenMatch {
        duel, table, words, ..
    } = *seen;
    let rival = seen.name(seen.far_side());
    let status = table.status(&seen.players(), words);
    let is_opening =
        !table.is_begun() && table.aim().square().is_none() && duel.in_flight().is_none();

    if table.has_picked_ship() {
        status
    } else if table.is_placing() {
        Status::active(words.against(&rival), words.place_and_confirm())
    } else if let Some(side) = missing_side(seen) {
        Status::idle(words.reconnecting(), words.waiting_for(&seen.name(side)))
    } else if seen.presence.is_stalled() {
        Status::idle(words.no_answer(), words.waiting_for(&rival))
    } else if duel.log().is_none() && seen.is_watcher() {
        Status::idle(words.new_match(), words.both_placing())
    } else if duel.log().is_none() {
        Status::idle(words.fleet_ready(), words.is_placing(&rival))
    } else if is_opening && duel.tossed() {
        status.with_hint(words.by_the_coin())
    } else if is_opening {
        status.with_hint(words.by_turns())
    } else {
        status
    }
}

fn buttons(seen: &SeenMatch) -> Vec<Button> {
    let SeenMatch {
        presence,
        duel,
        table,
        words,
    } = *seen;
    let call_off = |label| Button::plain(label, sheet::ask(FriendsQuestion::CallOff));
    if seen.is_watcher() {
        Vec::from_iter(sheet::room_button(presence, words))
    } else if table.is_placing() {
        placing_buttons(Some(call_off(words.call_off())), duel.is_caught_up(), words)
    } else if duel.log().is_none() {
        vec![call_off(words.call_off())]
    } else if presence.is_stalled() || !presence.is_rival_there() {
        vec![call_off(words.interrupt())]
    } else {
        Vec::new()
    }
}
