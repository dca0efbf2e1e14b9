//! The exact count against plain enumeration, and against known figures.

#[allow(dead_code)]
#[path = "../examples/bench/games.rs"]
mod games;
#[path = "../examples/bench/plain.rs"]
mod plain;

use battaglia_navale::ai::count;
use battaglia_navale::game::{Dice, Fleet, Position, Square};

fn figures(position: &Position) -> Vec<u64> {
    let count = count(position);
    [count.total()]
        .into_iter()
        .chain(Square::all().map(|square| count.covering(square)))
        .collect()
}

/// Returns the total.
fn check_by_enumeration(position: &Position) -> u64 {
    let (total, covering) = plain::count(position);
    assert_eq!(
        figures(position),
        [&[total], &covering[..]].concat(),
        "{position}"
    );
    assert_eq!(position.is_possible(), total > 0, "{position}");
    total
}

/// A position with these marks, whether or not any fleet fits it.
fn drawn(mut mark: impl FnMut(usize, usize) -> char) -> Position {
    let rows: Vec<String> = (0..10)
        .map(|row| (0..10).map(|column| mark(column, row)).collect())
        .collect();
    rows.join("/").parse().unwrap()
}

#[test]
fn equals_plain_enumeration_in_games() {
    let (mut dice, mut compared) = (Dice::new(1), 0);
    for _ in 0..25 {
        let fleet = Fleet::random(&mut dice);
        for (position, _) in games::play(&fleet, |position| games::careless(position, &mut dice)) {
            if plain::effort(&position) < 3_000_000 {
                assert!(check_by_enumeration(&position) > 0);
                compared += 1;
            }
        }
    }
    assert!(
        compared > 500,
        "only {compared} positions were small enough"
    );
}

/// In a small pond ships cross in every way, rings included, and random marks often fit no fleet.
#[test]
fn equals_plain_enumeration_on_random_marks_in_a_small_pond() {
    let (mut dice, mut possible) = (Dice::new(2), 0);
    for _ in 0..150 {
        let [width, height, left, top, hits] =
            [3, 2, 5, 6, 8].map(|bound| dice.below(bound) as usize);
        let position = drawn(|column, row| match dice.below(20) as usize {
            _ if !(left..left + 4 + width).contains(&column)
                || !(top..top + 4 + height).contains(&row) =>
            {
                'o'
            }
            roll if roll < hits => 'x',
            18.. => 'o',
            _ => '.',
        });
        possible += u32::from(check_by_enumeration(&position) > 0);
    }
    assert!(
        (40..110).contains(&possible),
        "{possible} of 150 were possible"
    );
}

/// Openings are too large to enumerate here. These figures come from a separately written counter.
#[test]
fn equals_known_counts_of_openings() {
    let known = include_str!("fixtures/ai/counts.txt");
    assert!(known.lines().count() >= 10);
    for (position, expected) in known.lines().map(|line| line.split_once(' ').unwrap()) {
        let expected: Vec<u64> = expected
            .split(' ')
            .map(|figure| figure.parse().unwrap())
            .collect();
        assert_eq!(figures(&position.parse().unwrap()), expected, "{position}");
    }
}

#[test]
fn a_miss_removes_just_the_fleets_that_covered_its_square() {
    let (mut dice, mut missed) = (Dice::new(3), Vec::new());
    let mut before = count(&Position::default());
    for _ in 0..12 {
        let square = dice
            .pick(Square::all().filter(|square| !missed.contains(&square.index())))
            .unwrap();
        missed.push(square.index());
        let after = count(&drawn(|column, row| {
            if missed.contains(&(row * 10 + column)) {
                'o'
            } else {
                '.'
            }
        }));
        assert_eq!(after.total(), before.total() - before.covering(square));
        before = after;
    }
}

#[test]
fn a_finished_game_has_one_fleet_and_a_grid_of_hits_has_none() {
    let finished: Position = Fleet::random(&mut Dice::new(4))
        .to_string()
        .parse()
        .unwrap();
    assert_eq!(figures(&finished), [&[1], &[0; 100][..]].concat());
    for mark in ['x', 'o'] {
        assert_eq!(figures(&drawn(|_, _| mark)), [0; 101]);
    }
}
