//! The three levels under house rules. The figures of docs/ai.md come from many more games.

use crate::{every_combination, every_sea, sea};
use baselines::games::turns_to_sink;
use battaglia_navale::ai::{Level, Opponent, hide_under};
use battaglia_navale::game::{BySide, Dice, Game, Layout, Roster, Rules, Side, Spacing};

const LEVELS: [Level; 3] = [Level::Sailor, Level::Captain, Level::Admiral];

/// Every level meets the same layouts.
fn mean_turns(rules: Rules, level: Level, volley_size: usize, games: u64) -> f64 {
    let turns = (0..games).map(|game| {
        let dice = &mut Dice::new(game);
        turns_to_sink(&Layout::random(rules, dice), level, volley_size, dice)
    });
    turns.sum::<usize>() as f64 / games as f64
}

#[test]
fn every_level_plays_every_combination_to_its_end() {
    let dice = &mut Dice::new(1);
    for rules in every_combination() {
        for level in LEVELS {
            let layouts = BySide::from_fn(|_| hide_under(rules, level, dice));
            let mut opponent = Opponent::new(level, &[]);
            let mut game = Game::new(rules, Side::Home);
            while game.winner().is_none() {
                let shooter = game.turn();
                let volley = opponent.volley(game.chart(shooter), game.volley_size(), dice);
                let fired = game.fire(&layouts[shooter.other()], &volley.unwrap());
                assert!(fired.is_ok(), "{level:?} under {rules:?}: {fired:?}");
            }
        }
    }
}

#[test]
fn the_sailor_stays_well_behind_the_captain() {
    for rules in every_sea() {
        for volley_size in [1, 3] {
            let [sailor, captain] = [Level::Sailor, Level::Captain]
                .map(|level| mean_turns(rules, level, volley_size, 300));
            // Whoever shoots, four patrol boats are found only by searching most of the water.
            let behind = match (rules.roster(), rules.spacing()) {
                (Roster::TEN, Spacing::Touching) => 1.02,
                (Roster::TEN, _) => 1.05,
                _ => 1.15,
            };
            assert!(
                sailor > behind * captain,
                "{rules:?}: {sailor} and {captain}"
            );
        }
    }
}

#[test]
fn the_admiral_is_ahead_of_the_captain_against_ten_ships_and_with_salvos() {
    let ten_apart = sea(Roster::TEN, Spacing::Apart);
    for (rules, volley_size, games) in [(ten_apart, 1, 100), (Rules::CLASSIC, 5, 150)] {
        let [captain, admiral] = [Level::Captain, Level::Admiral]
            .map(|level| mean_turns(rules, level, volley_size, games));
        assert!(admiral < captain, "{rules:?}: {admiral} and {captain}");
    }
}

#[test]
fn the_admirals_fleets_are_harder_to_find_where_ships_keep_apart() {
    const GAMES: usize = 400;
    let dice = &mut Dice::new(2);
    for rules in [Roster::FIVE, Roster::TEN].map(|roster| sea(roster, Spacing::Apart)) {
        let [uniform, hidden] = [Level::Captain, Level::Admiral].map(|hider| {
            let shots = |_| turns_to_sink(&hide_under(rules, hider, dice), Level::Captain, 1, dice);
            (0..GAMES).map(shots).sum::<usize>()
        });
        assert!(
            hidden > uniform + GAMES,
            "{rules:?}: {hidden} and {uniform}"
        );
    }
}
