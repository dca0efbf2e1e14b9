//! Telling a tap that hurries the computer from one that fires.
//!
//! Both land on the radar, and the turn may come back while the finger is on its way.

use battaglia_navale::game::Square;

/// The time to see that the turn is back, and to hold a finger back.
const REACTION_MS: u64 = 400;
/// Taps at one spot with shorter gaps than this are one burst, and all mean the same.
const BURST_GAP_MS: u64 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haste {
    /// When the computer last fired, until the player's next tap.
    computer_fired_at: Option<u64>,
    last_hasty_tap: Option<HastyTap>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct HastyTap {
    square: Square,
    at: u64,
}

impl Haste {
    pub fn note_computers_shot(&mut self, now: u64) {
        self.computer_fired_at = Some(now);
    }

    pub fn note_hasty_tap(&mut self, square: Square, now: u64) {
        self.last_hasty_tap = Some(HastyTap { square, at: now });
    }

    /// `is_hasty` is what [`Haste::is_hasty`] said of it.
    pub fn note_tap_in_turn(&mut self, square: Square, is_hasty: bool, now: u64) {
        *self = Haste::default();
        if is_hasty {
            self.note_hasty_tap(square, now);
        }
    }

    /// Whether the player has not tapped since the computer fired.
    pub fn is_shot_unanswered(&self) -> bool {
        self.computer_fired_at.is_some()
    }

    /// Whether a tap in the player's turn may still have been meant for the computer's. One that
    /// would only aim begins no burst, so a quick double tap on a new square fires.
    pub fn is_hasty(&self, square: Square, would_fire: bool, now: u64) -> bool {
        let is_too_soon = self
            .computer_fired_at
            .is_some_and(|at| now.abs_diff(at) < REACTION_MS);
        let goes_on_with_burst = self
            .last_hasty_tap
            .is_some_and(|tap| now.abs_diff(tap.at) < BURST_GAP_MS && are_near(tap.square, square));
        would_fire && is_too_soon || goes_on_with_burst
    }
}

/// A finger that drums on one square slips onto those round it.
fn are_near(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()) <= 1 && one.row().abs_diff(other.row()) <= 1
}
