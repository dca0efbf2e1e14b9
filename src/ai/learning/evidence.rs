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

/// Judges an event that was `seen` so many times in `fleets` fleets. Each fleet has one try at it
/// for each of `chances`, which hold without the habit. `prior` is the odds of the habit before any
/// lesson.
pub(super) fn judge(seen: f32, fleets: f32, chances: &[f32], prior: f32) -> Verdict {
    // A factor `f` turns a chance `p` into `f·p / (1 + (f − 1)·p)`, and `1 − p` into
    // `(1 − p) / (1 + (f − 1)·p)`. So the likelihood of the lessons gains `f` for each event seen,
    // and loses that denominator for each try.
    let log_likelihoods = FACTORS.map(|factor| {
        let denominator = |chance: &f32| 1.0 + (factor - 1.0) * chance.min(1.0);
        let per_fleet: f32 = chances.iter().map(denominator).product();
        seen * logf(factor) - fleets * logf(per_fleet)
    });

    // Likelihoods are taken relative to the highest, as they could overflow.
    let highest = log_likelihoods.into_iter().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    let mut weighted_log_factors = 0.0;
    for (factor, log_likelihood) in FACTORS.into_iter().zip(log_likelihoods) {
        let likelihood = expf(log_likelihood - highest);
        total += likelihood;
        weighted_log_factors += likelihood * logf(factor);
    }

    // Bayes' rule: the prior odds, times the mean likelihood of the factors.
    let evidence = highest + logf(prior * total / FACTORS.len() as f32);
    let mean_log_factor = weighted_log_factors / total;
    let odds_against = expf(-evidence);
    Verdict {
        evidence,
        factor: expf(mean_log_factor / (1.0 + odds_against)),
    }
}
