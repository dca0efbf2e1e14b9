//! What two players on one device can ask for, besides playing.

#[derive(Clone, Debug, PartialEq)]
pub enum TwoHereIntent {
    /// Names the player whom the curtain is down for.
    Rename(String),
    /// After a finished game this is the rematch, which the other player starts.
    NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwoHereQuestion {
    /// The game under way would be lost.
    NewGame,
    /// So would the names and the score.
    NewPlayers,
}
