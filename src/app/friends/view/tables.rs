//! The table in a room: a match, or someone's solo game as a watcher sees it.

use super::models::MatchCard;
use super::seen_match::SeenMatch;
use super::{card, offers, questions, terms, tournament};
use crate::app::context::Context;
use crate::app::friends::intent::{FriendsIntent, FriendsQuestion};
use crate::app::friends::matches;
use crate::app::friends::people::People;
use crate::app::friends::presence::Presence;
use crate::app::friends::screen::RoomScreen;
use crate::app::intent::Intent;
use crate::app::player::Player;
use crate::app::sheet::Sheet;
use crate::app::table::view::{Countdown, Framing, Status, TableView, placing_buttons};
use crate::app::widgets::Button;
use crate::room::{Action, Occasion, Outcome, Terms};
use battaglia_navale::game::Side;

/// The last seconds of one's own clock are shown as such.
const URGENT_SECONDS: u32 = 5;

pub fn view(presence: &Presence, cx: &Context) -> Option<TableView<MatchCard>> {
    if presence.screen() == RoomScreen::Watching {
        return watched_game(presence, cx);
    }
    let seen = SeenMatch::of(presence, cx.words)?;
    let framing = match seen.duel.outcome() {
        Some(outcome) => ended_match(&seen, outcome, cx),
        None => Framing {
            players: seen.players(),
            choice: rules_button(seen.duel.terms(), cx),
            status: status(&seen),
            clock: countdown(&seen),
            buttons: buttons(&seen),
            card: None,
            heat: None,
        },
    };
    Some(seen.table.view(framing, cx))
}

fn watched_game(presence: &Presence, cx: &Context) -> Option<TableView<MatchCard>> {
    let words = cx.words;
    let people = presence.people(words);
    let (key, table) = presence.solo_player().zip(presence.solo_table())?;
    let level = matches::level_of(presence.room.lobby().company.solo_of(key)?);
    let players = [people.player(key), Player::computer(level)].into();
    let mut status = table.status(&players, words);
    if offers::is_ready(&presence.room) {
        status = status.with_hint(words.waiting_for_match());
    } else if !table.is_begun() {
        status = status.with_hint(words.press_ready());
    }
    let terms = Terms {
        rules: table.game().rules(),
        clock: None,
    };
    let framing = Framing {
        players,
        choice: rules_button(terms, cx),
        status,
        clock: None,
        buttons: watchers_buttons(people),
        card: None,
        heat: None,
    };
    Some(table.view(framing, cx))
}

/// Nothing for the plain terms, which go without saying.
fn rules_button(terms: Terms, cx: &Context) -> Option<Button> {
    let button = || Button::plain(terms::label(terms, cx.words), Intent::Open(Sheet::Rules));
    (terms != Terms::default()).then(button)
}

/// The way back, and the one thing to do: in a tournament that is in the lobby.
fn watchers_buttons(people: People) -> Vec<Button> {
    let mut buttons = vec![Button::plain(
        people.words.to_lobby(),
        FriendsIntent::ToLobby,
    )];
    if people.next_pairing().is_none() {
        buttons
            .extend(offers::take_up_plain_offer(people).or_else(|| offers::ready_button(people)));
    }
    buttons
}

fn ended_match(seen: &SeenMatch, outcome: Outcome, cx: &Context) -> Framing<MatchCard> {
    let players = seen.players();
    let card = card::card(seen, outcome, cx);
    let status = seen.table.status(&players, seen.words);
    Framing {
        status: status.reworded(card.title.clone(), seen.score().unwrap_or_default()),
        players,
        choice: rules_button(seen.duel.terms(), cx),
        clock: None,
        buttons: vec![card::next_button(seen)],
        card: Some(card),
        heat: None,
    }
}

fn countdown(seen: &SeenMatch) -> Option<Countdown> {
    let SeenMatch { presence, duel, .. } = *seen;
    let pace = duel.terms().clock?;
    let seconds = presence.room.matches().seconds_left();
    let seconds = seconds.unwrap_or(pace.seconds_to_fire());
    let is_own = duel.seat().is_some_and(|seat| duel.waits_for(seat));
    Some(Countdown {
        seconds,
        is_own,
        is_stopped: !presence.room.is_clock_running(),
        is_urgent: is_own && seconds <= URGENT_SECONDS,
    })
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
    let is_aiming = table.aim().square().is_some() || table.is_choosing_a_salvo();
    let is_opening = !table.is_begun() && !is_aiming && duel.in_flight().is_none();

    if table.has_picked_ship() {
        status
    } else if table.is_placing() {
        Status::active(words.against(&rival), words.place_and_confirm())
    } else if let Some(side) = missing_side(seen) {
        Status::idle(words.reconnecting(), words.waiting_for(&seen.name(side)))
    } else if seen.presence.is_stalled() {
        Status::idle(words.no_answer(), words.waiting_for(&rival))
    } else if duel.game().is_none() && seen.is_watcher() {
        Status::idle(words.new_match(), words.both_placing())
    } else if duel.game().is_none() {
        Status::idle(words.fleet_ready(), words.is_placing(&rival))
    } else if !is_opening || table.fires_salvos() && duel.may_fire() {
        status
    } else if duel.is_tossed_for() {
        status.with_hint(words.by_the_coin())
    } else {
        status.with_hint(words.by_turns())
    }
}

fn buttons(seen: &SeenMatch) -> Vec<Button> {
    let SeenMatch {
        presence,
        duel,
        table,
        words,
    } = *seen;
    let call_off = |label| Button::plain(label, questions::ask(FriendsQuestion::CallOff));
    let may_nudge = presence.room.matches().may_nudge() && presence.is_rival_there();
    let nudge = may_nudge.then(|| Button::plain(words.nudge(), FriendsIntent::Act(Action::Nudge)));
    let is_paired = matches!(duel.header().occasion, Occasion::Tournament(_));
    let gone = duel
        .rival()
        .filter(|&rival| is_paired && presence.room.may_claim(rival));
    if let Some(rival) = gone {
        vec![tournament::claim_button(seen.people(), rival)]
    } else if seen.is_watcher() {
        watchers_buttons(seen.people())
    } else if table.is_placing() {
        placing_buttons(Some(call_off(words.call_off())), duel.is_caught_up(), words)
    } else if duel.game().is_none() {
        [call_off(words.call_off())]
            .into_iter()
            .chain(nudge)
            .collect()
    } else if presence.is_stalled() || !presence.is_rival_there() {
        vec![call_off(words.interrupt())]
    } else if presence.room.matches().has_waited_in_vain() {
        [call_off(words.call_off())]
            .into_iter()
            .chain(nudge)
            .collect()
    } else {
        Vec::from_iter(nudge)
    }
}
