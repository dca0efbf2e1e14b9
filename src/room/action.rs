//! What a person can do in a room. Whatever cannot be done at the moment changes nothing.

use super::duel::MatchId;
use super::identity::Key;
use super::lobby::Reaction;
use super::terms::Terms;
use battaglia_navale::game::{Layout, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For the matches that this person offers, and the tournaments that they start.
    SetTerms(Terms),
    /// Offers a match to anyone.
    Ready,
    /// Offers the latest match again, to the same opponent.
    OfferRematch,
    /// Offers the tournament's match against this opponent.
    OfferPairing(Key),
    WithdrawOffer,
    /// Takes up the offer that has this ticket.
    Ask {
        of: Key,
        ticket: u64,
    },

    Commit(Layout),
    /// The squares chosen so far, which the clock fires at first should it run out.
    Aim(Vec<Square>),
    Fire(Vec<Square>),
    Resign,
    /// Ends the match as interrupted, with no winner.
    CallOff,
    Nudge,
    Watch(MatchId),
    /// Stops watching, or leaves a result.
    PutAway,

    React(Reaction),
    Mute(Key, bool),

    StartTournament,
    /// Also calls off a match that is under way against this opponent.
    ClaimWalkover(Key),
    LeaveTournament,
    /// Tells everyone that this person leaves the room.
    SayFarewell,
}
