//! How long a match has waited for a person.
//!
//! Time cannot be proved, so each page counts for itself and acts only for its own player.

use super::header::MatchId;
use super::state::Duel;
use battaglia_navale::game::Side;
use serde::{Deserialize, Serialize};

/// Without a clock, a player may be nudged after so long, and again after as long.
const NUDGE_MS: u64 = 15_000;
const PATIENCE_MS: u64 = 3 * 60_000;

/// One fleet to place, or one volley to aim.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Decision {
    id: MatchId,
    /// How many came before it. Nothing while the fleets are placed.
    volleys: Option<usize>,
}

impl Decision {
    fn due_in(duel: &Duel) -> Option<Decision> {
        let is_due = Side::BOTH.into_iter().any(|side| duel.waits_for(side));
        is_due.then(|| Decision {
            id: duel.id(),
            volleys: duel.game().map(|game| game.volleys().len()),
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    decision: Option<Decision>,
    spent_ms: u64,
    nudged_at_ms: u64,
}

impl Clock {
    pub fn run(&mut self, duel: &Duel, elapsed_ms: u64) {
        let decision = Decision::due_in(duel);
        if decision == self.decision {
            self.spent_ms = self.spent_ms.saturating_add(elapsed_ms);
        } else {
            // Part of this tick passed before the decision was due, and is not held against it.
            *self = Clock {
                decision,
                ..Clock::default()
            };
        }
    }

    pub fn spent_ms(&self, duel: &Duel) -> u64 {
        let is_timed = self.decision.is_some() && self.decision == Decision::due_in(duel);
        if is_timed { self.spent_ms } else { 0 }
    }

    /// Nothing if the match has no clock, or waits for nobody.
    pub fn left_ms(&self, duel: &Duel) -> Option<u64> {
        let pace = duel.terms().clock?;
        let seconds = match Decision::due_in(duel)?.volleys {
            None => pace.seconds_to_place(),
            Some(_) => pace.seconds_to_fire(),
        };
        Some((u64::from(seconds) * 1_000).saturating_sub(self.spent_ms(duel)))
    }

    pub fn allows_nudge(&self, duel: &Duel) -> bool {
        let is_overdue = self.spent_ms(duel) >= self.nudged_at_ms.saturating_add(NUDGE_MS);
        duel.terms().clock.is_none() && is_waiting(duel) && is_overdue
    }

    /// Whether the opponent has taken longer than any clock allows.
    pub fn has_waited_in_vain(&self, duel: &Duel) -> bool {
        is_waiting(duel) && self.spent_ms(duel) >= PATIENCE_MS
    }

    pub fn note_nudge(&mut self) {
        self.nudged_at_ms = self.spent_ms;
    }
}

/// Whether this browser's player waits for the opponent alone.
fn is_waiting(duel: &Duel) -> bool {
    duel.seat()
        .is_some_and(|seat| duel.waits_for(seat.other()) && !duel.waits_for(seat))
}
