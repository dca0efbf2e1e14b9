//! From the facts to the results and the places. It depends on which facts are held, and never on
//! their order.

use super::charter::Charter;
use super::record::Fact;
use crate::room::identity::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Played { winner: Key },
    Walkover { winner: Key },
}

impl Decision {
    pub fn winner(self) -> Key {
        match self {
            Decision::Played { winner } | Decision::Walkover { winner } => winner,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 0.
    pub round: usize,
    pub players: [Key; 2],
    pub decision: Option<Decision>,
    /// Whether two claims cancel at the highest number, which only a liar would bring about.
    pub is_deadlocked: bool,
}

impl Pairing {
    pub fn opponent_of(&self, key: Key) -> Option<Key> {
        match self.players {
            [one, other] | [other, one] if one == key => Some(other),
            _ => None,
        }
    }

    pub fn is_played(&self) -> bool {
        matches!(self.decision, Some(Decision::Played { .. }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub key: Key,
    /// From 1. Players whom nothing tells apart share one.
    pub place: usize,
    pub wins: usize,
    pub losses: usize,
    /// How many of the wins were not played.
    pub walkovers: usize,
}

/// The facts of a tournament, each with its author.
pub struct Facts(pub Vec<(Key, Fact)>);

impl Facts {
    pub fn has(&self, author: Key, fact: Fact) -> bool {
        self.0.contains(&(author, fact))
    }

    /// The number of `author`'s claim, or 0 without one.
    pub fn claim(&self, author: Key, opponent: Key) -> u8 {
        let number_in = |&(key, fact): &(Key, Fact)| match fact {
            Fact::Claims { against, number } if key == author && against == opponent => {
                Some(number)
            }
            _ => None,
        };
        self.0.iter().filter_map(number_in).max().unwrap_or(0)
    }

    pub fn pairings(&self, charter: &Charter) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round, pairs) in charter.rounds().into_iter().enumerate() {
            pairings.extend(pairs.into_iter().map(|players| Pairing {
                round,
                players,
                decision: self.decide(players),
                is_deadlocked: self.is_deadlocked(players),
            }));
        }
        pairings
    }

    fn is_deadlocked(&self, [one, other]: [Key; 2]) -> bool {
        self.claim(one, other) == u8::MAX && self.claim(other, one) == u8::MAX
    }

    /// A proven cheat loses whatever else is on record, and a played result overrides any claim.
    fn decide(&self, [one, other]: [Key; 2]) -> Option<Decision> {
        let winner_by = |test: &dyn Fn(Key, Key) -> bool| {
            let mut both_ways = [(one, other), (other, one)].into_iter();
            let found = both_ways.find(|&(winner, loser)| test(winner, loser));
            found.map(|(winner, _)| winner)
        };
        let was_cheated = |winner, by| self.has(winner, Fact::WasCheated { by });
        let has_won = |winner, loser| {
            self.has(loser, Fact::Lost { to: winner })
                || self.has(winner, Fact::Won { against: loser })
        };
        let has_claimed = |winner, loser| self.claim(winner, loser) > self.claim(loser, winner);
        let has_stayed =
            |winner, loser| self.has(loser, Fact::Withdrew) && !self.has(winner, Fact::Withdrew);

        if let Some(winner) = winner_by(&was_cheated).or_else(|| winner_by(&has_won)) {
            return Some(Decision::Played { winner });
        }
        let winner = winner_by(&has_claimed).or_else(|| winner_by(&has_stayed))?;
        Some(Decision::Walkover { winner })
    }
}

/// Best first: by wins, then by wins among those who are level, then by fewer walkovers.
pub fn standings(players: &[Key], pairings: &[Pairing]) -> Vec<Standing> {
    let beaten_by = |key: Key| {
        let is_won = move |pairing: &&Pairing| pairing.decision.map(Decision::winner) == Some(key);
        pairings.iter().filter(is_won)
    };
    let wins = |key| beaten_by(key).count();
    let played_wins = |key| beaten_by(key).filter(|pairing| pairing.is_played()).count();
    let wins_among_level = |key| {
        let losers = beaten_by(key).filter_map(|pairing| pairing.opponent_of(key));
        losers.filter(|&loser| wins(loser) == wins(key)).count()
    };
    let decided = |key| {
        let own = pairings
            .iter()
            .filter(|pairing| pairing.players.contains(&key));
        own.filter(|pairing| pairing.decision.is_some()).count()
    };

    let merit = |&key: &Key| [wins(key), wins_among_level(key), played_wins(key)];
    let merits: Vec<[usize; 3]> = players.iter().map(merit).collect();
    let standing = |(&key, merit): (&Key, &[usize; 3])| Standing {
        key,
        place: 1 + merits.iter().filter(|other| *other > merit).count(),
        wins: wins(key),
        losses: decided(key) - wins(key),
        walkovers: wins(key) - played_wins(key),
    };
    let unsorted: Vec<Standing> = players.iter().zip(&merits).map(standing).collect();
    let in_place = |place| unsorted.iter().filter(move |row| row.place == place);
    (1..=players.len()).flat_map(in_place).copied().collect()
}
