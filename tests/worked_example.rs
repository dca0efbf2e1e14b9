//! The figures of the example in docs/ai.md are read from that page, and held to the library.

use battaglia_navale::ai::count;
use battaglia_navale::game::{Answer, Position, Ship, Square, Squares};

const DOCS: &str = include_str!("../docs/ai.md");
const POSITION: &str = "......oooo/oooooooooo/CCCCCooooo/BBBBoooooo/SSSooooooo/\
                        oooooooooo/oooooooooo/oooooooooo/oooooooooo/oooooooooo";
/// The table's columns.
const SITES: [&str; 11] = ["A", "AB", "B", "BC", "C", "CD", "D", "DE", "E", "EF", "F"];

fn position() -> Position {
    POSITION.parse().unwrap()
}

/// The squares of row 1 in the columns that have these letters.
fn squares(letters: &str) -> Squares {
    let square = |letter| format!("{letter}1").parse::<Square>().unwrap();
    letters.chars().map(square).collect()
}

/// The numbers in a row of the table, without its empty cells.
fn row(label: &str) -> Vec<u64> {
    let start = format!("| {label} |");
    let line = DOCS.lines().find(|line| line.starts_with(&start)).unwrap();
    line.split('|')
        .filter_map(|cell| cell.trim().parse().ok())
        .collect()
}

fn assert_says(words: &str) {
    assert!(DOCS.contains(words), "docs/ai.md does not say {words:?}");
}

fn placements(ship: Ship) -> impl Iterator<Item = Squares> {
    position().placements(ship).map(Squares::from)
}

fn placements_on(ship: Ship, site: &str) -> u64 {
    let covers = |placement: &Squares| (squares(site) - *placement).is_empty();
    placements(ship).filter(covers).count() as u64
}

/// How many placements of the Destroyer keep clear of `cruiser`.
fn fleets_with(cruiser: Squares) -> u64 {
    placements(Ship::Destroyer)
        .filter(|destroyer| !destroyer.meets(cruiser))
        .count() as u64
}

#[test]
fn the_table_gives_the_count() {
    let cruiser = SITES.map(|site| placements_on(Ship::Cruiser, site));
    let destroyer = SITES.map(|site| placements_on(Ship::Destroyer, site));
    let shared: Vec<u64> = cruiser.iter().zip(destroyer).map(|(a, b)| a * b).collect();
    assert_eq!(row("Cruiser's placements on it"), cruiser);
    assert_eq!(row("Destroyer's placements on it"), destroyer);
    assert_eq!(row("Pairs that share it"), shared);

    let count = count(&position());
    let total = count.total();
    let pairs = placements(Ship::Cruiser).count() * placements(Ship::Destroyer).count();
    let on_squares: u64 = shared.iter().step_by(2).sum();
    let on_joints: u64 = shared.iter().skip(1).step_by(2).sum();
    assert_eq!(pairs as u64 + on_joints - on_squares, total);
    assert_says(&format!(
        "{pairs} − {on_squares} + {on_joints} = {total} fleets"
    ));

    let open = position().open().iter();
    let covering: Vec<u64> = open.map(|square| count.covering(square)).collect();
    assert_eq!(row("Fleets on it"), covering);
}

#[test]
fn a_share_is_a_sum_along_the_placement() {
    let [a, ab, b, bc, c, ..] = SITES.map(|site| placements_on(Ship::Destroyer, site));
    let all = placements(Ship::Destroyer).count() as u64;
    let share = fleets_with(squares("ABC"));
    assert_eq!(all + (ab + bc) - (a + b + c), share);
    assert_says(&format!(
        "{all} − ({a} + {b} + {c}) + ({ab} + {bc}) = {share} fleets"
    ));
}

#[test]
fn a_hit_splits_the_fleets_into_cases() {
    let hit = "C1".parse().unwrap();
    let mut position = position();
    position.note(hit, Answer::Hit).unwrap();
    let on_the_hit = placements(Ship::Cruiser).filter(|cruiser| cruiser.contains(hit));
    let cruisers: u64 = on_the_hit.map(fleets_with).sum();
    let destroyers = count(&position).total() - cruisers;
    assert_says(&format!(
        "has it in {cruisers} fleets, and the Destroyer in {destroyers}."
    ));
}
