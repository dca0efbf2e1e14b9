//! The exact count against plain enumeration, and against known figures.

use baselines::games::{self, Turn};
use baselines::plain::{self, Count};
use battaglia_navale::ai::count;
use battaglia_navale::game::{Dice, Fleet, Position, Square, Squares};

/// The most that plain enumeration gets through in a test's time.
const PLAIN_EFFORT: u64 = 3_000_000;

/// Returns the total.
fn check_by_enumeration(position: &Position) -> u64 {
    let expected = plain::count(position);
    assert_eq!(Count::from(count(position)), expected, "{position}");
    assert_eq!(position.is_possible(), expected.total > 0, "{position}");
    expected.total
}

/// A position with these marks, whether or not any fleet fits it.
fn drawn(mark: impl FnMut(Square) -> char) -> Position {
    let marks: Vec<char> = Square::all().map(mark).collect();
    let rows: Vec<String> = marks.chunks(10).map(String::from_iter).collect();
    rows.join("/").parse().unwrap()
}

/// A few columns and rows of random marks, with misses all round.
fn small_pond(dice: &mut Dice) -> Position {
    let width = 4 + dice.below(3);
    let height = 4 + dice.below(2);
    let left = dice.below(5);
    let top = dice.below(6);
    let hits_in_twenty = dice.below(8);
    let columns = left..left + width;
    let rows = top..top + height;
    drawn(|square| {
        let is_inside =
            columns.contains(&square.column().into()) && rows.contains(&square.row().into());
        match dice.below(20) {
            _ if !is_inside => 'o',
            roll if roll < hits_in_twenty => 'x',
            18.. => 'o',
            _ => '.',
        }
    })
}

#[test]
fn equals_plain_enumeration_in_games() {
    let dice = &mut Dice::new(1);
    let mut compared = 0;
    for _ in 0..25 {
        let fleet = Fleet::random(dice);
        for Turn { position, .. } in games::play(&fleet, |position| games::careless(position, dice))
        {
            if plain::effort(&position) < PLAIN_EFFORT {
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
    let dice = &mut Dice::new(2);
    let mut possible = 0;
    for _ in 0..150 {
        if check_by_enumeration(&small_pond(dice)) > 0 {
            possible += 1;
        }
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
    for line in known.lines() {
        let mut words = line.split(' ');
        let position: Position = words.next().unwrap().parse().unwrap();
        let figures: Vec<u64> = words.map(|figure| figure.parse().unwrap()).collect();
        let expected = Count {
            total: figures[0],
            covering: figures[1..].try_into().unwrap(),
        };
        assert_eq!(Count::from(count(&position)), expected, "{position}");
    }
}

#[test]
fn a_miss_removes_just_the_fleets_that_covered_its_square() {
    let dice = &mut Dice::new(3);
    let mut misses = Squares::default();
    let mut before = count(&Position::default());
    for _ in 0..12 {
        let missed = dice.pick((!misses).iter()).unwrap();
        misses |= missed.into();
        let after = count(&drawn(
            |square| if misses.contains(square) { 'o' } else { '.' },
        ));
        assert_eq!(after.total(), before.total() - before.covering(missed));
        before = after;
    }
}

#[test]
fn a_finished_game_has_one_fleet_and_a_grid_of_hits_has_none() {
    let covering = [0; 100];
    let finished = games::sunk(&Fleet::random(&mut Dice::new(4)));
    assert_eq!(Count::from(count(&finished)), Count { total: 1, covering });
    for mark in ['x', 'o'] {
        let impossible = drawn(|_| mark);
        assert_eq!(
            Count::from(count(&impossible)),
            Count { total: 0, covering }
        );
    }
}
