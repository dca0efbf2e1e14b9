//! What a player can do with a game by link, besides playing it.

#[derive(Clone, Debug, PartialEq)]
pub enum ByLinkIntent {
    /// Goes on from an invitation to placing a fleet.
    Accept,
    /// Says that the letter in question is for the player.
    Claim,
    /// Takes that back.
    Disclaim,
    /// The line that goes with an offer.
    Write(String),
    Share,
    CopyLink,
    SkipToResult,
    Rematch,
    /// Takes the game off the list.
    PutAway,
}
