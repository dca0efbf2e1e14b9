//! Properties of the rules, over seeded games.

use baselines::players::rim;
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{
    Answer, BySide, Dice, Fleet, Log, Placement, Position, Ship, Shot, ShotError, Side, Square,
    Squares,
};

/// Each side's fleet, and a whole game of random shots between them.
fn random_game(dice: &mut Dice) -> ([Fleet; 2], Log) {
    let fleets = [Fleet::random(dice), Fleet::random(dice)];
    let mut log = Log::new(dice.pick(Side::BOTH).unwrap());
    while log.winner().is_none() {
        let unknown = log.position(log.turn()).unknown();
        let square = dice.pick(unknown.iter()).unwrap();
        log.fire(&fleets, square).unwrap();
    }
    (fleets, log)
}

/// The answer to a shot at `square`, which is among those `fired` at.
fn true_answer(target: &Fleet, square: Square, fired: &[Square]) -> Answer {
    let mut ships = target.placements().into_iter();
    match ships.find(|ship| ship.squares().contains(square)) {
        None => Answer::Miss,
        Some(ship) if ship.squares().iter().all(|part| fired.contains(&part)) => Answer::Sunk(ship),
        Some(_) => Answer::Hit,
    }
}

#[test]
fn answers_are_true_a_hit_shoots_again_and_the_fifth_sinking_wins() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let (fleets, log) = random_game(&mut dice);
        let mut turn = log.first();
        let mut fired = BySide::<Vec<Square>>::default();
        for shot in log.shots() {
            assert_eq!(shot.by, turn);
            assert!(!fired[turn].contains(&shot.square));
            fired[turn].push(shot.square);
            let target = &fleets[turn.other().index()];
            assert_eq!(shot.answer, true_answer(target, shot.square, &fired[turn]));
            if shot.answer == Answer::Miss {
                turn = turn.other();
            }
        }
        assert_eq!(log.winner(), Some(turn));
        assert_eq!(log.tally(turn).sunk, 5);
        assert_eq!(log.tally(turn).hits, 17);
        assert!(log.tally(turn.other()).sunk < 5);
    }
}

#[test]
fn a_refused_shot_changes_nothing() {
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let (fleets, whole) = random_game(&mut dice);
        let mut log = Log::new(whole.first());
        for &shot in whole.shots() {
            let before = log.clone();
            let stolen = Shot {
                by: shot.by.other(),
                ..shot
            };
            assert_eq!(log.push(stolen), Err(ShotError::OutOfTurn));
            if let Some(earlier) = before.shots_by(shot.by).next() {
                assert_eq!(
                    log.fire(&fleets, earlier.square),
                    Err(ShotError::Repeated(earlier.square))
                );
            }
            if shot.answer == Answer::Hit {
                let ship = fleets[shot.by.other().index()].at(shot.square).unwrap();
                let early = Shot {
                    answer: Answer::Sunk(ship),
                    ..shot
                };
                assert_eq!(log.push(early), Err(ShotError::FalseSinking(ship.ship())));
            }
            assert_eq!(log, before);
            log.push(shot).unwrap();
        }
    }
}

#[test]
fn true_positions_are_possible_and_survive_their_notation() {
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let (fleets, log) = random_game(&mut dice);
        assert_eq!(fleets[0].to_string().parse(), Ok(fleets[0]));
        let mut position = Position::default();
        for shot in log.shots_by(Side::Home) {
            position.note(shot.square, shot.answer).unwrap();
            assert!(position.is_possible());
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}

#[test]
fn a_placement_is_a_straight_line_on_the_grid() {
    for ship in Ship::ALL {
        let all: Vec<Placement> = Placement::within(ship, Squares::ALL).collect();
        assert_eq!(all.len(), 20 * (11 - usize::from(ship.length())));
        let decoded = (0..=u8::MAX).filter_map(|code| Placement::from_code(ship, code));
        assert_eq!(decoded.collect::<Vec<_>>(), all);
        for placement in all {
            let start = placement.start();
            let last = placement.squares().iter().last().unwrap();
            let span = [last.column() - start.column(), last.row() - start.row()];
            assert!(span.contains(&0) && span.contains(&(ship.length() - 1)));
            assert_eq!(placement.squares().len(), ship.length().into());
        }
    }
}

#[test]
fn random_fleets_are_uniform_over_all_legal_ones() {
    const DRAWS: usize = 400_000;
    let mut dice = Dice::new(4);
    let mut covered = [0.0; 100];
    for _ in 0..DRAWS {
        let squares = Fleet::random(&mut dice).squares();
        assert_eq!(squares.len(), 17);
        for square in squares.iter() {
            covered[square.index()] += 1.0;
        }
    }
    let exact = Chances::of(&Position::default()).unwrap();
    let mut excess_on_rim = 0.0;
    for square in Square::all() {
        let expected = f64::from(exact.at(square)) * DRAWS as f64;
        let excess = covered[square.index()] - expected;
        assert!(excess.abs() < 4.0 * expected.sqrt(), "{square}");
        if rim().contains(square) {
            excess_on_rim += excess;
        }
    }
    // Laying ships one after another, each where it still fits, would show here first.
    assert!(
        excess_on_rim.abs() / (DRAWS as f64) < 0.015,
        "{excess_on_rim}"
    );
}
