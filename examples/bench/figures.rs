//! How the results are summed up.

use baselines::games::mean;
use std::time::Instant;

/// The mean and its standard error.
pub fn estimate(values: &[f64]) -> String {
    let centre = mean(values);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    format!("{centre:5.2} ± {:.2}", squares.sqrt() / values.len() as f64)
}

/// Does `work`, and adds its time to `milliseconds`.
pub fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

pub fn spread(mut milliseconds: Vec<f64>) -> String {
    milliseconds.sort_by(f64::total_cmp);
    let percentile = |percent: usize| milliseconds[(milliseconds.len() - 1) * percent / 100];
    format!(
        "mean {:.3} ms, 99th percentile {:.2} ms, slowest {:.2} ms",
        mean(&milliseconds),
        percentile(99),
        percentile(100)
    )
}
