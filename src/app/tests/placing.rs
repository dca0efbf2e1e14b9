use super::*;
use battaglia_navale::game::{Direction, Ship};

fn placing() -> Tab {
    let mut tab = Tab::new(1);
    tab.arrange(ON_THE_RIM.parse().unwrap());
    tab.press("Reposition fleet");
    tab
}

fn confirmed(mut tab: Tab, ship: Ship) -> (Square, Direction) {
    tab.press("Confirm");
    tab.reload();
    let placement = tab.game().fleet(PLAYER).placement(ship);
    (placement.start(), placement.direction())
}

#[test]
fn a_ship_near_the_edge_slides_in() {
    let mut tab = placing();
    tab.intend(TableIntent::Place(PlacingIntent::Pick(
        Ship::Carrier.into(),
    )));
    tab.intend(TableIntent::Tap(at("J9")));
    assert_eq!(confirmed(tab, Ship::Carrier), (at("F9"), Direction::Across));
}

#[test]
fn a_ship_turns_and_is_dragged_by_any_of_its_squares() {
    let mut tab = placing();
    tab.intend(TableIntent::Place(PlacingIntent::Drag {
        from: at("C1"),
        to: at("E3"),
    }));
    tab.intend(TableIntent::Place(PlacingIntent::Drop));
    tab.press("Rotate");
    assert_eq!(confirmed(tab, Ship::Carrier), (at("C3"), Direction::Down));
}

#[test]
fn an_overlap_names_the_ship_in_the_way_and_loses_nothing() {
    let mut tab = placing();
    tab.intend(TableIntent::Place(PlacingIntent::Pick(
        Ship::Carrier.into(),
    )));
    tab.intend(TableIntent::Tap(at("B10")));
    assert_eq!(tab.table().status.hint, "It would overlap the Cruiser");
    assert_eq!(tab.table().own.ships.last().unwrap().look, Look::Refused);
    assert_eq!(confirmed(tab, Ship::Carrier), (at("A1"), Direction::Across));
}

#[test]
fn cancelling_a_shuffle_brings_the_fleet_back() {
    let mut tab = placing();
    let before = tab.table().own.ships.clone();
    tab.press("Shuffle");
    assert_ne!(tab.table().own.ships, before);
    tab.press("Cancel");
    assert_eq!(tab.table().own.ships, before);
}

#[test]
fn the_first_shot_fixes_the_fleet_even_for_another_tab() {
    let mut tab = placing();
    tab.press("Shuffle");
    let fired_with = tab.game().fleet(PLAYER);
    tab.device.open("").miss(1);
    tab.intend(TableIntent::Place(PlacingIntent::Shuffle));
    tab.intend(TableIntent::Cancel);
    tab.intend(TableIntent::Reposition);
    assert!(!tab.table().is_placing() && !tab.offers("Reposition fleet"));
    assert_eq!(tab.game().fleet(PLAYER), fired_with);
}

#[test]
fn an_arrangement_outlives_another_level_another_tab_and_a_reload() {
    let interruptions: [fn(&mut Tab); 4] = [
        |tab| tab.play_against("Admiral"),
        |tab| {
            ["Daily challenge", "Game"]
                .into_iter()
                .for_each(|button| tab.press(button))
        },
        |tab| tab.start_again(),
        Tab::reload,
    ];
    for interrupt in interruptions {
        let mut tab = placing();
        tab.intend(TableIntent::Place(PlacingIntent::Drag {
            from: at("A1"),
            to: at("C5"),
        }));
        tab.intend(TableIntent::Place(PlacingIntent::Drop));
        interrupt(&mut tab);
        assert_eq!(tab.lying(Ship::Carrier).start(), at("C5"));
    }
}

#[test]
fn a_new_game_before_the_first_shot_keeps_a_chosen_fleet_and_deals_any_other_anew() {
    let mut tab = Tab::new(1);
    let dealt = tab.game().fleet(PLAYER);
    tab.start_again();
    assert_ne!(tab.game().fleet(PLAYER), dealt);
    ["Reposition fleet", "Shuffle", "Confirm"]
        .into_iter()
        .for_each(|button| tab.press(button));
    let chosen = tab.game().fleet(PLAYER);
    for _ in 0..2 {
        tab.reload();
        tab.start_again();
        assert!(
            tab.game().fleet(PLAYER) == chosen
                && tab.notice().contains("the fleet that you arranged")
        );
    }
    tab.win();
    tab.press("New game");
    assert_ne!(tab.game().fleet(PLAYER), chosen);
}

#[test]
fn a_tap_on_water_moves_nothing_until_a_ship_is_picked() {
    let mut tab = placing();
    let before = tab.table();
    tab.intend(TableIntent::Tap(at("E5")));
    assert_eq!(tab.table(), before);
}

#[test]
fn a_tap_on_the_picked_ship_turns_it_under_the_finger() {
    let mut tab = placing();
    tab.intend(TableIntent::Place(PlacingIntent::Pick(
        Ship::Carrier.into(),
    )));
    tab.intend(TableIntent::Tap(at("C5")));
    tab.intend(TableIntent::Tap(at("E5")));
    assert_eq!(confirmed(tab, Ship::Carrier), (at("E3"), Direction::Down));
}

#[test]
fn a_ship_turns_in_mid_drag_and_the_drag_goes_on() {
    let mut tab = placing();
    tab.intend(TableIntent::Place(PlacingIntent::Drag {
        from: at("B1"),
        to: at("D4"),
    }));
    tab.intend(TableIntent::Place(PlacingIntent::Rotate));
    tab.intend(TableIntent::Place(PlacingIntent::Drag {
        from: at("B1"),
        to: at("F5"),
    }));
    tab.intend(TableIntent::Place(PlacingIntent::Drop));
    assert_eq!(confirmed(tab, Ship::Carrier), (at("F4"), Direction::Down));
}
