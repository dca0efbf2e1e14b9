//! Chooses a shot. The likeliest square is seldom the best: a miss should also bring the last ship nearer.

use super::plan::Plan;
use crate::ai::field::Window;
use crate::ai::placements::{Placements, RIM, Table, indices, laid};
use crate::game::{Dice, Position, Ship, Square, Squares};

/// What each of a square's merits is worth, roughly in shots saved, in each phase of a game. The figures are a
/// regression of game length on the merits of the squares chosen, over games against uniform fleets.
#[rustfmt::skip]
const WORTH: [[f32; 11]; 7] = [
    // chance   two  three   long   gain   plan  split   room    rim  sinks  short
    // Hunting the last ship
    [ 0.26,  0.00,  0.00,  0.00,  0.01,  0.07, -0.01,  0.00,  0.00,  0.00,  0.00],
    // Hunting the Destroyer and one or two more
    [ 0.21,  0.04, -0.01, -0.06,  0.03,  0.04,  0.02,  0.01,  0.00,  0.00,  0.00],
    // Hunting the Destroyer and three or four more
    [ 0.23, -0.05,  0.08, -0.05,  0.05,  0.04, -0.09,  0.09, -0.02,  0.00,  0.00],
    // Hunting, with the Destroyer sunk
    [ 0.24,  0.00,  0.09,  0.02,  0.13, -0.03, -0.04, -0.01, -0.01,  0.00,  0.00],
    // Finishing the last ship
    [ 1.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00],
    // Finishing, with the Destroyer afloat
    [ 0.82, -0.04,  0.12, -0.01,  0.26, -0.06,  0.30,  0.32,  0.05,  0.08,  0.27],
    // Finishing, with the Destroyer sunk
    [ 0.97,  0.00,  0.11,  0.13,  0.19, -0.07,  0.24,  0.14,  0.07, -0.07,  0.00],
];
/// What the merit `long` gains in a hunt for ships that never touch.
const LONG_SHIP_APART: f32 = 0.07;
/// No square is considered with less than this share of the best chance.
const LEAST_SHARE: f32 = 0.35;
/// In a hunt, only a habit makes a square likelier than this. What is above counts in full.
const LIKELY: f32 = 0.3;
/// Scores this close are a tie, so that rounding does not choose between mirror images.
const TIE: f32 = 2e-4;

/// The chances on each square, summed over placements in the ways that the merits need.
struct Survey {
    any: Window,
    across: Window,
    /// Of the Destroyer, a ship of three squares, and a longer one, where none of it is hit yet.
    unhit: [Window; 3],
    sinking: Window,
    wounded_destroyer: Window,
}

/// The best square not fired at, given the chance of each placement and the weight of ships in `contact`.
pub(super) fn shot(
    position: &Position,
    mut chances: Table<f32>,
    contact: f32,
    dice: &mut Dice,
) -> Option<Square> {
    let (hits, unknown) = (position.hits(), position.unknown());
    let ships: Vec<Ship> = position.afloat().collect();
    let survey = Survey::take(position, &mut chances);
    let plan = Plan::new(&ships, &chances);
    let mut worth = WORTH[phase(&ships, hits.is_empty())];
    // Where ships keep apart, a sinking clears the water round it for free. So it pays to look for the long ones
    // first, and to finish a ship at its likeliest square.
    let apart = (1.0 - contact).max(0.0);
    match hits.is_empty() {
        true => worth[3] += apart * LONG_SHIP_APART,
        false => worth[1..]
            .iter_mut()
            .for_each(|worth| *worth *= 1.0 - apart),
    }
    let most = |map: &Window| {
        unknown
            .iter()
            .map(|square| map[square.index()])
            .fold(0.0, f32::max)
    };
    let (best, most_unhit) = (
        most(&survey.any),
        survey.unhit.each_ref().map(|map| most(map).max(1e-3)),
    );
    let score = |square: Square| {
        let (at, chance) = (square.index(), survey.any[square.index()]);
        // A hunt compares small chances. Beside a hit they are large, and what a miss would tell counts for less.
        let (unit, on_miss, habit) = match hits.is_empty() {
            true => (best, 1.0, (chance - LIKELY).max(0.0)),
            false => (1.0, 1.0 - chance, 0.0),
        };
        let unhit = |class: usize| survey.unhit[class][at] / most_unhit[class] * on_miss;
        let merits = [
            chance / unit,
            unhit(0),
            unhit(1),
            unhit(2),
            plan.gain[at] * on_miss,
            plan.part[at] * on_miss,
            survey.across[at].min(chance - survey.across[at]) / unit,
            (Squares::from(square).neighbours() & unknown).len() as f32 / 4.0 * on_miss,
            f32::from(RIM.contains(square)) * on_miss,
            survey.sinking[at],
            survey.wounded_destroyer[at],
        ];
        habit
            + merits
                .iter()
                .zip(worth)
                .map(|(merit, worth)| merit * worth)
                .sum::<f32>()
    };
    let candidates = unknown
        .iter()
        .filter(|square| survey.any[square.index()] >= best * LEAST_SHARE);
    let scores: Vec<(Square, f32)> = candidates.map(|square| (square, score(square))).collect();
    let top = scores
        .iter()
        .map(|&(_, score)| score)
        .fold(f32::MIN, f32::max);
    dice.pick(
        scores
            .iter()
            .filter(|&&(_, score)| score >= top - TIE)
            .map(|&(square, _)| square),
    )
}

/// The row of [`WORTH`].
fn phase(afloat: &[Ship], hunting: bool) -> usize {
    match (hunting, afloat.len(), afloat.contains(&Ship::Destroyer)) {
        (true, 1, _) => 0,
        (true, 2 | 3, true) => 1,
        (true, _, true) => 2,
        (true, _, false) => 3,
        (false, 1, _) => 4,
        (false, _, true) => 5,
        (false, _, false) => 6,
    }
}

impl Survey {
    /// Sums `chances`, and leaves in them only the placements that have no hit.
    fn take(position: &Position, chances: &mut Table<f32>) -> Survey {
        let empty = [0.0; 100];
        let mut survey = Survey {
            any: empty,
            across: empty,
            unhit: [empty; 3],
            sinking: empty,
            wounded_destroyer: empty,
        };
        for ship in position.afloat() {
            let placements = Placements::within(ship, position.open());
            let wounded = placements.meeting(position.hits());
            placements.each(|code| {
                let chance = chances[ship.index()][code];
                let add =
                    |map: &mut Window| indices(ship, code).for_each(|square| map[square] += chance);
                add(&mut survey.any);
                if code < 100 {
                    add(&mut survey.across);
                }
                if !wounded.contains(code) {
                    return add(&mut survey.unhit[usize::from(ship.length().min(4)) - 2]);
                }
                chances[ship.index()][code] = 0.0;
                if (laid(ship, code) - position.hits()).len() == 1 {
                    add(&mut survey.sinking);
                }
                if ship == Ship::Destroyer {
                    add(&mut survey.wounded_destroyer);
                }
            });
        }
        survey
    }
}
