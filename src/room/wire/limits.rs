//! How much one link may ask of this page.

use super::message::Message;
use crate::room::allowance::Allowance;
use crate::room::lobby::Gossip;

/// Replaying a solo game takes about as long as checking so many signatures.
const SOLO_CHECKS: usize = 4;

/// An honest page paces itself well within these, also for a receiver that was frozen for a while.
pub struct Limits {
    packets: Allowance,
    /// Signatures, which are nearly all of the time that a message takes.
    checks: Allowance,
    lines: Allowance,
    reactions: Allowance,
    nudges: Allowance,
}

pub enum Verdict {
    Heard,
    /// One too many of something that does not matter.
    Dropped,
    Abuse,
}

impl Limits {
    pub fn new() -> Limits {
        Limits {
            packets: Allowance::new(25, 400),
            checks: Allowance::new(10, 2_500),
            lines: Allowance::new(500, 90),
            reactions: Allowance::new(1_000, 5),
            nudges: Allowance::new(10_000, 2),
        }
    }

    pub fn refill(&mut self, elapsed_ms: u64) {
        self.packets.refill(elapsed_ms);
        self.checks.refill(elapsed_ms);
        self.lines.refill(elapsed_ms);
        self.reactions.refill(elapsed_ms);
        self.nudges.refill(elapsed_ms);
    }

    pub fn allows_packet(&mut self) -> bool {
        self.packets.take()
    }

    pub fn judge(&mut self, message: &Message) -> Verdict {
        let is_within = match message {
            Message::Reaction(..) if !self.reactions.take() => return Verdict::Dropped,
            Message::Nudge if !self.nudges.take() => return Verdict::Dropped,
            Message::Events(_, events) => self.checks.take_several(events.len()),
            Message::Solo(_) => self.checks.take_several(SOLO_CHECKS),
            Message::Gossip(all) => {
                let lines = all.iter().filter(|one| matches!(one, Gossip::Line(_)));
                let signatures = all.iter().map(Gossip::signatures).sum();
                self.lines.take_several(lines.count()) && self.checks.take_several(signatures)
            }
            _ => true,
        };
        if is_within {
            Verdict::Heard
        } else {
            Verdict::Abuse
        }
    }
}
