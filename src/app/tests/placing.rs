use super::*;
use crate::app::placing::{Arrangement, Placing};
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
    let placement = tab.bout().fleet(PLAYER).placement(ship);
    (placement.start(), placement.direction())
}

#[test]
fn a_ship_near_the_edge_slides_in() {
    let mut tab = placing();
    tab.intend(Intent::Pick(Ship::Carrier));
    tab.intend(Intent::Tap(at("J9")));
    assert_eq!(confirmed(tab, Ship::Carrier), (at("F9"), Direction::Across));
}

#[test]
fn a_ship_turns_and_is_dragged_by_any_of_its_squares() {
    let mut tab = placing();
    tab.intend(Intent::Drag {
        from: at("C1"),
        to: at("E3"),
    });
    tab.intend(Intent::Drop { keep: true });
    tab.press("Rotate");
    assert_eq!(confirmed(tab, Ship::Carrier), (at("C3"), Direction::Down));
}

#[test]
fn an_overlap_names_the_ship_in_the_way_and_loses_nothing() {
    let mut tab = placing();
    tab.intend(Intent::Pick(Ship::Carrier));
    tab.intend(Intent::Tap(at("B10")));
    assert_eq!(tab.table().status.hint, "It would overlap the Cruiser");
    assert_eq!(tab.table().own.ships.last().unwrap().1, Look::Refused);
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
    let fired_with = tab.bout().fleet(PLAYER);
    tab.device.open("").miss(1);
    tab.intend(Intent::Shuffle);
    tab.intend(Intent::Cancel);
    tab.intend(Intent::Reposition);
    assert!(!tab.table().placing && !tab.offers("Reposition fleet"));
    assert_eq!(tab.bout().fleet(PLAYER), fired_with);
}

#[test]
fn an_arrangement_outlives_another_level_another_tab_and_a_reload() {
    let interruptions: [fn(&mut Tab); 4] = [
        |tab| {
            ["Captain", "Admiral"]
                .into_iter()
                .for_each(|button| tab.press(button))
        },
        |tab| {
            ["Daily challenge", "Game"]
                .into_iter()
                .for_each(|button| tab.press(button))
        },
        |tab| tab.choose_in_menu("New game"),
        Tab::reload,
    ];
    for interrupt in interruptions {
        let mut tab = placing();
        tab.intend(Intent::Drag {
            from: at("A1"),
            to: at("C5"),
        });
        tab.intend(Intent::Drop { keep: true });
        interrupt(&mut tab);
        assert_eq!(tab.lying(Ship::Carrier).start(), at("C5"));
    }
}

#[test]
fn a_challenges_arrangement_outlives_a_reload() {
    let mut tab = Device::new(1).open("daily");
    tab.press("Reposition fleet");
    tab.press("Shuffle");
    let shuffled = tab.table().own.ships.clone();
    tab.reload();
    assert_eq!(tab.table().own.ships, shuffled);
}

#[test]
fn a_new_game_before_the_first_shot_keeps_a_chosen_fleet_and_deals_any_other_anew() {
    let mut tab = Tab::new(1);
    let dealt = tab.bout().fleet(PLAYER);
    tab.choose_in_menu("New game");
    assert_ne!(tab.bout().fleet(PLAYER), dealt);
    ["Reposition fleet", "Shuffle", "Confirm"]
        .into_iter()
        .for_each(|button| tab.press(button));
    let chosen = tab.bout().fleet(PLAYER);
    for _ in 0..2 {
        tab.reload();
        tab.choose_in_menu("New game");
        assert!(
            tab.bout().fleet(PLAYER) == chosen
                && tab.notice().contains("the fleet that you arranged")
        );
    }
    tab.win();
    tab.press("New game");
    assert_ne!(tab.bout().fleet(PLAYER), chosen);
}

#[test]
fn a_tap_on_water_moves_nothing_until_a_ship_is_picked() {
    let mut tab = placing();
    let before = tab.table();
    tab.intend(Intent::Tap(at("E5")));
    assert_eq!(tab.table(), before);
}

#[test]
fn a_tap_on_the_picked_ship_turns_it_under_the_finger() {
    let mut tab = placing();
    tab.intend(Intent::Pick(Ship::Carrier));
    tab.intend(Intent::Tap(at("C5")));
    tab.intend(Intent::Tap(at("E5")));
    assert_eq!(confirmed(tab, Ship::Carrier), (at("E3"), Direction::Down));
}

#[test]
fn turning_twice_brings_any_ship_back() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let now = Arrangement {
            fleet: Fleet::random(&mut dice),
            by_hand: true,
        };
        for lying in now.fleet.placements() {
            for tapped in lying.squares().iter().map(Some).chain([None]) {
                let mut placing = Placing::new(now);
                placing.pick(lying.ship());
                for _ in 0..2 {
                    // A ship that had to turn about another square is no longer under the finger.
                    match tapped.filter(|&square| placing.now.fleet.at(square).is_some()) {
                        Some(square) => placing.tap(square),
                        None => placing.rotate(),
                    }
                }
                assert_eq!(placing.now, now, "{lying:?} at {tapped:?}");
            }
        }
    }
}

#[test]
fn a_ship_turns_in_mid_drag_and_the_drag_goes_on() {
    let mut tab = placing();
    tab.intend(Intent::Drag {
        from: at("B1"),
        to: at("D4"),
    });
    tab.intend(Intent::Rotate);
    tab.intend(Intent::Drag {
        from: at("B1"),
        to: at("F5"),
    });
    tab.intend(Intent::Drop { keep: true });
    assert_eq!(confirmed(tab, Ship::Carrier), (at("F4"), Direction::Down));
}
