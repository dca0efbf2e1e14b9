//! The types for any rules and the classic ones play the same game.

use battaglia_navale::game::{
    Answer, Berth, BySide, Chart, Dice, Direction, Fleet, FleetError, Game, Layout, LayoutError,
    Log, Placement, Position, Rules, Ship, Shot, ShotError, Side, Square, Vessel, Volley,
};
use std::collections::HashSet;
use std::mem::discriminant;

fn any_square(dice: &mut Dice) -> Square {
    dice.pick(Square::all()).unwrap()
}

fn any_placement(start: Square, dice: &mut Dice) -> Placement {
    let ship = dice.pick(Ship::ALL).unwrap();
    let direction = dice.pick([Direction::Across, Direction::Down]).unwrap();
    Placement::sliding_in(ship, start, direction)
}

/// The error of a `Game` for the fault that a `Log` reports so.
fn with_vessels(error: ShotError) -> ShotError {
    match error {
        ShotError::FalseSinking(ship) => ShotError::FalseWreck(ship.into()),
        other => other,
    }
}

fn assert_same_knowledge(chart: &Chart, position: &Position) {
    assert_eq!(chart.misses(), position.misses());
    assert_eq!(chart.hits(), position.hits());
    assert_eq!(chart.unknown(), position.unknown());
    assert_eq!(chart.is_finished(), position.is_finished());
    assert!(chart.wrecks().eq(position.sunk().map(Berth::from)));
    for ship in Ship::ALL {
        let is_afloat = position.afloat().any(|afloat| afloat == ship);
        assert_eq!(chart.is_sunk(ship.into()), !is_afloat);
    }
    assert_eq!(chart.classic().as_ref(), Some(position));
}

fn assert_same_game(game: &Game, log: &Log) {
    assert_eq!(game.first(), log.first());
    assert_eq!(game.turn(), log.turn());
    assert_eq!(game.winner(), log.winner());
    for side in Side::BOTH {
        assert_eq!(game.tally(side), log.tally(side));
        assert_same_knowledge(game.chart(side), log.position(side));
    }
    assert_eq!(game, &Game::from(log));
}

#[test]
fn the_classic_rules_have_the_five_ships() {
    let rules = Rules::CLASSIC;
    assert!(rules.vessels().eq(Ship::ALL.map(Vessel::from)));
    assert!(rules.vessels().map(Vessel::length).eq([5, 4, 3, 3, 2]));
    let classes: Vec<&str> = rules.vessels().map(Vessel::class).collect();
    assert_eq!(
        classes,
        ["carrier", "battleship", "cruiser", "submarine", "destroyer"]
    );
    assert_eq!(rules.fleet_squares(), Fleet::SQUARES);
    assert_eq!(rules.side(), 10);
    assert_eq!(rules.grid().len(), 100);
}

#[test]
fn the_same_dice_draw_the_same_ships() {
    let mut layout_dice = Dice::new(1);
    let mut fleet_dice = Dice::new(1);
    for _ in 0..1000 {
        let layout = Layout::random(Rules::CLASSIC, &mut layout_dice);
        let fleet = Fleet::random(&mut fleet_dice);
        assert_eq!(layout, Layout::from(fleet));
        assert_eq!(layout.classic(), Some(fleet));
        assert_eq!(layout.squares(), fleet.squares());
    }
}

#[test]
fn ships_move_and_are_refused_alike() {
    let dice = &mut Dice::new(2);
    let mut fleet = Fleet::random(dice);
    let mut layout = Layout::from(fleet);
    let mut refusals = 0;
    for _ in 0..2000 {
        let start = any_square(dice);
        assert_eq!(layout.at(start), fleet.at(start).map(Berth::from));
        let placement = any_placement(start, dice);
        let vessel = Vessel::from(placement.ship());
        let berth = Berth::sliding_in(Rules::CLASSIC, vessel, start, placement.direction());
        assert_eq!(berth.squares(), placement.squares());
        match fleet.with(placement) {
            Ok(moved) => {
                fleet = moved;
                layout = layout.with(berth).unwrap();
                assert_eq!(layout.berth(vessel), berth);
            }
            Err(FleetError::Overlap(moved, other)) => {
                let overlap = LayoutError::Overlap {
                    moved: moved.into(),
                    other: other.into(),
                };
                assert_eq!(layout.with(berth), Err(overlap));
                refusals += 1;
            }
            Err(error) => panic!("{error}"),
        }
        assert_eq!(layout.classic(), Some(fleet));
    }
    assert!(refusals > 100, "{refusals}");
}

/// Squares are drawn from the whole grid, so many are repeats. The loser fires on to the end, and
/// once more.
#[test]
fn whole_games_are_answered_alike() {
    let dice = &mut Dice::new(3);
    for _ in 0..40 {
        let fleets = [Fleet::random(dice), Fleet::random(dice)];
        let layouts = BySide::from(fleets).map(Layout::from);
        let first = dice.pick(Side::BOTH).unwrap();
        let mut log = Log::new(first);
        let mut game = Game::new(Rules::CLASSIC, first);
        loop {
            let square = any_square(dice);
            let expected = log.fire(&fleets, square).map(Volley::from);
            let target = &layouts[game.turn().other()];
            assert_eq!(game.fire(target, &[square]), expected);
            assert_same_game(&game, &log);
            if expected == Err(ShotError::Over) {
                break;
            }
        }
        assert_eq!(game.tally(game.turn()).sunk, 5);
        assert_eq!(game.winner(), Some(game.turn().other()));
        assert_eq!(game.classic(), Some(log));
    }
}

#[test]
fn made_up_answers_are_taken_and_refused_alike() {
    let dice = &mut Dice::new(4);
    let mut faults = HashSet::new();
    for _ in 0..40 {
        let mut log = Log::new(Side::Home);
        let mut game = Game::new(Rules::CLASSIC, Side::Home);
        for _ in 0..1000 {
            let square = any_square(dice);
            let sinking = Answer::Sunk(any_placement(square, dice));
            let answers = [Answer::Miss, Answer::Hit, Answer::Hit, sinking, sinking];
            let shot = Shot {
                by: dice.pick(Side::BOTH).unwrap(),
                square,
                answer: dice.pick(answers).unwrap(),
            };
            let expected = log.push(shot).map_err(with_vessels);
            assert_eq!(game.push(shot.into()), expected);
            assert_same_game(&game, &log);
            if let Err(error) = expected {
                faults.insert(discriminant(&error));
            }
        }
        assert_eq!(game.classic(), Some(log));
    }
    assert_eq!(faults.len(), 3, "out of turn, repeated and falsely sunk");
}

#[test]
fn a_classic_volley_has_one_shot() {
    let layout = Layout::random(Rules::CLASSIC, &mut Dice::new(5));
    let fresh = Game::new(Rules::CLASSIC, Side::Home);
    let squares: Vec<Square> = Square::all().collect();
    let impact = fresh.clone().fire(&layout, &squares[..1]).unwrap().impacts[0];
    for found in [0, 2] {
        let mut game = fresh.clone();
        let error = ShotError::VolleySize { expected: 1, found };
        assert_eq!(game.fire(&layout, &squares[..found]), Err(error));
        let volley = Volley {
            by: Side::Home,
            impacts: vec![impact; found],
        };
        assert_eq!(game.push(volley), Err(error));
        assert_eq!(game, fresh);
    }
}
