//! Whose turn it is, and who has won.

use super::rules::TurnRule;
use super::{ShotError, Side};

/// What a move did, as far as the turn depends on it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Outcome {
    Missed,
    Hit,
    SankTheFleet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turns {
    pub first: Side,
    pub next: Side,
    pub winner: Option<Side>,
    /// Whether the first side fires every volley.
    pub is_one_sided: bool,
}

impl Turns {
    pub fn new(first: Side) -> Turns {
        Turns {
            first,
            next: first,
            winner: None,
            is_one_sided: false,
        }
    }

    pub fn check(self, shooter: Side) -> Result<(), ShotError> {
        if shooter != self.next {
            return Err(ShotError::OutOfTurn);
        }
        Ok(())
    }

    /// Follows a move of the side that had the turn.
    pub fn advance(&mut self, rule: TurnRule, outcome: Outcome) {
        if self.winner.is_some() {
            // The loser keeps the turn, and may fire on for a score.
            return;
        }
        let shooter = self.next;
        match (outcome, rule) {
            (Outcome::SankTheFleet, _) => self.winner = Some(shooter),
            (Outcome::Hit, TurnRule::Again) => return,
            (Outcome::Hit | Outcome::Missed, _) => {}
        }
        if !self.is_one_sided {
            self.next = shooter.other();
        }
    }
}
