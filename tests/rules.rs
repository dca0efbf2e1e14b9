//! Properties of the rules, over seeded games.

use battaglia_navale::game::{
    Answer, Dice, Fleet, Log, Placement, Position, Ship, Shot, ShotError, Side, Square, Squares,
};

fn random_game(dice: &mut Dice) -> ([Fleet; 2], Log) {
    let (fleets, mut log) = (
        [Fleet::random(dice), Fleet::random(dice)],
        Log::new(dice.pick(Side::BOTH).unwrap()),
    );
    while log.winner().is_none() {
        log.fire(
            &fleets,
            dice.pick(log.position(log.turn()).unknown().iter())
                .unwrap(),
        )
        .unwrap();
    }
    (fleets, log)
}

#[test]
fn answers_are_true_a_hit_shoots_again_and_the_fifth_sinking_wins() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let (fleets, log) = random_game(&mut dice);
        let (mut turn, mut fired) = (log.first(), [Vec::new(), Vec::new()]);
        for shot in log.shots() {
            let fired = &mut fired[turn.index()];
            assert!(shot.by == turn && !fired.contains(&shot.square));
            fired.push(shot.square);
            let ships = fleets[turn.other().index()].placements();
            let expected = match ships
                .into_iter()
                .find(|ship| ship.squares().contains(shot.square))
            {
                None => Answer::Miss,
                Some(ship) if ship.squares().iter().all(|square| fired.contains(&square)) => {
                    Answer::Sunk(ship)
                }
                Some(_) => Answer::Hit,
            };
            assert_eq!(shot.answer, expected);
            turn = if expected == Answer::Miss {
                turn.other()
            } else {
                turn
            };
        }
        assert_eq!(
            (log.winner(), log.tally(turn).sunk, log.tally(turn).hits),
            (Some(turn), 5, 17)
        );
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
            assert_eq!(
                log.push(Shot {
                    by: shot.by.other(),
                    ..shot
                }),
                Err(ShotError::OutOfTurn)
            );
            if let Some(earlier) = before.shots_by(shot.by).next() {
                assert_eq!(
                    log.fire(&fleets, earlier.square),
                    Err(ShotError::Repeated(earlier.square))
                );
            }
            if let (Answer::Hit, Some(ship)) =
                (shot.answer, fleets[shot.by.other().index()].at(shot.square))
            {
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
        assert_eq!(
            (0..=255)
                .filter_map(|code| Placement::from_code(ship, code))
                .collect::<Vec<_>>(),
            all
        );
        for placement in all {
            let (start, last) = (
                placement.start(),
                placement.squares().iter().last().unwrap(),
            );
            let span = [last.column() - start.column(), last.row() - start.row()];
            assert!(span.contains(&0) && span.contains(&(ship.length() - 1)));
            assert_eq!(placement.squares().len(), ship.length().into());
        }
    }
}

#[test]
fn random_fleets_are_uniform_over_all_legal_ones() {
    const DRAWS: usize = 400_000;
    let (mut dice, mut covered, mut on_rim) = (Dice::new(4), [0.0; 100], 0.0);
    for _ in 0..DRAWS {
        let fleet = Fleet::random(&mut dice);
        assert_eq!(fleet.squares().len(), 17);
        fleet
            .squares()
            .iter()
            .for_each(|square| covered[square.index()] += 1.0);
    }
    let exact = battaglia_navale::ai::review::Chances::of(&Position::default()).unwrap();
    for square in Square::all() {
        let expected = f64::from(exact.at(square)) * DRAWS as f64;
        assert!(
            (covered[square.index()] - expected).abs() < 4.0 * expected.sqrt(),
            "{square}"
        );
        if [0, 9].contains(&square.row()) || [0, 9].contains(&square.column()) {
            on_rim += covered[square.index()] - expected;
        }
    }
    // Laying ships one after another, each where it still fits, would show here first.
    assert!(on_rim.abs() / (DRAWS as f64) < 0.015, "{on_rim}");
}
