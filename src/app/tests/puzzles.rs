use super::formats::resealed;
use super::*;
use crate::app::academy::view::models::Outcome;
use crate::app::place::AcademyPlace;
use crate::app::table::view::Mark;
use battaglia_navale::ai::puzzle::Puzzle;
use battaglia_navale::game::Squares;

const PINNED: &str = include_str!("../../../tests/fixtures/puzzles.txt");

fn on_screen(tab: &Tab) -> Puzzle {
    Puzzle::new(tab.position()).unwrap()
}

/// From its first shot, by any right line.
pub fn solve(tab: &mut Tab, dice: &mut Dice) {
    let mut puzzle = on_screen(tab);
    while let Some(square) = dice.pick(puzzle.right_shots().iter()) {
        assert_eq!(tab.exercise().outcome, None);
        puzzle.fire(square).unwrap();
        tab.tap_twice(square);
        assert_eq!(tab.position(), *puzzle.position());
    }
    assert_eq!(tab.exercise().outcome, Some(Outcome::Solved));
}

pub fn slip(tab: &mut Tab) -> Square {
    let puzzle = on_screen(tab);
    let wrong = (puzzle.possible() - puzzle.right_shots())
        .iter()
        .next()
        .unwrap();
    tab.tap_twice(wrong);
    wrong
}

pub fn link(tab: &mut Tab) -> String {
    tab.press("Share");
    let text = tab.selectable();
    tab.intend(Intent::Close);
    text.split_once('#').unwrap().1.to_owned()
}

#[test]
fn a_wrong_shot_shows_the_ways_out_and_can_be_taken_back() {
    let mut tab = Device::new(1).open("puzzle");
    let start = tab.position();
    assert!(tab.shows("The ships have no fixed place") && tab.shows("with at most 3 misses"));
    let wrong = slip(&mut tab);
    for _ in 0..2 {
        let view = tab.exercise();
        assert_eq!(view.status.headline, format!("{wrong} left a way out"));
        let escapes = view
            .board
            .ships
            .iter()
            .filter(|ship| ship.look == Look::Escaped);
        assert!(escapes.count() >= 3);
        let lost = tab.position();
        tab.tap_twice(lost.unknown().iter().next().unwrap());
        assert_eq!(tab.position(), lost);
        tab.reload();
    }
    tab.press("Take it back");
    assert_eq!(tab.position(), start);
    solve(&mut tab, &mut Dice::new(1));
    assert_eq!(tab.exercise().status.hint, "No way out was left");
    tab.press("Back");
    assert!(tab.academy().puzzles.is_today_solved && tab.offers("Puzzle 1"));
    tab.travel_to(moment("2026-12-26", 0.1, 60));
    assert!(!tab.academy().puzzles.is_today_solved);
}

#[test]
fn a_hint_first_lights_the_room_and_then_a_right_shot() {
    let mut tab = Device::new(1).open("puzzle");
    let mut puzzle = on_screen(&tab);
    let lit = |tab: &Tab| -> Squares {
        let cells = tab.exercise().board.cells.clone();
        let lit = cells
            .iter()
            .filter(|cell| cell.mark == Some(Mark::Possible));
        lit.map(|cell| cell.square).collect()
    };
    assert!(lit(&tab).is_empty());
    tab.press("Hint");
    while tab.offers("Hint") {
        assert_eq!(
            (lit(&tab), tab.exercise().board.chosen),
            (puzzle.possible(), None)
        );
        tab.press("Hint");
        let shown = tab.exercise().board.chosen.unwrap();
        assert!(puzzle.right_shots().contains(shown));
        puzzle.fire(shown).unwrap();
        tab.tap_twice(shown);
    }
    assert_eq!(tab.exercise().status.hint, "With a little help");
}

#[test]
fn the_ladders_next_puzzle_is_ready_and_it_has_no_end() {
    let mut dice = Dice::new(1);
    let mut tab = Device::new(1).open("academy");
    tab.press("Puzzle 1");
    for next in 2..=32 {
        tab.worker_paused = true;
        solve(&mut tab, &mut dice);
        tab.press("Next puzzle");
        assert_eq!(tab.exercise().title, format!("Puzzle {next}"));
        tab.resume_worker();
    }
    tab.reload();
    tab.press("Back");
    assert!(tab.offers("Puzzle 32") && tab.shows("Level 10 of 10"));
}

#[test]
fn the_puzzles_of_the_day_and_of_the_ladder_are_pinned() {
    for line in PINNED.lines() {
        let (name, position) = line.split_once(' ').unwrap();
        let device = Device::new(line.len() as u64);
        let tab = match name.parse::<u32>() {
            Ok(number) => {
                let mut tab = device.open("academy=ladder");
                for _ in 1..number {
                    solve(&mut tab, &mut Dice::new(1));
                    tab.press("Next puzzle");
                }
                tab
            }
            Err(_) => {
                device.get().clock = moment(name, 23.5, -600);
                device.open("puzzle")
            }
        };
        assert_eq!(tab.position().to_string(), position, "{name}");
    }
    assert_eq!(PINNED.lines().count(), 18);
}

#[test]
fn a_link_carries_the_position_and_needs_no_worker() {
    let mut tab = Device::new(1).open("academy=ladder");
    let start = tab.position();
    solve(&mut tab, &mut Dice::new(1));
    let link = link(&mut tab);
    let device = Device::new(2);
    device.get().blocked = vec![Part::Ai];
    let mut friend = device.open(&link);
    assert_eq!(
        (friend.position(), friend.exercise().title.as_str()),
        (start, "No escape")
    );
    solve(&mut friend, &mut Dice::new(2));
    assert_eq!(friend.notice(), "");
    friend.press("Next puzzle");
    assert!(friend.shows("could not be downloaded"));
    device.get().blocked.clear();
    friend.intend(Intent::Load(Part::Ai));
    assert_eq!(friend.exercise().title, "Puzzle 1");
}

#[test]
fn a_damaged_link_says_so_and_a_forged_one_cannot_panic() {
    let link = link(&mut Device::new(1).open("puzzle"));
    let code = &link["puzzle=".len()..];
    for (fragment, cause) in [
        (&link[..link.len() - 3], "puzzle’s link is cut off"),
        ("puzzle=", "puzzle’s link is cut off"),
        (&link.replace("=1", "=2"), "newer version"),
    ] {
        let tab = Device::new(2).open(fragment);
        assert!(
            tab.notice().contains(cause) && tab.offers("Puzzle 1"),
            "{fragment}"
        );
    }
    let mut dice = Dice::new(1);
    let mut tab = Tab::new(3);
    let mut opened = 0;
    for _ in 0..5_000 {
        let forged = AcademyPlace::Puzzle(resealed(code, &mut dice));
        tab.intend(Intent::Visit(Place::Academy(forged)));
        if tab.offers("Hint") {
            solve(&mut tab, &mut dice);
            opened += 1;
        }
    }
    assert!(opened > 10, "{opened}");
}

#[test]
fn closing_a_sheet_with_back_keeps_the_solved_puzzle() {
    let mut tab = Device::new(1).open("academy=ladder");
    solve(&mut tab, &mut Dice::new(1));
    let address = tab.app.address();
    tab.press("Share");
    tab.send(Event::Arrived(address));
    assert!(tab.offers("Next puzzle") && tab.exercise().title == "Puzzle 1");
}

#[test]
fn two_tabs_add_to_one_training() {
    let device = Device::new(1);
    let mut tabs = [device.open("academy=ladder"), device.open("puzzle")];
    for tab in &mut tabs {
        solve(tab, &mut Dice::new(1));
    }
    for tab in &mut tabs {
        tab.press("Back");
        assert!(tab.academy().puzzles.is_today_solved && tab.offers("Puzzle 2"));
    }
}

#[test]
fn each_puzzle_is_found_as_it_was_left() {
    let mut tab = Device::new(1).open("academy=ladder");
    tab.press("Hint");
    slip(&mut tab);
    let left = tab.position();
    tab.press("Back");
    tab.press("Puzzle of the day");
    slip(&mut tab);
    tab.press("Back");
    tab.press("Puzzle 1");
    assert_eq!(tab.position(), left);
    tab.press("Start over");
    solve(&mut tab, &mut Dice::new(1));
    assert_eq!(tab.exercise().status.hint, "With a little help");
    assert!(tab.device.open("puzzle").offers("Take it back"));
}
