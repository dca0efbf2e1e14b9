//! What a room tells its owner has happened.

use super::identity::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    MatchBegan,
    /// Anything about the latest match is different. The next two always come with this one.
    MatchMoved,
    ShotAnswered,
    /// The match has an outcome, or another one than before: it was verified, say.
    MatchEnded,
    /// The host's solo game is different.
    SoloShown,
    /// It is the same game, and has gone further.
    SoloFired,
    Arrived(Key),
    /// Someone who was there already has become ready, or is so no longer.
    Readiness(Key),
    /// The chat's last line is new, and by this author.
    Said(Key),
    ConnectionChanged,
}

/// News that has not been taken yet. Each item stands once, however often it happened.
#[derive(Clone, Default)]
pub struct Untold(Vec<News>);

impl Untold {
    pub fn add(&mut self, news: News) {
        if !self.0.contains(&news) {
            self.0.push(news);
        }
    }

    pub fn take(&mut self) -> Vec<News> {
        std::mem::take(&mut self.0)
    }
}
