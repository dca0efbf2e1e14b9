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
    tab.intend(Intent::Drag { from: at("C1"), to: at("E3") });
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
    tab.device.open("").miss(1);
    tab.intend(Intent::Confirm);
    tab.intend(Intent::Reposition);
    assert!(!tab.table().placing && !tab.offers("Reposition fleet"));
    assert_eq!(tab.bout().fleet(PLAYER).to_string(), ON_THE_RIM);
}
