use super::*;
use crate::app::table::view::DrawnShip;

#[test]
fn the_page_opens_on_the_players_turn_against_the_captain() {
    let tab = Tab::new(1);
    let view = tab.app.view();
    assert!(view.sheet.is_none() && view.notice.is_none());
    assert_eq!(view.pill.unwrap().label, "Captain");
    assert!(tab.table().status.active);
    assert_eq!(
        (tab.table().own.ships.len(), tab.table().radar.ships.len()),
        (5, 0)
    );
}

#[test]
fn a_won_game_shows_both_sides_figures() {
    let mut tab = Tab::new(1);
    tab.miss(3);
    tab.win();
    assert_eq!(tab.table().card.as_ref().unwrap().title, "Victory!");
    let own = ["Shots", "Hits", "Accuracy", "Ships sunk"].map(|row| tab.figures(row)[0].clone());
    assert_eq!(own, ["20", "17", "85%", "5"]);
    assert_eq!(
        tab.figures("Shots")[1],
        tab.game().log().shots_by(COMPUTER).count().to_string()
    );
    tab.press("New game");
    assert_eq!(tab.shots(), 0);
}

#[test]
fn the_enemy_ships_are_shown_only_once_the_game_is_lost() {
    let mut tab = Tab::new(2);
    while !tab.game().is_over() {
        assert!(tab.table().radar.ships.is_empty());
        tab.miss(1);
    }
    assert_eq!(tab.table().card.as_ref().unwrap().title, "Defeat");
    assert_eq!(
        tab.table().radar.ships,
        tab.game()
            .fleet(COMPUTER)
            .placements()
            .map(|ship| DrawnShip {
                berth: ship.into(),
                look: Look::Revealed
            })
    );
}

#[test]
fn a_tap_selects_another_moves_the_selection_and_a_second_fires() {
    let mut tab = Tab::new(1);
    for name in ["A1", "B7"] {
        tab.intend(TableIntent::Tap(at(name)));
        assert_eq!((tab.table().radar.aim, tab.shots()), (Some(at(name)), 0));
    }
    tab.intend(TableIntent::Tap(at("B7")));
    assert_eq!((tab.table().radar.aim, tab.shots()), (None, 1));
}

#[test]
fn a_burst_of_taps_fires_once_and_only_hurries_the_ai() {
    for ships in [true, false] {
        let mut tab = Tab::new(1);
        let square = tab.targets(ships)[0];
        (0..40).for_each(|_| tab.intend(TableIntent::Tap(square)));
        assert_eq!(tab.shots(), 1);
        assert_eq!(
            tab.table().status.hint,
            format!("You already fired at {square}")
        );
    }
}

#[test]
fn the_ai_fires_one_shot_for_each_pause_or_tap() {
    let mut tab = Tab::new(1);
    tab.tap_twice(tab.targets(false)[0]);
    assert_eq!(tab.game().log().tally(COMPUTER).shots, 0);
    tab.intend(TableIntent::Tap(at("J10")));
    assert_eq!(
        (
            tab.game().log().tally(COMPUTER).shots,
            tab.table().radar.aim
        ),
        (1, None)
    );
}

#[test]
fn a_new_game_asks_first_while_one_is_under_way() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    for (answer, shots) in [("Cancel", 1), ("New game", 0)] {
        tab.choose_in_menu("New game");
        assert_eq!(tab.shots(), 1);
        tab.press(answer);
        assert_eq!(tab.shots(), shots);
    }
}

#[test]
fn a_new_release_waits_until_no_game_would_be_interrupted() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    tab.send(Event::NewRelease);
    tab.win();
    assert!(!tab.done.contains(&Effect::Reload));
    tab.press("New game");
    assert!(tab.done.contains(&Effect::Reload));
}

#[test]
fn sound_is_off_until_asked_for() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    assert!(
        !tab.done
            .iter()
            .any(|effect| matches!(effect, Effect::Sound(_)))
    );
    tab.choose_in_menu("Sound");
    tab.fire(tab.targets(true)[0]);
    assert!(tab.done.contains(&Effect::Sound(Cue::Hit)));
}

#[test]
fn random_presses_never_panic_nor_leave_a_game_unsaved() {
    for seed in 0..6 {
        let mut tab = Tab::new(seed);
        let mut dice = Dice::new(seed);
        for _ in 0..1_500 {
            let square = dice.pick(Square::all()).unwrap();
            match dice.below(40) {
                0 => tab.reload(),
                1 => tab.intend(Intent::Open(Sheet::Menu)),
                2 => tab.intend(Intent::Close),
                3 => tab.intend(TableIntent::Place(PlacingIntent::Drag {
                    from: square,
                    to: dice.pick(Square::all()).unwrap(),
                })),
                4 => tab.intend(TableIntent::Place(PlacingIntent::Drop)),
                5..12 => {
                    let harmless = tab
                        .buttons()
                        .into_iter()
                        .filter(|action| action.label != "Erase everything");
                    tab.intend(dice.pick(harmless).unwrap().intent);
                }
                _ => tab.tap_twice(square),
            }
            assert_eq!(
                tab.device.get().storage["solo"],
                envelope::write(1, tab.app.solo.saved())
            );
        }
    }
}
