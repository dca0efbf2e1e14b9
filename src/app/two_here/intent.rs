//! What two players on one device can ask for, besides playing.

#[derive(Clone, Debug, PartialEq)]
pub enum TwoHereIntent {
    /// Names the player whom the curtain is down for.
    Rename(String),
    /// The other player starts it. Should another tab have begun it, the sheet asks first.
    Rematch,
}
