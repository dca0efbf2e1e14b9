//! The review's mathematics under house rules.

use crate::sea;
use battaglia_navale::ai::review::{self, Chances, MomentKind, Step};
use battaglia_navale::ai::{Level, Opponent};
use battaglia_navale::game::{Chart, Dice, Impact, Layout, Reply, Roster, Rules, Spacing, Square};

fn steps_of_misses(chances: &Chances, names: &[&str]) -> Vec<Step> {
    let miss = |name: &&str| Impact {
        square: name.parse().unwrap(),
        reply: Reply::Miss,
    };
    Step::of_volley(chances, &names.iter().map(miss).collect::<Vec<_>>())
}

fn chances_in(roster: Roster, chart: &str) -> Chances {
    let chart = Chart::parse(sea(roster, Spacing::Touching), chart).unwrap();
    Chances::of_chart(&chart).unwrap()
}

const ONE_HIT: &str = "......./......./......./...x.../......./......./.......";

#[test]
fn a_salvo_may_finish_a_ship_or_hunt_the_others_as_well() {
    let chances = chances_in(Roster::THREE, ONE_HIT);
    let round_the_hit = steps_of_misses(&chances, &["D3", "C4", "E4", "D5"]);
    assert_eq!(review::skill(&round_the_hit), 1.0);
    for squares in [["D3", "C4", "E4"], ["D3", "C5", "E5"]] {
        let steps = steps_of_misses(&chances, &squares);
        assert!(review::skill(&steps) > 0.99, "{squares:?}");
        assert_eq!(review::moments(&steps), []);
    }
}

#[test]
fn a_salvo_that_leaves_a_hit_alone_is_told_so_once() {
    let steps = steps_of_misses(&chances_in(Roster::THREE, ONE_HIT), &["C3", "C5", "A1"]);
    assert_eq!(steps.iter().filter(|step| step.left_a_hit).count(), 1);
}

#[test]
fn with_every_ship_found_a_salvo_is_held_against_the_likeliest_squares() {
    let last_ship = "AAAA.../BBB..../......./...x.../......./......./.......";
    let steps = steps_of_misses(&chances_in(Roster::THREE, last_ship), &["D3", "G7", "A7"]);
    let best_chances: Vec<f32> = steps.iter().map(|step| step.best_chance).collect();
    assert_eq!(best_chances, [0.25; 3]);
    assert_eq!(review::moments(&steps)[0].kind, MomentKind::NoShipFits);
}

#[test]
fn shots_to_spare_in_a_salvo_are_no_mistakes() {
    let in_a_corner = "AAAA.../BBB..../......./......./......./......./......x";
    let chances = chances_in(Roster::THREE, in_a_corner);
    let steps = steps_of_misses(&chances, &["A5", "F7", "G6"]);
    assert_eq!(review::skill(&steps), 1.0);
    assert_eq!(review::moments(&steps), []);
}

#[test]
fn skill_with_salvos_tells_the_stronger_levels_from_the_sailor() {
    let skill_of = |level| {
        let dice = &mut Dice::new(1);
        let mut opponent = Opponent::new(level, &[]);
        let mut steps = Vec::new();
        for _ in 0..30 {
            let layout = Layout::random(Rules::CLASSIC, dice);
            let mut chart = Chart::new(Rules::CLASSIC);
            while !chart.is_finished() {
                let chances = Chances::of_chart(&chart).unwrap();
                let size = chart.unknown().len().min(5) as usize;
                let volley = opponent.volley(&chart, size, dice).unwrap();
                let impacts = chart.fire_volley(&layout, &volley).unwrap();
                steps.extend(Step::of_volley(&chances, &impacts));
            }
        }
        review::skill(&steps)
    };
    let skills = [Level::Sailor, Level::Captain, Level::Admiral].map(skill_of);
    let [sailor, captain, admiral] = skills;
    assert!(
        sailor < 0.75 && captain > 0.85 && admiral > 0.85,
        "{skills:?}"
    );
}

#[test]
fn a_hit_in_a_salvo_changes_nothing_for_its_other_shots() {
    let dice = &mut Dice::new(1);
    let layout = Layout::random(Rules::CLASSIC, dice);
    let carrier: Vec<Square> = layout.berths()[0].squares().iter().collect();
    let mut chart = Chart::new(Rules::CLASSIC);
    let before = Chances::of_chart(&chart).unwrap();
    let impacts = chart.fire_volley(&layout, &carrier).unwrap();
    let steps = Step::of_volley(&before, &impacts);
    assert_eq!(steps.len(), 5);
    for step in steps {
        assert!(step.hit && !step.left_a_hit);
        assert_eq!(step.chance, before.at(step.square));
    }
}

#[test]
fn ten_ships_are_estimated_at_first_and_counted_later() {
    let rules = sea(Roster::TEN, Spacing::Apart);
    let layout = Layout::random(rules, &mut Dice::new(2));
    let mut chart = Chart::new(rules);
    let mut were_estimates = Vec::new();
    while !chart.is_finished() {
        let chances = Chances::of_chart(&chart).unwrap();
        assert!(chart.marked().iter().all(|water| chances.at(water) == 0.0));
        were_estimates.push(chances.is_estimate());
        chart.fire(&layout, chances.likeliest().unwrap()).unwrap();
    }
    assert_eq!(were_estimates.first(), Some(&true));
    assert_eq!(were_estimates.last(), Some(&false));
}
