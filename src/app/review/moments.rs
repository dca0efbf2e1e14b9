//! The shots that are worth a second look.

use battaglia_navale::ai::review::{self, Moment, MomentKind, Step};

/// The moment that gave up the most, and the earliest among equals.
pub fn costliest(steps: &[Step]) -> Option<Moment> {
    let cost = |moment: &Moment| steps[moment.index].best_chance - steps[moment.index].chance;
    let moments = review::moments(steps).into_iter().rev();
    moments.max_by(|one, other| cost(one).total_cmp(&cost(other)))
}

/// What was wrong with a shot, whether or not it is among the few moments of its game.
pub fn mistake_in(step: Step) -> Option<MomentKind> {
    review::moments(&[step]).first().map(|moment| moment.kind)
}
