//! Tells a habit from chance, for anything that either happens in a fleet or does not.

use libm::{expf, logf};

/// The factors by which a habit may multiply the odds of its event, all equally likely beforehand.
const FACTORS: [f32; 14] = [
    1. / 256.,
    1. / 64.,
    1. / 16.,
    1. / 8.,
    1. / 4.,
    1. / 2.8,
    1. / 2.,
    2.,
    2.8,
    4.,
    8.,
    16.,
    32.,
    128.,
];

/// What the lessons say of one possible habit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The log-odds that the player has it.
    pub evidence: f32,
    /// By how much it multiplies the odds of its event, shrunk towards 1 as far as it is in doubt.
    pub factor: f32,
}

/// Judges an event that was `seen` so many times in `fleets` fleets. Each fleet has one try at it for each of
/// `chances`, which hold without the habit. `prior` is the odds of the habit before any lesson.
pub(super) fn judge(seen: f32, fleets: f32, chances: &[f32], prior: f32) -> Verdict {
    let support = FACTORS.map(|factor| {
        let growth: f32 = chances
            .iter()
            .map(|chance| 1.0 + (factor - 1.0) * chance.min(1.0))
            .product();
        seen * logf(factor) - fleets * logf(growth)
    });
    let most = support.into_iter().fold(f32::MIN, f32::max);
    let (mut sum, mut log_factor) = (0.0, 0.0);
    for (factor, support) in FACTORS.into_iter().zip(support) {
        let likelihood = expf(support - most);
        sum += likelihood;
        log_factor += likelihood * logf(factor);
    }
    let evidence = most + logf(prior * sum / FACTORS.len() as f32);
    Verdict {
        evidence,
        factor: expf(log_factor / sum / (1.0 + expf(-evidence))),
    }
}
