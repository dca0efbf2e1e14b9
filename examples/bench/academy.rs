//! The figures behind the Academy's ranks and its ladder of puzzles. See docs/academy.md.

use crate::figures::{estimate, spread, timed};
use baselines::shooters::Shooter;
use battaglia_navale::ai::puzzle::{Grade, Puzzle};
use battaglia_navale::ai::review;
use battaglia_navale::game::Dice;

/// Every shot is counted, so this trial plays only one game in so many.
const GAMES_PER_COUNTED: usize = 5;
const GAMES_PER_PUZZLE: usize = 10;
/// A game against the Captain is lost after about so many.
const CAPTAINS_SHOTS: usize = 45;

pub fn skill(games: usize, dice: &mut Dice) {
    for shooter in Shooter::ALL {
        let mut whole = Vec::new();
        let mut cut_short = Vec::new();
        for _ in 0..games / GAMES_PER_COUNTED {
            let mut steps = shooter.steps_of_a_game(dice);
            whole.push(100.0 * f64::from(review::skill(&steps)));
            steps.truncate(CAPTAINS_SHOTS);
            cut_short.push(100.0 * f64::from(review::skill(&steps)));
        }
        let [whole, cut_short] = [whole, cut_short].map(|skills| estimate(&skills));
        println!("  {whole}%, and {cut_short}% in the first {CAPTAINS_SHOTS} shots: {shooter:?}");
    }
}

pub fn puzzles(games: usize, dice: &mut Dice) {
    for (level, &grade) in (1..).zip(Grade::LADDER) {
        let mut finding = Vec::new();
        let mut judging = Vec::new();
        for _ in 0..games / GAMES_PER_PUZZLE {
            let mut puzzle = timed(&mut finding, || Puzzle::find(grade, dice));
            let wrong = dice.pick((puzzle.possible() - puzzle.right_shots()).iter());
            timed(&mut judging, || {
                puzzle
                    .fire(wrong.expect("most first shots are wrong"))
                    .expect("a new square");
                puzzle.escapes()
            });
        }
        println!("  level {level:2}, finding a puzzle:  {}", spread(finding));
        println!("    answering a wrong shot:   {}", spread(judging));
    }
}
