//! The commands `rules`, `volley` and `chances`.

use battaglia_navale::engine::Engine;
use battaglia_navale::game::Dice;
use std::collections::HashSet;

const POND: &str = "rules 5 X2 Q3 apart";
const EMPTY: &str = "...../...../...../...../.....";
/// X is sunk, which marks C1 and the first three squares of row 2.
const WRECK: &str = "XX.../...../...../...../.....";

fn engine_under(rules: &str) -> Engine {
    let mut engine = Engine::new(1);
    assert_eq!(engine.answer(rules), "ok");
    engine
}

#[test]
fn fleets_have_the_side_and_the_letters_of_the_rules() {
    let fleet = engine_under(POND).answer("place");
    assert_eq!(fleet.replace(['X', 'Q'], "."), EMPTY);
    assert_eq!(['X', 'Q'].map(|ship| fleet.matches(ship).count()), [2, 3]);
}

#[test]
fn the_classic_rules_by_name_change_no_answer_and_the_level_and_seed_stay() {
    let place_after = |commands: &[&str]| {
        let mut engine = Engine::new(0);
        for command in ["level admiral", "seed 5"].iter().chain(commands) {
            assert_eq!(engine.answer(command), "ok");
        }
        engine.answer("place")
    };
    let there_and_back = [POND, "rules 10 C5 B4 R3 S3 D2 touching"];
    assert_eq!(place_after(&there_and_back), place_after(&[]));
}

#[test]
fn a_volley_names_different_squares_and_no_marked_water() {
    for level in ["sailor", "captain", "admiral"] {
        let mut engine = engine_under(POND);
        engine.answer(&format!("level {level}"));
        let volley = engine.answer(&format!("volley 19 {WRECK}"));
        let squares: HashSet<&str> = volley.split(' ').collect();
        assert_eq!(squares.len(), 19, "{volley}");
        assert!(squares.is_disjoint(&["A1", "B1", "C1", "A2", "B2", "C2"].into()));
    }
}

#[test]
fn marked_water_may_be_written_as_a_miss() {
    let mut engine = engine_under(POND);
    let plain = engine.answer(&format!("chances {WRECK}"));
    assert!(plain.starts_with("0 0 0 0."), "{plain}");
    assert_eq!(
        engine.answer("chances XXo../ooo../...../...../....."),
        plain
    );
}

#[test]
fn a_fleet_that_only_just_fits_is_placed_and_sunk() {
    for rules in [
        "rules 5 A5 B5 C5 D5 E5 touching",
        "rules 5 A1 B1 C1 D1 E1 F1 G1 H1 I1 apart",
    ] {
        let mut engine = engine_under(rules);
        let fleet = engine.answer("place");
        assert!(fleet.contains('A') && fleet.contains('E'), "{fleet}");
        let chances = engine.answer(&format!("chances {EMPTY}"));
        let covered = fleet.chars().filter(|&mark| mark != '/');
        let certain = covered.map(|mark| if mark == '.' { "0" } else { "1" });
        assert!(chances.split(' ').eq(certain), "{chances}");
    }
}

#[test]
fn each_error_names_its_cause_and_the_rules_stay() {
    let eleven_ships = "rules 10 A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 apart";
    for (command, cause) in [
        ("rules", "the grid's side, the ships"),
        ("rules 4 A2 apart", "5 to 10"),
        ("rules 11 A2 apart", "5 to 10"),
        ("rules ten A2 apart", "5 to 10"),
        ("rules 7 apart", "not 0"),
        (eleven_ships, "not 11"),
        ("rules 7 A6 apart", "1 to 5"),
        ("rules 7 A0 apart", "1 to 5"),
        ("rules 7 a2 apart", "capital letter"),
        ("rules 7 A2 A3 apart", "the letter A names two ships"),
        ("rules 7 A2 B3", "touching or apart"),
        ("rules 5 A5 B5 C5 D1 apart", "no room"),
        ("rules 9 A5 B5 C5 D5 E5 F5 G5 H5 I5 apart", "no room"),
        ("rules 7 A5 B5 C5 D5 E5 F5 G5 H5 I5 J5 touching", "no room"),
        ("volley 2", "a number of shots and a position"),
        (&format!("volley 0 {EMPTY}"), "from 1"),
        (&format!("volley 20 {WRECK}"), "only 19"),
        ("volley 1 XX.../...../QQQ../...../.....", "finished"),
        ("shot XX.../..x../...../...../.....", "impossible"),
        ("chances XX.../QQQ../...../...../.....", "impossible"),
        ("chances X..../...../...../...../.....", "ship X must be"),
        ("chances A..../...../...../...../.....", "'A' at A1"),
        ("chances ...../.....", "expected 5 rows"),
        (&format!("count {EMPTY}"), "only for the classic rules"),
        (&format!("learn {EMPTY}"), "five classic ships"),
    ] {
        let mut engine = engine_under(POND);
        let answer = engine.answer(command);
        assert!(
            answer.starts_with("error: ") && answer.contains(cause),
            "{command}: {answer}"
        );
        assert_eq!(engine.answer(&format!("shot {EMPTY}")).len(), "A1".len());
    }
}

#[test]
fn any_rules_that_are_accepted_can_be_played() {
    let dice = &mut Dice::new(1);
    let mut accepted = 0;
    for _ in 0..60 {
        let side = 5 + dice.below(6) as usize;
        let letters = ('A'..='J').take(1 + dice.below(10) as usize);
        let ships: String = letters
            .map(|letter| format!("{letter}{} ", 1 + dice.below(5)))
            .collect();
        let spacing = dice.pick(["touching", "apart"]).unwrap();
        let rules = format!("rules {side} {ships}{spacing}");
        let mut engine = engine_under("level admiral");
        let answer = engine.answer(&rules);
        if answer != "ok" {
            assert!(answer.contains("no room"), "{rules}: {answer}");
            continue;
        }
        accepted += 1;
        let fleet = engine.answer("place");
        let only_a_sunk = fleet.replace(|mark| ('B'..='J').contains(&mark), ".");
        let empty = only_a_sunk.replace('A', ".");
        for command in [
            format!("volley 3 {empty}"),
            format!("chances {only_a_sunk}"),
        ] {
            let answer = engine.answer(&command);
            assert!(!answer.starts_with("error"), "{rules}, {command}: {answer}");
        }
    }
    assert!((30..60).contains(&accepted), "{accepted} accepted");
}
