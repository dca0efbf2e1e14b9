//! Measures the AI beside its baselines. See docs/ai.md.

mod academy;
mod figures;
mod house_rules;
mod trials;

use battaglia_navale::game::Dice;
use std::process::ExitCode;

const USAGE: &str = "usage: bench [GAMES] [count|shoot|learn|hide|duel|rules|skill|puzzles]...   (GAMES is 1000 unless given, and at least 10)";
const DEFAULT_GAMES: usize = 1000;
const FEWEST_GAMES: usize = 10;

#[derive(Clone, Copy)]
struct Trial {
    name: &'static str,
    run: fn(usize, &mut Dice),
}

const TRIALS: [Trial; 8] = [
    Trial {
        name: "count",
        run: trials::count,
    },
    Trial {
        name: "shoot",
        run: trials::shoot,
    },
    Trial {
        name: "learn",
        run: trials::learn,
    },
    Trial {
        name: "hide",
        run: trials::hide,
    },
    Trial {
        name: "duel",
        run: trials::duel,
    },
    Trial {
        name: "rules",
        run: house_rules::trial,
    },
    Trial {
        name: "skill",
        run: academy::skill,
    },
    Trial {
        name: "puzzles",
        run: academy::puzzles,
    },
];

fn main() -> ExitCode {
    let mut games = DEFAULT_GAMES;
    let mut chosen = Vec::new();
    for argument in std::env::args_os().skip(1) {
        let argument = argument.to_string_lossy();
        if let Ok(number @ FEWEST_GAMES..) = argument.parse() {
            games = number;
        } else if let Some(&trial) = TRIALS.iter().find(|trial| trial.name == argument) {
            chosen.push(trial);
        } else {
            eprintln!("cannot use {argument:?}\n{USAGE}");
            return ExitCode::from(2);
        }
    }
    if chosen.is_empty() {
        chosen = TRIALS.to_vec();
    }
    for trial in chosen {
        println!("{}", trial.name);
        (trial.run)(games, &mut Dice::new(1));
    }
    ExitCode::SUCCESS
}
