//! Every level builds a salvo one square at a time, knowing which it has chosen but not their
//! answers.

use crate::game::{Chart, Square, Squares};

/// `size` squares, each from `next` given those before it. There are none if the chart is finished,
/// or has too few squares left.
pub(super) fn square_by_square(
    chart: &Chart,
    size: usize,
    mut next: impl FnMut(Squares) -> Option<Square>,
) -> Option<Vec<Square>> {
    if chart.is_finished() || size > chart.unknown().len() as usize {
        return None;
    }
    let mut volley = Vec::new();
    while volley.len() < size {
        volley.push(next(volley.iter().copied().collect())?);
    }
    Some(volley)
}
