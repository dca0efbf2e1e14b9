//! The house rules, in every combination.

mod chances;
mod engine;
mod games;
mod layouts;
mod opponents;
mod review;

use battaglia_navale::game::{Roster, Rules, Spacing, Square, TurnRule};

/// Each fleet with each spacing: all that a layout or a chart depends on.
fn every_sea() -> impl Iterator<Item = Rules> {
    let spacings = |roster| [Spacing::Touching, Spacing::Apart].map(|spacing| sea(roster, spacing));
    [Roster::FIVE, Roster::TEN, Roster::THREE]
        .into_iter()
        .flat_map(spacings)
}

fn sea(roster: Roster, spacing: Spacing) -> Rules {
    Rules::new(roster, spacing, TurnRule::Again)
}

fn every_combination() -> impl Iterator<Item = Rules> {
    every_sea().flat_map(|sea| {
        [TurnRule::Again, TurnRule::OneEach, TurnRule::Salvo]
            .map(|turn| Rules::new(sea.roster(), sea.spacing(), turn))
    })
}

/// Whether two squares are one, or share a side or a corner.
fn in_contact(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()) <= 1 && one.row().abs_diff(other.row()) <= 1
}
