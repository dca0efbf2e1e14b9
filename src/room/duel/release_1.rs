//! A match as the first protocol wrote it. Its signatures hash these very bytes, so nothing here
//! may change, nor may the types that it shares with today's events.

use super::commitment::{self, Salt};
use super::event::{self, ProvedAnswer, Rivalry, SignedEvent};
use super::header::{Header, Occasion};
use crate::codes::fleet::FleetCode;
use crate::room::identity::{Digest, Key, Signature, digest};
use crate::room::terms::Terms;
use battaglia_navale::game::{BySide, Side, Square};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct StoredMatch {
    pub header: OldHeader,
    pub(super) name: Digest,
    pub seat: Option<Side>,
    pub(super) secret: Option<Secret>,
    pub(super) events: Vec<OldSignedEvent>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct OldHeader {
    ticket: u64,
    /// Whoever opened the room was Home.
    players: BySide<Key>,
}

#[derive(Deserialize)]
pub struct OldSignedEvent {
    event: Event,
    signature: Signature,
}

#[derive(Serialize, Deserialize)]
struct Event {
    by: Side,
    number: u16,
    after: u16,
    action: Move,
}

#[derive(Serialize, Deserialize)]
enum Move {
    Commit(Box<Commitments>, Rivalry),
    Toss(Salt),
    Fire(Square),
    Answer(ProvedAnswer),
    Open(Secret),
    Resign(Secret),
    CallOff,
}

#[derive(Serialize, Deserialize)]
struct Commitments {
    squares: Vec<Digest>,
    ships: [Digest; 5],
    coin: Digest,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Secret {
    seed: [u8; 32],
    ships: [u8; 5],
}

/// What is signed of an event in such a match. Nothing if it could not have been written then.
pub(super) fn event_digest(duel: &Digest, event: &event::Event) -> Option<Digest> {
    let event = Event {
        by: event.by,
        number: event.number,
        after: event.after,
        action: Move::of(&event.action)?,
    };
    Some(digest("event", &(duel, event)))
}

impl Move {
    fn of(action: &event::Move) -> Option<Move> {
        Some(match action {
            event::Move::Commit(commitments, rivalry) => {
                let commitments = Commitments {
                    squares: commitments.squares.clone(),
                    ships: commitments.ships.as_slice().try_into().ok()?,
                    coin: commitments.coin,
                };
                Move::Commit(commitments.into(), *rivalry)
            }
            event::Move::Toss(half) => Move::Toss(*half),
            event::Move::Fire(squares) => Move::Fire(only_one(squares)?),
            event::Move::Answer(answers) => Move::Answer(only_one(answers)?),
            event::Move::Open(secret) => Move::Open(Secret::of(secret)?),
            event::Move::Resign(secret) => Move::Resign(Secret::of(secret)?),
            event::Move::CallOff => Move::CallOff,
        })
    }
}

fn only_one<T: Copy>(items: &[T]) -> Option<T> {
    match items {
        [item] => Some(*item),
        _ => None,
    }
}

impl Secret {
    fn of(secret: &commitment::Secret) -> Option<Secret> {
        Some(Secret {
            seed: secret.seed,
            ships: secret.ships.0.as_slice().try_into().ok()?,
        })
    }
}

impl From<Secret> for commitment::Secret {
    fn from(old: Secret) -> commitment::Secret {
        commitment::Secret {
            seed: old.seed,
            ships: FleetCode(old.ships.into()),
        }
    }
}

impl From<OldHeader> for Header {
    fn from(old: OldHeader) -> Header {
        Header {
            players: old.players,
            tickets: BySide::from_fn(|_| old.ticket),
            terms: Terms::default(),
            occasion: Occasion::Release1,
        }
    }
}

impl From<OldSignedEvent> for SignedEvent {
    fn from(OldSignedEvent { event, signature }: OldSignedEvent) -> SignedEvent {
        let action = match event.action {
            Move::Commit(old, rivalry) => {
                let commitments = commitment::Commitments {
                    squares: old.squares,
                    ships: old.ships.into(),
                    coin: old.coin,
                };
                event::Move::Commit(commitments.into(), rivalry)
            }
            Move::Toss(half) => event::Move::Toss(half),
            Move::Fire(square) => event::Move::Fire(vec![square]),
            Move::Answer(answer) => event::Move::Answer(vec![answer]),
            Move::Open(secret) => event::Move::Open(secret.into()),
            Move::Resign(secret) => event::Move::Resign(secret.into()),
            Move::CallOff => event::Move::CallOff,
        };
        let event = event::Event {
            by: event.by,
            number: event.number,
            after: event.after,
            action,
        };
        SignedEvent { event, signature }
    }
}
