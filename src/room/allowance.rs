//! How often something may happen.

/// A token bucket, counted in milliseconds.
#[derive(Clone)]
pub struct Allowance {
    spent_ms: u64,
    one_every_ms: u64,
    burst: u64,
}

impl Allowance {
    pub const fn new(one_every_ms: u64, burst: u64) -> Allowance {
        Allowance {
            spent_ms: 0,
            one_every_ms,
            burst,
        }
    }

    pub fn refill(&mut self, elapsed_ms: u64) {
        self.spent_ms = self.spent_ms.saturating_sub(elapsed_ms);
    }

    pub fn has_any(&self) -> bool {
        self.clone().take()
    }

    pub fn take(&mut self) -> bool {
        self.take_several(1)
    }

    /// Takes them all, or none.
    pub fn take_several(&mut self, count: usize) -> bool {
        let spent_ms = self.spent_ms + self.one_every_ms * count as u64;
        let is_allowed = spent_ms <= self.one_every_ms * self.burst;
        if is_allowed {
            self.spent_ms = spent_ms;
        }
        is_allowed
    }
}
