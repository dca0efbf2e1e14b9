//! The review's figures mean what they say.

use baselines::games::{self, Turn, mean};
use battaglia_navale::ai::review::{Chances, Moment, MomentKind, Step, luck, moments, skill};
use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::{Dice, Fleet, Square};
use std::sync::LazyLock;

const GAMES: usize = 60;

/// The steps of seeded games on uniform fleets, by shooter: random fire, then the levels from the
/// weakest.
static REVIEWS: LazyLock<[Vec<Vec<Step>>; 4]> = LazyLock::new(|| {
    let dice = &mut Dice::new(1);
    let shooters = [
        None,
        Some(Level::Sailor),
        Some(Level::Captain),
        Some(Level::Admiral),
    ];
    shooters.map(|level| (0..GAMES).map(|_| reviewed_game(level, dice)).collect())
});

/// With no `level`, the shots are random.
fn reviewed_game(level: Option<Level>, dice: &mut Dice) -> Vec<Step> {
    let mut opponent = level.map(|level| Opponent::new(level, &[]));
    let fleet = Fleet::random(dice);
    let turns = games::play(&fleet, |position| match &mut opponent {
        Some(opponent) => opponent.shot(position, dice),
        None => dice.pick(position.unknown().iter()),
    });
    let mut steps = Vec::new();
    for Turn { position, square } in turns {
        let chances = Chances::of(&position).unwrap();
        let hit = fleet.at(square).is_some();
        steps.push(Step::new(&chances, square, hit));
    }
    steps
}

/// Whether the hits are within three and a half standard deviations of what the chances promised.
fn as_promised(steps: &[Step]) -> bool {
    let variance: f32 = steps
        .iter()
        .map(|step| step.chance * (1.0 - step.chance))
        .sum();
    luck(steps).abs() <= 3.5 * variance.sqrt()
}

fn chances(top_rows: &[&str]) -> Chances {
    let mut rows = [".........."; 10];
    rows[..top_rows.len()].copy_from_slice(top_rows);
    Chances::of(&rows.join("/").parse().unwrap()).unwrap()
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn luck_averages_zero_for_every_shooter() {
    for games in &*REVIEWS {
        let steps = games.concat();
        let per_game = luck(&steps) / GAMES as f32;
        assert!(as_promised(&steps), "{per_game} a game");
        assert!(games.iter().any(|game| luck(game) > 1.5));
        assert!(games.iter().any(|game| luck(game) < -1.5));
    }
}

#[test]
fn skill_ranks_the_shooters() {
    let skills = REVIEWS.each_ref().map(|games| {
        let skills: Vec<f64> = games.iter().map(|game| skill(game).into()).collect();
        mean(&skills)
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
    assert_eq!(luck(&hit), 1.0 - opening.at(at("A1")));
    assert_eq!(luck(&miss), -opening.at(at("A1")));
    assert_eq!(skill(&[]), 0.0);
    assert_eq!(luck(&[]), 0.0);
    assert_eq!(moments(&[]), []);
}

#[test]
fn the_likeliest_square_is_never_one_fired_at() {
    assert_eq!(chances(&[]).likeliest(), Some(at("E5")));
    assert_eq!(
        Step::new(&chances(&[]), at("F6"), false).likeliest,
        at("F6")
    );
    let wounded = chances(&["x.........", "o........."]);
    assert_eq!(wounded.at(at("A1")), 1.0);
    assert_eq!(wounded.at(at("A2")), 0.0);
    assert_eq!(wounded.likeliest(), Some(at("B1")));
    let finished = games::sunk(&Fleet::random(&mut Dice::new(2)));
    assert_eq!(Chances::of(&finished).unwrap().likeliest(), None);
    let impossible = ["xxxxxxxxxx"; 10].join("/").parse().unwrap();
    assert_eq!(Chances::of(&impossible), None);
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
    let json = serde_json::to_string(&chances).unwrap();
    assert_eq!(serde_json::from_str::<Chances>(&json).unwrap(), chances);
}
