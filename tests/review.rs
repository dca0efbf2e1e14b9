//! The review's figures mean what they say.

#[allow(dead_code)]
#[path = "../examples/bench/games.rs"]
mod games;

use battaglia_navale::ai::review::{Chances, Moment, MomentKind, Step, luck, moments, skill};
use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::{Dice, Fleet, Position, Square};
use games::mean;
use std::sync::LazyLock;

const GAMES: usize = 60;

/// The steps of seeded games on uniform fleets, by shooter: random fire, then the levels from the weakest.
static REVIEWS: LazyLock<[Vec<Vec<Step>>; 4]> = LazyLock::new(|| {
    let dice = &mut Dice::new(1);
    [
        None,
        Some(Level::Sailor),
        Some(Level::Captain),
        Some(Level::Admiral),
    ]
    .map(|level| {
        let mut opponent = level.map(|level| Opponent::new(level, &[]));
        let review = |_| {
            let fleet = Fleet::random(dice);
            let game = games::play(&fleet, |position| match &mut opponent {
                Some(opponent) => opponent.shot(position, dice),
                None => dice.pick(position.unknown().iter()),
            });
            let step = |(at, square)| {
                Step::new(
                    &Chances::of(&at).unwrap(),
                    square,
                    fleet.at(square).is_some(),
                )
            };
            game.into_iter().map(step).collect()
        };
        (0..GAMES).map(review).collect()
    })
});

/// Whether the hits are within three and a half standard deviations of what the chances promised.
fn as_promised(steps: &[Step]) -> bool {
    let variance: f32 = steps
        .iter()
        .map(|step| step.chance * (1.0 - step.chance))
        .sum();
    luck(steps).abs() <= 3.5 * variance.sqrt()
}

fn chances(top_rows: &[&str]) -> Chances {
    let rows: Vec<&str> = top_rows
        .iter()
        .copied()
        .chain([".........."; 10])
        .take(10)
        .collect();
    Chances::of(&rows.join("/").parse().unwrap()).unwrap()
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn luck_averages_zero_for_every_shooter() {
    for games in &*REVIEWS {
        assert!(
            as_promised(&games.concat()),
            "{} a game",
            luck(&games.concat()) / GAMES as f32
        );
        assert!(
            games.iter().any(|game| luck(game) > 1.5) && games.iter().any(|game| luck(game) < -1.5)
        );
    }
}

#[test]
fn skill_ranks_the_shooters() {
    let skills = REVIEWS.each_ref().map(|games| {
        mean(
            &games
                .iter()
                .map(|game| skill(game).into())
                .collect::<Vec<_>>(),
        )
    });
    let [random, sailor, captain, admiral] = skills;
    assert!(
        random + 0.2 < sailor && sailor + 0.15 < captain.min(admiral),
        "{skills:?}"
    );
}

#[test]
fn the_chances_are_calibrated() {
    let steps = REVIEWS.concat().concat();
    for tenth in 0..=10 {
        let band: Vec<Step> = steps
            .iter()
            .copied()
            .filter(|step| (step.chance * 10.0).round() == tenth as f32)
            .collect();
        assert!(
            band.len() >= 50 && as_promised(&band),
            "{tenth}/10: {} off in {} shots",
            luck(&band),
            band.len()
        );
    }
    assert!(steps.iter().all(|step| step.hit || step.chance < 1.0));
    assert!(steps.iter().all(|step| !step.hit || step.chance > 0.0));
}

#[test]
fn skill_ignores_the_result_and_luck_does_not() {
    let opening = chances(&[]);
    let [hit, miss] = [true, false].map(|hit| [Step::new(&opening, at("A1"), hit)]);
    assert_eq!(skill(&hit), opening.at(at("A1")) / opening.at(at("E5")));
    assert_eq!(skill(&hit), skill(&miss));
    assert_eq!(
        [luck(&hit), luck(&miss)],
        [1.0 - opening.at(at("A1")), -opening.at(at("A1"))]
    );
    assert_eq!((skill(&[]), luck(&[]), moments(&[])), (0.0, 0.0, vec![]));
}

#[test]
fn the_likeliest_square_is_never_one_fired_at() {
    assert_eq!(chances(&[]).likeliest(), Some(at("E5")));
    assert_eq!(
        Step::new(&chances(&[]), at("F6"), false).likeliest,
        at("F6")
    );
    let wounded = chances(&["x.........", "o........."]);
    assert_eq!(
        (
            wounded.at(at("A1")),
            wounded.at(at("A2")),
            wounded.likeliest()
        ),
        (1.0, 0.0, Some(at("B1")))
    );
    let finished: Position = Fleet::random(&mut Dice::new(2))
        .to_string()
        .parse()
        .unwrap();
    assert_eq!(Chances::of(&finished).unwrap().likeliest(), None);
    assert_eq!(
        Chances::of(&["xxxxxxxxxx"; 10].join("/").parse().unwrap()),
        None
    );
}

#[test]
fn moments_teach_different_lessons_in_the_order_of_the_game() {
    let good = Step::new(&chances(&[]), at("E5"), false);
    let corner = Step::new(&chances(&[]), at("A1"), false);
    let strayed = Step::new(&chances(&["x........."]), at("F6"), false);
    let boxed_in = Step::new(&chances(&[".o........", "o........."]), at("A1"), false);
    let steps = [
        corner, good, strayed, strayed, strayed, strayed, good, boxed_in,
    ];
    let kinds = [
        (0, MomentKind::BetterSquare),
        (2, MomentKind::LeftAHit),
        (7, MomentKind::NoShipFits),
    ];
    assert_eq!(
        moments(&steps),
        kinds.map(|(index, kind)| Moment { index, kind })
    );
    assert_eq!(moments(&[strayed; 5]).len(), 1);
    assert_eq!(
        moments(&[good, Step::new(&chances(&[]), at("A1"), true)]),
        []
    );
}

#[test]
fn chances_survive_the_trip_from_a_worker() {
    let chances = chances(&["x...o....."]);
    assert_eq!(
        serde_json::from_str::<Chances>(&serde_json::to_string(&chances).unwrap()).unwrap(),
        chances
    );
}
