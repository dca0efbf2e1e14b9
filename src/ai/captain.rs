//! The probability map: every way each ship could lie votes for the squares it covers.
//!
//! These shots set each daily challenge's par, so no choice made here under the classic rules may
//! ever change.

use super::arrays::BySquare;
use super::leeway::Leeway;
use crate::game::{Chart, Dice, Square, Squares};

/// How many times more a placement counts for each hit that it explains.
const HIT_WEIGHT: u64 = 50;
/// Until a hit, so many first shots may stray from the best square, so that no two games open
/// alike…
const OPENING_SHOTS: u32 = 3;
/// …to any square that has this percentage of its votes.
const OPENING_PERCENT: u64 = 90;

/// The next square of a volley, of which some may be `chosen` already.
pub(super) fn shot(chart: &Chart, chosen: Squares, dice: &mut Dice) -> Option<Square> {
    let votes = votes(&Leeway::of(chart), chosen);
    let left = chart.unknown() - chosen;
    let most_votes = left.iter().map(|square| votes[square]).max()?;
    let shots_fired = (chart.rules().grid() - left).len();
    let is_opening = shots_fired < OPENING_SHOTS && chart.hits().is_empty();
    let percent = if is_opening { OPENING_PERCENT } else { 100 };
    let has_enough = |&square: &Square| votes[square] * 100 >= most_votes * percent;
    dice.pick(left.iter().filter(has_enough))
}

fn votes(leeway: &Leeway, chosen: Squares) -> BySquare<u64> {
    let mut votes = BySquare::filled(0);
    leeway.each_line(|line| {
        let squares = line.squares();
        let explained = (squares & leeway.hits).len();
        // One shot of a salvo is enough to find a ship, but it takes several to finish one.
        if explained > 0 || !squares.meets(chosen) {
            let ships = u64::from(leeway.ships[line.length]);
            votes.add_along(line, ships * HIT_WEIGHT.pow(explained));
        }
    });
    votes
}
