//! What a room tells its owner has happened.

use super::duel::MatchId;
use super::identity::Key;
use super::lobby::Reaction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// This browser has a seat in a new match.
    MatchBegan(MatchId),
    /// Anything about a match is different. The next two always come with this one.
    MatchMoved(MatchId),
    VolleyAnswered(MatchId),
    /// The match has an outcome, or another one than before: it was verified, say.
    MatchEnded(MatchId),
    /// The clock has run out on placing, and the fleet on show is to be confirmed.
    TimeToConfirm,
    /// The clock ran out on a shot, and whatever had not been aimed was fired at random.
    FiredAtRandom,
    Nudged(Key),

    /// Someone's solo game is different.
    SoloShown(Key),
    /// It is the same game, and has gone further.
    SoloFired(Key),

    Arrived(Key),
    Left(Key),
    /// Someone has offered to play, or offers it no longer.
    Readiness(Key),
    /// Whoever was asked to play has begun a match with someone else.
    AskedTooLate(Key),
    /// Whoever was asked to play did not take it up.
    AskedInVain(Key),
    /// The chat's last line is new, and by this author.
    Said(Key),
    Reacted(Key, Reaction),
    TournamentBegan,
    TournamentEnded,

    /// Both are in the room, and no link between them opens.
    Unreachable(Key),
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

    pub fn add_all(&mut self, all: Vec<News>) {
        for news in all {
            self.add(news);
        }
    }

    pub fn take(&mut self) -> Vec<News> {
        std::mem::take(&mut self.0)
    }
}
