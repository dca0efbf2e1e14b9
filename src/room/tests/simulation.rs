//! Many seeded evenings. The everyday tests play a few, and `cargo xtask` runs the longer ones.

use super::evening::{self, Plan, Tally};
use crate::codes::rules;
use std::thread;

const MATCHES_AN_EVENING: usize = 20;
const THREADS: u64 = 2;

/// Plays evenings until each thread's share of `count` is in its tally.
fn play(plan: Plan, count: usize, counted: fn(&Tally) -> usize) -> Tally {
    let play_share = move |first: u64| {
        let mut tally = Tally::default();
        let mut seeds = (first..).step_by(THREADS as usize);
        while counted(&tally) * (THREADS as usize) < count {
            tally += evening::play(seeds.next().unwrap(), plan);
        }
        tally
    };
    let threads: Vec<_> = (0..THREADS)
        .map(|first| thread::spawn(move || play_share(first)))
        .collect();
    let mut tally = Tally::default();
    for thread in threads {
        tally += thread.join().unwrap();
    }
    println!("{plan:?}: {tally:#?}");
    tally
}

fn play_matches(count: usize) {
    let tally = play(Plan::Matches(MATCHES_AN_EVENING), count, Tally::matches);
    assert!(tally.played_out > count / 2);
    assert_eq!(tally.rules.count_ones() as usize, rules::all().len());
    for often in [tally.resigned, tally.called_off, tally.watched] {
        assert!(often > count / 200);
    }
    assert!(tally.splits > count / 50 && tally.leavers > count / 100 && tally.reloads > count / 10);
}

fn play_tournaments(count: usize) {
    let tally = play(Plan::Tournament, count, |tally| tally.tournaments);
    assert!(tally.played_out > 5 * count);
    for often in [tally.walkovers, tally.reloads, tally.splits, tally.leavers] {
        assert!(often > count / 10);
    }
}

#[test]
fn every_match_ends_with_all_sides_agreed() {
    play_matches(500);
}

#[test]
fn every_tournament_ends_with_one_table() {
    play_tournaments(18);
}

#[test]
#[ignore = "cargo xtask test --rooms runs it"]
fn at_length() {
    play_tournaments(200);
    play_matches(10_000);
}

#[test]
#[ignore = "cargo xtask bench rooms runs it"]
fn soak() {
    play_matches(100_000);
}
