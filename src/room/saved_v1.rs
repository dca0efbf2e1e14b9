//! A room as the first protocol saved it, and the way from there to today's. The fields are
//! positional, and may never change.

use super::duel::release_1::StoredMatch;
use super::duel::{Duel, Matches, Rivalry};
use super::identity::{Identity, Key, Signature};
use super::invitation::Invitation;
use super::lobby::{Card, Line, People};
use super::saved::Saved;
use super::statement::Signed;
use crate::codes::text::clean_name;
use battaglia_navale::game::{Dice, Side};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct SavedV1 {
    invitation: Invitation,
    identity: Identity,
    /// The opener first.
    members: Vec<Member>,
    /// Whether the room looked at the latest match, rather than at the opener's solo game.
    is_at_match: bool,
    chat: Vec<OldLine>,
    latest: Option<StoredMatch>,
    /// The opener's earlier matches, whose other player had not seen how they ended.
    unsettled: Vec<StoredMatch>,
    /// With the opener as Home.
    rivalries: Vec<(Key, Rivalry)>,
    is_ready: bool,
    ticket: u64,
}

#[derive(Deserialize)]
struct Member {
    key: Key,
    name: String,
    _is_present: bool,
    _is_ready: bool,
}

#[derive(Deserialize)]
struct OldLine {
    author: Key,
    name: String,
    text: String,
    id: u64,
    _signature: Signature,
}

impl From<SavedV1> for Saved {
    fn from(old: SavedV1) -> Saved {
        let mut saved = Saved::empty(old.invitation, old.identity);
        let lobby = &mut saved.lobby;
        for member in &old.members {
            introduce(&mut lobby.people, member.key, &member.name);
            lobby.people.note_met(member.key);
        }
        for line in old.chat.iter().rev() {
            introduce(&mut lobby.people, line.author, &line.name);
        }
        for OldLine {
            author, text, id, ..
        } in old.chat
        {
            lobby
                .chat
                .add(Signed::unsigned(author, Line { text, nonce: id }));
        }
        if old.is_ready {
            // Entering the room draws the ticket that counts.
            lobby.offers.offer_to_all(&mut Dice::new(old.ticket));
        }

        let side = if saved.is_opener() {
            Side::Home
        } else {
            Side::Away
        };
        let rivalries = old.rivalries.into_iter();
        let rivalries = rivalries.map(|(key, rivalry)| (key, rivalry.seen_from(side)));
        let matches = old.unsettled.into_iter().chain(old.latest);
        let own: Vec<Duel> = matches
            .filter(|held| held.seat.is_some())
            .map(Duel::from)
            .collect();
        let is_shown = old.is_at_match || own.last().is_some_and(Duel::is_playing);
        saved.matches = Matches::restored(own, !is_shown, rivalries.collect());
        saved
    }
}

/// Gives someone a card that stands until they send their own.
fn introduce(people: &mut People, key: Key, name: &str) {
    if people.card(key).is_none() {
        let card = Card {
            name: clean_name(name).unwrap_or_else(|| "?".to_owned()),
            flag: key.number(),
            ..Card::default()
        };
        people.file(Signed::unsigned(key, card), |_| false);
    }
}
