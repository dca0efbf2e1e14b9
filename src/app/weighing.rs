//! The worker's part in assessing a finished game: each shot beside the best on offer, and the drill
//! that it belongs to.

use super::drill::Drill;
use super::formats::replay::Replay;
use super::job::WeighedShot;
use super::shooting::{Frame, Shooting};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Chart, Rules, Side, Squares};

/// Few enough that nothing waits long behind them.
const CLASSIC_SHOTS_A_JOB: usize = 8;
/// Other fleets may take several times as long to count.
const OTHER_SHOTS_A_JOB: usize = 4;

/// The next few of the player's shots, from this index on.
pub fn weigh(replay: &Replay, from: usize) -> Option<Vec<WeighedShot>> {
    let most = match replay.game.rules() {
        Rules::CLASSIC => CLASSIC_SHOTS_A_JOB,
        _ => OTHER_SHOTS_A_JOB,
    };
    let frames = Shooting::of(Side::Home, &replay.game).frames;
    let weigh_one = |index: usize| {
        let frame = &frames[index];
        let chances = Chances::of_chart(&frame.before)?;
        let step = frame.step_by(&chances, frame.shot())?;
        let drill = drill_of(frame, &frames[..index]);
        Some(WeighedShot { step, drill })
    };
    (from..frames.len()).take(most).map(weigh_one).collect()
}

fn drill_of(frame: &Frame, earlier: &[Frame]) -> Drill {
    if !frame.before.hits().is_empty() {
        return if shows_touching_ships(&frame.before) {
            Drill::Touching
        } else {
            Drill::Finishing
        };
    }
    let hunting = earlier
        .iter()
        .filter(|frame| frame.before.hits().is_empty());
    let searched: Squares = hunting.map(|frame| frame.shot().square).collect();
    if searched.neighbours().contains(frame.shot().square) {
        Drill::Checkerboard
    } else {
        Drill::Room
    }
}

/// Whether a hit lies beside a wreck, or two lie side by side that no one ship afloat can cover.
fn shows_touching_ships(chart: &Chart) -> bool {
    let Some(position) = chart.classic() else {
        return false;
    };
    let hits = position.hits();
    let wrecks: Squares = position.sunk().collect();
    let is_on_one_ship = |squares: Squares| {
        let mut placements = position.afloat().flat_map(|ship| position.placements(ship));
        placements.any(|placement| (squares - placement.squares()).is_empty())
    };
    let with_its_neighbours = |hit: Squares| hit | (hit.neighbours() & hits);
    let mut clusters = hits.iter().map(Squares::from).map(with_its_neighbours);
    wrecks.neighbours().meets(hits) || !clusters.all(is_on_one_ship)
}
