//! The result card of a match.

use super::models::{MatchCard, Proof};
use super::seen_match::SeenMatch;
use super::sheet;
use crate::app::context::Context;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::matches;
use crate::app::intent::Intent;
use crate::app::place::Tab;
use crate::app::table::view::Card;
use crate::app::widgets::{Button, ListItem};
use crate::room::{Connection, Outcome};
use battaglia_navale::game::Side;

pub fn card(seen: &SeenMatch, outcome: Outcome, cx: &Context) -> Card<MatchCard> {
    let SeenMatch {
        duel, table, words, ..
    } = *seen;
    let players = seen.players();
    let title = match outcome {
        Outcome::Verified { winner, .. } | Outcome::Unverified { winner } => {
            table.verdict(winner, &players, words)
        }
        Outcome::Cheated { by, .. } => table.verdict(by.other(), &players, words),
        Outcome::Interrupted => words.interrupted().into(),
    };
    let notes: Vec<String> = resignation(seen, outcome)
        .into_iter()
        .chain(rematch_note(seen))
        .collect();
    let body = MatchCard {
        proof: proof(seen, outcome),
        figures: duel.log().map(|_| table.figures("", &players, words)),
        score: seen.score(),
        challenger: challenger(seen),
        notes: (!notes.is_empty()).then(|| notes.join(" · ")),
        buttons: buttons(seen, &title, cx),
        suggestion: seen
            .presence
            .room
            .is_host()
            .then(|| Button::plain(words.back_to_solo(), FriendsIntent::BackToSolo)),
    };
    Card {
        title,
        won: !seen.is_watcher() && outcome.winner() == duel.seat(),
        body,
    }
}

/// The way on from a match that has ended.
pub fn next_button(seen: &SeenMatch) -> Option<Button> {
    let room = &seen.presence.room;
    let is_host_gone = !room.is_host() && !seen.reaches(Side::Home);
    if is_host_gone {
        Some(Button::plain(
            seen.words.back_to_solo(),
            Intent::Go(Tab::Game),
        ))
    } else if seen.is_watcher() {
        sheet::room_button(seen.presence, seen.words)
    } else {
        seen.reaches(seen.far_side())
            .then(|| sheet::ready_button(seen.words.rematch(), room))
    }
}

fn proof(seen: &SeenMatch, outcome: Outcome) -> Proof {
    let words = seen.words;
    match outcome {
        Outcome::Verified { .. } => Proof::Verified(words.verified()),
        Outcome::Unverified { winner } if seen.presence.is_stalled() => {
            Proof::Warning(words.not_opened(&seen.name(winner)))
        }
        Outcome::Unverified { winner } => Proof::Remark(words.not_opened(&seen.name(winner))),
        Outcome::Cheated { by, cheat } => {
            Proof::Warning(words.cheated(&seen.name(by), &words.cheat(cheat)))
        }
        Outcome::Interrupted => Proof::Remark(words.no_winner().into()),
    }
}

fn resignation(seen: &SeenMatch, outcome: Outcome) -> Option<String> {
    let Outcome::Verified {
        winner,
        resigned: true,
    } = outcome
    else {
        return None;
    };
    let loser = winner.other();
    if seen.duel.seat() == Some(loser) {
        Some(seen.words.you_resigned().into())
    } else {
        Some(seen.words.resigned(&seen.name(loser)))
    }
}

/// How things stand with the opponent.
fn rematch_note(seen: &SeenMatch) -> Option<String> {
    let words = seen.words;
    let room = &seen.presence.room;
    let rival = seen.duel.rival()?;
    let name = seen.name(seen.far_side());
    if room.connection() == Connection::HostLeft {
        Some(words.has_left(&name))
    } else if !room.reaches(rival) {
        Some(words.is_away(&name))
    } else if room
        .lobby()
        .member(rival)
        .is_some_and(|member| member.ready)
    {
        Some(words.wants_rematch(&name))
    } else {
        room.is_ready().then(|| words.waiting_for(&name))
    }
}

fn challenger(seen: &SeenMatch) -> Option<ListItem> {
    let room = &seen.presence.room;
    if !room.is_host() {
        return None;
    }
    let mut guests = room
        .lobby()
        .members
        .iter()
        .filter(|member| member.key != room.me());
    let guest = guests.find(|guest| guest.ready && Some(guest.key) != seen.duel.rival())?;
    Some(sheet::member_item(seen.presence, guest, seen.words))
}

fn buttons(seen: &SeenMatch, title: &str, cx: &Context) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let Some(replay) = matches::replay(seen.duel, seen.table.side()) {
        let code = Some(replay.code());
        buttons.push(Button::review(code.clone(), seen.words));
        buttons.push(cx.share_game_button(title, code));
    }
    buttons.extend(next_button(seen));
    buttons
}
