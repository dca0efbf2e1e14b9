//! Telling a tap that hurries the computer from one that fires.
//!
//! Both land on the radar, and the turn may come back while the finger is on its way.

use battaglia_navale::game::Square;

/// A tap that lands sooner than this after the turn came back had set out before that was seen.
const REACTION_MS: u64 = 300;
/// Taps at one spot with shorter gaps than this are one burst, and all mean the same.
const BURST_GAP_MS: u64 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haste {
    /// When the computer last fired without being hurried, which the player could not foresee.
    surprised_at: Option<u64>,
    last_hasty_tap: Option<HastyTap>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct HastyTap {
    square: Square,
    at: u64,
}

impl Haste {
    pub fn note_unhurried_shot(&mut self, now: u64) {
        self.surprised_at = Some(now);
    }

    pub fn note_hasty_tap(&mut self, square: Square, now: u64) {
        self.last_hasty_tap = Some(HastyTap { square, at: now });
    }

    /// Whether a tap in the player's turn may still have been meant for the computer's. If it was
    /// not, the haste is over.
    pub fn judge_tap(&mut self, square: Square, would_fire: bool, now: u64) -> bool {
        let is_too_soon = self
            .surprised_at
            .is_some_and(|at| now.abs_diff(at) < REACTION_MS);
        let burst = self
            .last_hasty_tap
            .filter(|tap| now.abs_diff(tap.at) < BURST_GAP_MS);
        let goes_on_with_burst =
            burst.is_some_and(|tap| would_fire || are_near(tap.square, square));
        let is_hasty = is_too_soon || goes_on_with_burst;
        if is_hasty {
            self.note_hasty_tap(square, now);
        } else {
            *self = Haste::default();
        }
        is_hasty
    }
}

/// A finger that drums on one square slips onto those round it.
fn are_near(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()) <= 1 && one.row().abs_diff(other.row()) <= 1
}
