//! Measures the AI beside its baselines. See docs/ai.md.

mod games;
mod habits;
mod plain;
mod spy;

use battaglia_navale::ai::{self, Level, Opponent};
use battaglia_navale::game::{Dice, Fleet, Position, Square};
use games::{careless, mean, play, shots};
use std::collections::HashSet;
use std::process::ExitCode;
use std::time::Instant;

const USAGE: &str = "usage: bench [GAMES] [count|shoot|learn|hide|duel]...   (GAMES is 1000 unless given, and at least 10)";
type Trial = fn(usize, &mut Dice);
const TRIALS: [(&str, Trial); 5] = [
    ("count", count),
    ("shoot", shoot),
    ("learn", learn),
    ("hide", hide),
    ("duel", duel),
];
/// The plain counter needs minutes for an opening, so it gets only positions up to this effort.
const PLAIN_EFFORT: u64 = 20_000_000;

fn main() -> ExitCode {
    let (mut games, mut chosen) = (1000, Vec::new());
    for argument in std::env::args_os().skip(1) {
        let argument = argument.to_string_lossy();
        match (
            argument.parse(),
            TRIALS.into_iter().find(|(name, _)| *name == argument),
        ) {
            (Ok(number @ 10..), _) => games = number,
            (_, Some(trial)) => chosen.push(trial),
            _ => {
                eprintln!("cannot use {argument:?}\n{USAGE}");
                return ExitCode::from(2);
            }
        }
    }
    for (name, trial) in if chosen.is_empty() {
        TRIALS.to_vec()
    } else {
        chosen
    } {
        println!("{name}");
        trial(games, &mut Dice::new(1));
    }
    ExitCode::SUCCESS
}

/// The mean and its standard error.
fn estimate(values: &[f64]) -> String {
    let centre = mean(values);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    format!("{centre:5.2} ± {:.2}", squares.sqrt() / values.len() as f64)
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

fn spread(milliseconds: &mut [f64]) -> String {
    milliseconds.sort_by(f64::total_cmp);
    let at = |percent: usize| milliseconds[(milliseconds.len() - 1) * percent / 100];
    format!(
        "mean {:.3} ms, 99th percentile {:.2} ms, slowest {:.2} ms",
        mean(milliseconds),
        at(99),
        at(100)
    )
}

/// The positions of one game in 25, every other one of them careless.
fn count(games: usize, dice: &mut Dice) {
    let (mut captain, mut seen) = (Opponent::new(Level::Captain, &[]), HashSet::new());
    let (mut all, mut small, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    for game in 0..games.div_ceil(25) {
        let fleet = Fleet::random(dice);
        let shooter = |position: &Position| {
            if game % 2 == 0 {
                careless(position, dice)
            } else {
                captain.shot(position, dice)
            }
        };
        for (position, _) in play(&fleet, shooter)
            .into_iter()
            .filter(|(position, _)| seen.insert(*position))
        {
            let count = timed(&mut all, || ai::count(&position));
            if plain::effort(&position) <= PLAIN_EFFORT {
                small.extend(all.last());
                let (total, covering) = timed(&mut plain, || plain::count(&position));
                let agrees = |square: Square| count.covering(square) == covering[square.index()];
                assert!(
                    count.total() == total && Square::all().all(agrees),
                    "the counts differ for {position}"
                );
            }
        }
    }
    println!("  all {} positions: {}", all.len(), spread(&mut all));
    println!("  the {} smallest:  {}", small.len(), spread(&mut small));
    println!("  the same, by plain enumeration: {}", spread(&mut plain));
}

fn shoot(games: usize, dice: &mut Dice) {
    let fleets: Vec<Fleet> = (0..games).map(|_| Fleet::random(dice)).collect();
    for &level in Level::ALL {
        let (mut opponent, mut times) = (Opponent::new(level, &[]), Vec::new());
        let mut length = |fleet| {
            play(fleet, |position| {
                timed(&mut times, || opponent.shot(position, dice))
            })
            .len() as f64
        };
        let lengths: Vec<f64> = fleets.iter().map(&mut length).collect();
        println!(
            "  {:8} {} shots; a shot: {}",
            format!("{level:?}"),
            estimate(&lengths),
            spread(&mut times)
        );
    }
}

/// For each habit, players who each show ten fleets and then play ten games.
fn learn(games: usize, dice: &mut Dice) {
    let mut captain = Opponent::new(Level::Captain, &[]);
    for (name, player) in habits::PLAYERS {
        let (mut lengths, mut saved) = (Vec::new(), Vec::new());
        for _ in 0..games / 10 {
            let fleets = player(dice, habits::LESSONS + 10);
            let (lessons, fleets) = fleets.split_at(habits::LESSONS);
            let [admiral, captain] = [&mut Opponent::new(Level::Admiral, lessons), &mut captain]
                .map(|opponent| {
                    mean(
                        &fleets
                            .iter()
                            .map(|fleet| shots(opponent, fleet, dice))
                            .collect::<Vec<_>>(),
                    )
                });
            lengths.push(admiral);
            saved.push(captain - admiral);
        }
        println!(
            "  {name:10} Admiral {} shots, {} fewer than the Captain",
            estimate(&lengths),
            estimate(&saved)
        );
    }
}

fn hide(games: usize, dice: &mut Dice) {
    let mut captain = Opponent::new(Level::Captain, &[]);
    for (name, level) in [("uniform", Level::Captain), ("Admiral's", Level::Admiral)] {
        let hider = Opponent::new(level, &[]);
        let fleets: Vec<Fleet> = (0..50_000 + games).map(|_| hider.place(dice)).collect();
        let (fleets, studied) = fleets.split_at(games);
        let spy = spy::Spy::new(studied, dice);
        let plain: Vec<f64> = fleets
            .iter()
            .map(|fleet| shots(&mut captain, fleet, dice))
            .collect();
        let informed: Vec<f64> = fleets
            .iter()
            .map(|fleet| play(fleet, |at| spy.shot(at, dice)).len() as f64)
            .collect();
        println!(
            "  {name:9} fleets cost the Captain {} shots, and the spy {}",
            estimate(&plain),
            estimate(&informed)
        );
    }
}

/// As a hit shoots again, a game is a race in misses, and a tie goes to whoever started.
fn duel(games: usize, dice: &mut Dice) {
    let [mut admiral, mut captain] =
        [Level::Admiral, Level::Captain].map(|level| Opponent::new(level, &[]));
    let mut wins = Vec::new();
    for game in 0..games {
        let (admirals, captains) = (admiral.place(dice), captain.place(dice));
        let (ours, theirs) = (
            shots(&mut admiral, &captains, dice),
            shots(&mut captain, &admirals, dice),
        );
        wins.push(100.0 * f64::from(ours < theirs || ours == theirs && game % 2 == 0));
    }
    println!(
        "  the Admiral wins {} percent of games against the Captain",
        estimate(&wins)
    );
}
