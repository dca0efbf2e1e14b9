//! The tournament: what the player can do in it, its table, and its rounds.

use super::models::{Champions, PersonRow, RoundView, TournamentView};
use super::{offers, questions, terms};
use crate::app::friends::intent::{FriendsIntent, FriendsQuestion};
use crate::app::friends::people::People;
use crate::app::player::Emblem;
use crate::app::widgets::{Button, FigureRow, Figures};
use crate::room::{Action, Decision, Key, Occasion, Pairing, Standing, Tournament};

pub fn view(people: People) -> Option<TournamentView> {
    let People { room, words, .. } = people;
    let tournament = people.tournament()?;
    let me = room.me();
    let round = tournament.round(&room.lobby().attendance(me));
    let is_entered = tournament.entrants().any(|key| key == me);
    let leave = Button::plain(
        words.withdraw(),
        questions::ask(FriendsQuestion::LeaveTournament),
    );
    let champions = |verdict| Champions {
        emblems: people
            .champions()
            .into_iter()
            .map(|key| flag(people, key))
            .collect(),
        verdict,
    };
    let mut tasks = Vec::from_iter(next_pairing_row(people));
    let mut later = Vec::new();
    for pairing in tournament.pairings() {
        match early_pairing_row(people, tournament, pairing) {
            Some(row) if is_offered_by_either(people, pairing) => tasks.push(row),
            Some(row) => later.push(row),
            None => tasks.extend(late_task(people, tournament, pairing)),
        }
    }
    Some(TournamentView {
        title: match round {
            Some(round) => words.tournament_round(round + 1, tournament.rounds()),
            None => words.tournament_over().into(),
        },
        terms: terms::label(tournament.terms(), words),
        champions: verdict(people).map(champions),
        tasks,
        later,
        standings: standings(people, tournament),
        rounds: (0..tournament.rounds())
            .map(|round| round_view(people, tournament, round))
            .collect(),
        leave: (is_entered && round.is_some()).then_some(leave),
    })
}

/// Who won, once it is over.
pub fn verdict(people: People) -> Option<String> {
    let words = people.words;
    match people.champions().as_slice() {
        [] => None,
        &[key] if key == people.room.me() => Some(words.you_win_tournament().into()),
        &[key] => Some(words.wins_tournament(&people.name(key))),
        several => {
            let names: Vec<String> = several.iter().map(|&key| people.name(key)).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            Some(words.share_tournament(&words.list(&names)))
        }
    }
}

pub fn next_pairing_row(people: People) -> Option<PersonRow> {
    let People { room, words, .. } = people;
    let (tournament, pairing) = people.tournament().zip(people.next_pairing())?;
    let me = room.me();
    let opponent = pairing.opponent_of(me)?;
    let round = tournament.round(&room.lobby().attendance(me))?;
    let has_bye = byes(tournament, round).contains(&me);
    if room.may_claim(opponent) {
        return Some(PersonRow {
            details: vec![words.ignores_pairing().into()],
            button: Some(claim_button(people, opponent)),
            ..pairing_row(people, pairing, opponent)
        });
    }
    let row = PersonRow {
        button: Some(play_button(people, words.play(), opponent)),
        ..pairing_row(people, pairing, opponent)
    };
    if has_bye && !is_offered_by_either(people, pairing) {
        return Some(PersonRow {
            title: words.your_bye().into(),
            doing: words.then_against(&people.name(opponent)),
            ..row
        });
    }
    Some(row)
}

/// One that is not the next, so that a slow opponent holds up nobody else.
fn early_pairing_row(
    people: People,
    tournament: &Tournament,
    pairing: &Pairing,
) -> Option<PersonRow> {
    let (me, lobby) = (people.room.me(), people.room.lobby());
    let opponent = pairing.opponent_of(me)?;
    let is_open =
        pairing.decision.is_none() && tournament.may_play(me, opponent) && lobby.is_here(opponent);
    let is_later = people.next_pairing().is_some_and(|next| next != pairing);
    (is_open && is_later).then(|| PersonRow {
        button: Some(play_button(people, people.words.play_early(), opponent)),
        ..pairing_row(people, pairing, opponent)
    })
}

fn is_offered_by_either(people: People, pairing: &Pairing) -> bool {
    pairing
        .opponent_of(people.room.me())
        .is_some_and(|opponent| {
            let theirs = people.offer_of(opponent);
            has_offered(people, opponent)
                || theirs.is_some_and(|offer| offer.occasion != Occasion::Friendly)
        })
}

fn has_offered(people: People, opponent: Key) -> bool {
    let own = people.room.lobby().offers.own();
    own.is_some_and(|offer| offer.against == Some(opponent) && !offer.is_rematch())
}

/// A pairing of the player's whose opponent has gone, or that went by walkover and can be played
/// after all.
fn late_task(people: People, tournament: &Tournament, pairing: &Pairing) -> Option<PersonRow> {
    let People { room, words, .. } = people;
    let me = room.me();
    let opponent = pairing
        .opponent_of(me)
        .filter(|&key| tournament.may_play(me, key))?;
    let row = pairing_row(people, pairing, opponent);
    let winner = pairing.decision.map(Decision::winner);
    if room.lobby().is_here(opponent) {
        let may_replay = winner.is_some() && !room.matches().is_playing();
        return may_replay.then(|| PersonRow {
            details: vec![words.went_by_walkover().into()],
            button: Some(play_button(people, words.play_anyway(), opponent)),
            ..row
        });
    }
    let may_claim = room.may_claim(opponent);
    (winner != Some(me)).then(|| PersonRow {
        details: Vec::from_iter((!may_claim).then(|| words.claim_soon().into())),
        button: Some(claim_button(people, opponent)),
        ..row
    })
}

pub fn claim_button(people: People, opponent: Key) -> Button {
    let claim = FriendsIntent::Act(Action::ClaimWalkover(opponent));
    Button::plain(people.words.claim_walkover(), claim).only_if(people.room.may_claim(opponent))
}

fn pairing_row(people: People, pairing: &Pairing, opponent: Key) -> PersonRow {
    let (words, name) = (people.words, people.name(opponent));
    PersonRow {
        title: words.round_against(pairing.round + 1, &name),
        details: Vec::from_iter(has_offered(people, opponent).then(|| words.waiting_for(&name))),
        ..offers::person_row(people, opponent)
    }
}

fn play_button(people: People, label: &str, opponent: Key) -> Button {
    offers::switch(
        label,
        Action::OfferPairing(opponent),
        has_offered(people, opponent),
    )
}

fn standings(people: People, tournament: &Tournament) -> Figures {
    let words = people.words;
    let standings = tournament.standings();
    let has_results = standings.iter().any(|standing| standing.wins > 0);
    let has_walkovers = standings.iter().any(|standing| standing.walkovers > 0);
    let row = |standing: &Standing| {
        let walkovers = has_walkovers.then_some(standing.walkovers);
        let counts = [standing.wins, standing.losses]
            .into_iter()
            .chain(walkovers);
        FigureRow {
            emblem: flag(people, standing.key),
            heading: match has_results {
                true => format!("{}. {}", standing.place, people.called(standing.key)),
                false => people.called(standing.key),
            },
            cells: counts.map(|count| count.to_string()).collect(),
        }
    };
    let mut columns = vec![words.won(), words.lost()];
    columns.extend(has_walkovers.then(|| words.by_walkover()));
    Figures {
        caption: words.standings(),
        columns,
        rows: standings.iter().map(row).collect(),
    }
}

fn round_view(people: People, tournament: &Tournament, round: usize) -> RoundView {
    let words = people.words;
    let line = |pairing: &Pairing| {
        let Some(decision) = pairing.decision else {
            let [one, other] = pairing.players.map(|key| people.name(key));
            return format!("{one} – {other}");
        };
        let winner = people.name(decision.winner());
        let loser = pairing
            .opponent_of(decision.winner())
            .map(|key| people.name(key));
        match decision {
            Decision::Played { .. } => words.beat(&winner, &loser.unwrap_or_default()),
            Decision::Walkover { .. } => {
                words.beat_by_walkover(&winner, &loser.unwrap_or_default())
            }
        }
    };
    let pairings = tournament
        .pairings()
        .iter()
        .filter(|pairing| pairing.round == round);
    let resting = byes(tournament, round)
        .into_iter()
        .map(|key| words.has_bye(&people.name(key)));
    RoundView {
        title: words.round(round + 1),
        lines: pairings.map(line).chain(resting).collect(),
    }
}

fn byes(tournament: &Tournament, round: usize) -> Vec<Key> {
    let is_paired = |key: &Key| {
        let mut pairings = tournament.pairings().iter();
        pairings.any(|pairing| pairing.round == round && pairing.players.contains(key))
    };
    tournament
        .entrants()
        .filter(|key| !is_paired(key))
        .collect()
}

fn flag(people: People, key: Key) -> Emblem {
    Emblem::Flag(people.flag(key))
}
