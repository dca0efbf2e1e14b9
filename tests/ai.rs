//! The three levels: how they shoot, what the Admiral learns, and how it hides.

#[allow(dead_code)]
#[path = "../examples/bench/games.rs"]
mod games;
#[path = "../examples/bench/habits.rs"]
mod habits;

use battaglia_navale::ai::{
    Habit, LESSONS_KEPT, Level, Opponent, count, hide, noticed, quick_shot,
};
use battaglia_navale::game::{Dice, Fleet, Position, Square};
use games::{mean, play, shots};
use std::collections::HashSet;

fn fleets_of(player: &str, dice: &mut Dice, fleets: usize) -> Vec<Fleet> {
    habits::PLAYERS
        .iter()
        .find(|(name, _)| *name == player)
        .unwrap()
        .1(dice, fleets)
}

fn mean_shots(opponent: &mut Opponent, fleets: &[Fleet], dice: &mut Dice) -> f64 {
    mean(
        &fleets
            .iter()
            .map(|fleet| shots(opponent, fleet, dice))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn the_sailor_needs_55_to_65_shots_and_the_captain_at_most_45() {
    let dice = &mut Dice::new(1);
    let fleets = fleets_of("uniform", dice, 5000);
    let sailor = mean_shots(&mut Opponent::new(Level::Sailor, &[]), &fleets[..300], dice);
    let captain = mean_shots(&mut Opponent::new(Level::Captain, &[]), &fleets, dice);
    assert!(
        (55.0..=65.0).contains(&sailor) && captain <= 45.0,
        "Sailor {sailor}, Captain {captain}"
    );
}

#[test]
fn the_untaught_admiral_needs_fewer_shots_than_the_captain() {
    let dice = &mut Dice::new(14);
    let fleets = fleets_of("uniform", dice, 4000);
    let [admiral, captain] = [Level::Admiral, Level::Captain]
        .map(|level| mean_shots(&mut Opponent::new(level, &[]), &fleets, dice));
    assert!(
        admiral < 44.2 && admiral < captain - 0.4,
        "Admiral {admiral}, Captain {captain}"
    );
}

#[test]
fn the_captain_fires_only_where_a_ship_could_lie() {
    let (dice, mut captain) = (&mut Dice::new(2), Opponent::new(Level::Captain, &[]));
    for fleet in fleets_of("uniform", dice, 200) {
        for (position, square) in play(&fleet, |position| captain.shot(position, dice)) {
            let mut placements = position.afloat().flat_map(|ship| position.placements(ship));
            assert!(
                placements.any(|placement| placement.squares().contains(square)),
                "{square} in {position}"
            );
        }
    }
}

#[test]
fn quick_shots_and_hiding_are_the_opponents_own() {
    for &level in Level::ALL {
        let mut opponent = Opponent::new(level, &[]);
        for seed in 0..5 {
            let fleet = hide(level, &mut Dice::new(seed));
            assert_eq!(fleet, opponent.place(&mut Dice::new(seed)));
            let game = play(&fleet, |position| {
                opponent.shot(position, &mut Dice::new(seed))
            });
            for (position, square) in game {
                let expected = match level {
                    Level::Admiral => None,
                    _ => Some(square),
                };
                assert_eq!(quick_shot(level, &position, &mut Dice::new(seed)), expected);
            }
        }
    }
}

#[test]
fn every_level_varies_its_opening() {
    for &level in Level::ALL {
        let mut opponent = Opponent::new(level, &[]);
        let first: HashSet<_> = (0..40)
            .map(|seed| opponent.shot(&Position::default(), &mut Dice::new(seed)))
            .collect();
        assert!(first.len() >= 4, "{level:?} opens only at {first:?}");
    }
}

#[test]
fn no_level_fires_at_a_finished_or_impossible_position() {
    let finished: Position = Fleet::random(&mut Dice::new(3))
        .to_string()
        .parse()
        .unwrap();
    let impossible: Position = ["oooooooooo"; 10].join("/").parse().unwrap();
    for &level in Level::ALL {
        let mut opponent = Opponent::new(level, &[]);
        assert_eq!(
            [finished, impossible].map(|position| opponent.shot(&position, &mut Dice::new(0))),
            [None; 2]
        );
        assert_eq!(opponent.map(&impossible), None);
        assert_eq!(
            opponent.map(&finished),
            (level == Level::Admiral).then_some([0.0; 100])
        );
    }
}

#[test]
fn without_lessons_the_admirals_map_is_the_exact_one() {
    let (dice, mut admiral) = (&mut Dice::new(4), Opponent::new(Level::Admiral, &[]));
    for fleet in fleets_of("uniform", dice, 4) {
        for (position, _) in play(&fleet, |position| games::careless(position, dice)) {
            let (count, map) = (count(&position), admiral.map(&position).unwrap());
            for square in Square::all() {
                let exact = count.covering(square) as f32 / count.total() as f32;
                assert!(
                    (map[square.index()] - exact).abs() < 0.002,
                    "{square} in {position}"
                );
            }
        }
    }
}

/// Each player's lessons are followed by a fleet of another player, so that every habit is also betrayed.
#[test]
fn whatever_it_learned_the_admiral_fires_only_where_a_ship_could_lie_and_keeps_no_memory() {
    let dice = &mut Dice::new(5);
    for (at, (_, player)) in habits::PLAYERS.iter().enumerate() {
        let lessons = player(dice, LESSONS_KEPT + 3);
        let fleet = habits::PLAYERS[(at + 1) % habits::PLAYERS.len()].1(dice, 1)[0];
        let mut admiral = Opponent::new(Level::Admiral, &lessons);
        let game = play(&fleet, |position| admiral.shot(position, &mut Dice::new(6)));
        for (turn, (position, square)) in game.iter().enumerate() {
            assert!(
                count(position).covering(*square) > 0,
                "{square} in {position}"
            );
            if turn % 10 == 9 {
                let mut rebuilt = Opponent::new(Level::Admiral, &lessons[3..]);
                assert_eq!(rebuilt.shot(position, &mut Dice::new(6)), Some(*square));
                assert_eq!(rebuilt.map(position), admiral.map(position));
            }
        }
    }
}

/// The mean over a few players who each show ten fleets and then play five games.
fn shots_after_lessons(player: &str, players: usize) -> f64 {
    let dice = &mut Dice::new(7);
    let series = |_| {
        let fleets = fleets_of(player, dice, habits::LESSONS + 5);
        let (lessons, fleets) = fleets.split_at(habits::LESSONS);
        mean_shots(&mut Opponent::new(Level::Admiral, lessons), fleets, dice)
    };
    mean(&(0..players).map(series).collect::<Vec<_>>())
}

#[test]
fn the_admiral_profits_from_habits() {
    for (player, most) in [
        ("edges", 39.0),
        ("half", 31.0),
        ("favourites", 23.0),
        ("mirrored", 23.0),
        ("moved", 35.0),
    ] {
        let shots = shots_after_lessons(player, 4);
        assert!(shots < most, "{player}: {shots}");
    }
}

#[test]
fn the_admiral_keeps_clear_of_a_wreck_when_ships_never_touch() {
    let lessons = fleets_of("apart", &mut Dice::new(8), 10);
    let mut rows = [".........."; 10];
    rows[4] = "..CCCCC...";
    let position: Position = rows.join("/").parse().unwrap();
    let beside = |lessons| {
        Opponent::new(Level::Admiral, lessons)
            .map(&position)
            .unwrap()[54]
    };
    assert!(
        beside(&lessons) < beside(&[]) / 5.0,
        "{} against {}",
        beside(&lessons),
        beside(&[])
    );
}

#[test]
fn the_game_in_hand_overrules_a_habit() {
    let lessons = fleets_of("half", &mut Dice::new(9), 10);
    let upper_half = |position: Position| {
        [&lessons[..], &[]].map(|lessons| {
            Opponent::new(Level::Admiral, lessons)
                .map(&position)
                .unwrap()[..50]
                .iter()
                .sum::<f32>()
        })
    };
    let [taught, untaught] = upper_half(Position::default());
    assert!(taught < untaught / 4.0, "{taught} against {untaught}");
    let mut rows = [".........."; 10];
    (rows[1], rows[3]) = ("CCCCC.....", "......BBBB");
    let [taught, untaught] = upper_half(rows.join("/").parse().unwrap());
    assert!(taught > untaught * 0.9, "{taught} against {untaught}");
}

#[test]
fn each_habit_is_noticed_and_named_first() {
    use Habit::*;
    let players = [
        "apart",
        "clusters",
        "edges",
        "centre",
        "across",
        "half",
        "corner",
        "favourites",
        "mirrored",
        "moved",
    ];
    let habits = [
        Apart, Touching, Edges, Centre, Across, OneArea, OneArea, SameLayout, SameLayout,
        SameLayout,
    ];
    let dice = &mut Dice::new(10);
    for (player, habit) in players.into_iter().zip(habits) {
        let named: Vec<_> = (0..10)
            .map(|_| noticed(&fleets_of(player, dice, 10)))
            .collect();
        assert!(
            named
                .iter()
                .filter(|named| named.first() == Some(&habit))
                .count()
                >= 9,
            "{player}: {named:?}"
        );
    }
}

#[test]
fn little_is_noticed_in_uniform_fleets() {
    let dice = &mut Dice::new(11);
    assert_eq!(noticed(&[]), []);
    let false_alarms =
        (0..300).filter(|n| !noticed(&fleets_of("uniform", dice, 1 + n % LESSONS_KEPT)).is_empty());
    let false_alarms = false_alarms.count();
    assert!(false_alarms <= 9, "{false_alarms} in 300");
}

#[test]
fn an_old_habit_is_forgotten() {
    let dice = &mut Dice::new(12);
    let lessons = [
        fleets_of("across", dice, 100),
        fleets_of("centre", dice, LESSONS_KEPT),
    ]
    .concat();
    assert_eq!(noticed(&lessons), [Habit::Centre]);
}

#[test]
fn the_admirals_fleets_all_differ_and_are_harder_to_find() {
    let (dice, admiral) = (&mut Dice::new(13), Opponent::new(Level::Admiral, &[]));
    let fleets: Vec<Fleet> = (0..1000).map(|_| admiral.place(dice)).collect();
    assert_eq!(fleets.iter().collect::<HashSet<_>>().len(), fleets.len());
    let shots = mean_shots(&mut Opponent::new(Level::Captain, &[]), &fleets, dice);
    assert!(shots > 46.0, "{shots}");
}
