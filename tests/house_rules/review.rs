//! The review's mathematics under house rules.

use crate::sea;
use battaglia_navale::ai::review::{self, Chances, Step};
use battaglia_navale::game::{Chart, Dice, Impact, Layout, Reply, Roster, Rules, Spacing, Square};

fn steps_of_misses(chances: &Chances, names: &[&str]) -> Vec<Step> {
    let miss = |name: &&str| Impact {
        square: name.parse().unwrap(),
        reply: Reply::Miss,
    };
    Step::of_volley(chances, &names.iter().map(miss).collect::<Vec<_>>())
}

#[test]
fn a_salvo_is_held_against_as_many_likeliest_squares() {
    let rules = sea(Roster::THREE, Spacing::Touching);
    let one_hit = "......./......./......./...x.../......./......./.......";
    let chances = Chances::of_chart(&Chart::parse(rules, one_hit).unwrap()).unwrap();

    let round_the_hit = steps_of_misses(&chances, &["D3", "C4", "E4", "D5"]);
    assert_eq!(review::skill(&round_the_hit), 1.0);

    let two_astray = steps_of_misses(&chances, &["D3", "A1", "E4", "G7"]);
    let mut rivals: Vec<String> = two_astray
        .iter()
        .map(|step| step.likeliest.to_string())
        .collect();
    rivals.sort();
    assert_eq!(rivals, ["C4", "D3", "D5", "E4"]);
    assert!(
        two_astray
            .iter()
            .map(|step| step.left_a_hit)
            .eq([false, true, false, true])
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
