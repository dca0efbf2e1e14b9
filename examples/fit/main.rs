//! Fits the Admiral's weights for one fleet and spacing, and prints their table. See docs/ai.md.
//!
//!     cargo run --release --example fit -- ten apart 1 100000 > table
//!     mv table src/ai/admiral/weights/ten_apart.table

mod regression;
mod table;

use battaglia_navale::ai::fitting::{Explorer, Weights};
use battaglia_navale::game::{Dice, Roster, Rules, Spacing, TurnRule};
use regression::Regression;
use std::process::ExitCode;

const USAGE: &str = "usage: fit five|ten|three touching|apart SHOTS_A_TURN GAMES (3000 or more)";
/// How many times the weights are improved, each time from an equal part of the games.
const ROUNDS: u64 = 10;
/// A round needs more games than the regression has unknowns.
const LEAST_GAMES: u64 = 3000;
/// What a round's games still count for in the next, whose weights differ.
const MEMORY: f64 = 0.95;
/// In shots. Less would tell little of the other squares, and more would spoil the games.
const TEMPERATURE: f32 = 0.05;
/// How far a weight is expected to be from the one in use. It moves only on better evidence.
const DOUBT: f64 = 0.05;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((explorer, games)) = read(&arguments) else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    print!("{}", table::write(&fit(explorer, games, DOUBT)));
    ExitCode::SUCCESS
}

fn read(arguments: &[String]) -> Option<(Explorer, u64)> {
    let [fleet, spacing, volley_size, games] = arguments else {
        return None;
    };
    let roster = match fleet.as_str() {
        "five" => Roster::FIVE,
        "ten" => Roster::TEN,
        "three" => Roster::THREE,
        _ => return None,
    };
    let spacing = match spacing.as_str() {
        "touching" => Spacing::Touching,
        "apart" => Spacing::Apart,
        _ => return None,
    };
    let rules = Rules::new(roster, spacing, TurnRule::Again);
    let explorer = Explorer {
        rules,
        volley_size: volley_size.parse().ok().filter(|&size| size > 0)?,
        weights: Weights::of(rules).clone(),
        temperature: TEMPERATURE,
    };
    Some((
        explorer,
        games.parse().ok().filter(|&games| games >= LEAST_GAMES)?,
    ))
}

/// Policy iteration, from the weights in use. A phase that never comes up keeps its own.
fn fit(mut explorer: Explorer, games: u64, doubt: f64) -> Weights {
    let at_first = explorer.weights.clone();
    let games_a_round = games / ROUNDS;
    let mut regression = Regression::new();
    // Other weights to start from get other games, so that fitting again adds to what is known.
    let bits = at_first
        .0
        .as_flattened()
        .iter()
        .map(|weight| u64::from(weight.to_bits()));
    let seed = bits.sum();
    for round in 1..=ROUNDS {
        regression.fade(MEMORY);
        let mut dice = Dice::stream(seed, round);
        for _ in 0..games_a_round {
            let trial = explorer
                .play(&mut dice)
                .expect("the Admiral always has a shot");
            regression.add(&trial);
        }
        let fit = regression.solve(&at_first, doubt);
        explorer.weights = fit.weights;
        eprintln!(
            "round {round}: {:.2} shots a game, ±{:.2} unexplained",
            fit.shots, fit.noise
        );
    }
    explorer.weights
}

#[cfg(test)]
mod tests {
    use super::*;
    use battaglia_navale::ai::fitting::{Merit, Phase};

    #[test]
    fn from_no_weights_it_learns_to_finish_a_ship_at_a_likely_square() {
        let arguments = ["three", "touching", "1", "3000"].map(String::from);
        let (mut explorer, games) = read(&arguments).unwrap();
        explorer.weights = Weights([[0.0; _]; _]);
        // Weights of nothing deserve less trust than those in use.
        let weights = fit(explorer, games, 6.0 * DOUBT);
        assert!(weights.worth(Phase::FinishingLastShip)[Merit::Chance] > 0.1);
        assert!(weights.worth(Phase::FinishingDestroyer)[Merit::Chance] > 0.1);
        assert_eq!(weights.worth(Phase::SalvoAllFound).0, [0.0; _]);
    }

    #[test]
    fn the_tables_in_use_are_as_it_prints_them() {
        let in_use = include_str!("../../src/ai/admiral/weights/five_touching.table");
        assert_eq!(table::write(Weights::of(Rules::CLASSIC)), in_use);
    }
}
