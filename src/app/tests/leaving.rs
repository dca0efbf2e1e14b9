//! Leaving a room, by choice or by the way: the page asks first, and the opponent is told.

use super::friends::Company;
use super::*;

fn other_room() -> String {
    let mut stranger = Tab::new(7);
    stranger.press("Play with friends");
    stranger.app.address().fragment
}

fn follow(tab: &mut Tab, fragment: &str) {
    tab.send(Event::Arrived(Address {
        fragment: fragment.into(),
        sheet: None,
    }));
}

fn question(tab: &Tab) -> String {
    tab.app
        .view()
        .sheet
        .map(|sheet| sheet.title.clone())
        .unwrap_or_default()
}

fn verdict(tab: &Tab) -> String {
    tab.table()
        .card
        .as_ref()
        .map(|card| card.title.clone())
        .unwrap_or_default()
}

#[test]
fn another_rooms_link_asks_before_it_ends_a_match() {
    let mut company = Company::playing();
    let other = other_room();
    follow(&mut company.tabs[1], &other);
    assert!(company.tabs[1].shows("your opponent wins"));
    company.press(1, "Cancel");
    company.hit(2);
    assert_eq!(company.tabs[1].app.address().fragment, company.fragment);

    follow(&mut company.tabs[1], &other);
    company.press(1, "Change room");
    assert_eq!(company.tabs[1].app.address().fragment, other);
    company.wait(7);
    assert_eq!(verdict(&company.tabs[0]), "Victory!");
    assert!(company.tabs[1].shows("Nobody else is here"));
}

#[test]
fn it_asks_too_when_the_link_opens_the_page_anew_or_in_a_second_tab() {
    for first_tab_closed in [true, false] {
        let mut company = Company::playing();
        if first_tab_closed {
            company.tabs[1].send(Event::Unloading);
        }
        company
            .tabs
            .push(company.tabs[1].device.open(&other_room()));
        company.wait(3);
        assert_eq!(
            question(&company.tabs[2]),
            "Leave this match for another room?"
        );
        company.press(2, "Change room");
        company.wait(3);
        assert_eq!(verdict(&company.tabs[0]), "Victory!");
    }
}

#[test]
fn between_matches_another_rooms_link_just_opens() {
    let mut company = Company::playing();
    let other = other_room();
    company.hit(17);
    follow(&mut company.tabs[1], &other);
    assert_eq!(
        (
            question(&company.tabs[1]),
            company.tabs[1].app.address().fragment
        ),
        (String::new(), other)
    );
}

#[test]
fn erasing_in_mid_match_says_what_it_costs_and_the_opponent_wins() {
    for eraser in [1, 2] {
        let mut company = Company::playing();
        company.tabs.push(company.tabs[1].device.open(""));
        company.tabs[eraser].choose_in_menu("Record");
        company.press(eraser, "Erase everything");
        assert!(company.tabs[eraser].shows("You will also leave the room"));
        company.press(eraser, "Erase everything");
        assert!(
            !company.tabs[1].done.contains(&Effect::Reload),
            "the resignation has had no time to leave"
        );
        company.wait(3);
        assert_eq!(verdict(&company.tabs[0]), "Victory!");
        assert!(
            company.tabs[1..]
                .iter()
                .all(|tab| tab.done.contains(&Effect::Reload))
        );
        let erased = company.tabs[1].device.get();
        assert!(erased.storage.keys().eq(["generation"]) && erased.archive.is_empty());
    }
}

#[test]
fn leaving_while_the_opponent_is_away_says_that_the_match_is_called_off() {
    let mut company = Company::playing();
    company.net.cut(0);
    company.wait(12);
    company.tabs[1].intend(Intent::Open(Sheet::Room));
    company.press(1, "Leave the room");
    assert!(
        company.tabs[1].shows("called off with no winner") && !company.tabs[1].shows("come back")
    );
}

#[test]
fn a_warning_goes_with_its_room() {
    for is_changing_room in [true, false] {
        let mut company = Company::playing();
        company.net.cut(0);
        company.wait(12);
        let (from, text) = ("old page".into(), "1:hello".into());
        company.tabs[1].send(Event::Net(crate::room::Input::Signal { from, text }));
        assert!(company.tabs[1].notice().contains("older version"));
        if is_changing_room {
            follow(&mut company.tabs[1], &other_room());
            company.press(1, "Change room");
        } else {
            for button in ["Room · 1", "Leave the room", "Leave the room"] {
                company.press(1, button);
            }
        }
        assert_eq!(company.tabs[1].notice(), "");
    }
}

#[test]
fn whoever_resigns_by_leaving_waits_for_a_rival_whose_network_has_just_dropped() {
    let mut company = Company::playing();
    company.net.cut(0);
    for button in ["Room · 2", "Leave the room", "Leave the room"] {
        company.press(1, button);
    }
    company.wait(60);
    company.net.cut_off.clear();
    company.wait(15);
    assert_eq!(verdict(&company.tabs[0]), "Victory!");
    assert!(company.tabs[0].shows("has left the room"));
    assert!(!company.tabs[1].app.friends.part().unwrap().has_room());
}

#[test]
fn a_page_back_from_the_browsers_cache_is_in_its_room_at_once() {
    let mut company = Company::playing();
    company.tabs[1].send(Event::Unloading);
    company.tabs[1].send(Event::Restored);
    assert!(!company.tabs[1].offers("Play here"));
    company.wait(1);
    company.hit(17);

    company.tabs[1].send(Event::Unloading);
    company
        .tabs
        .push(company.tabs[1].device.open(&company.fragment));
    company.tabs[1].send(Event::Restored);
    assert!(
        company.tabs[1].offers("Play here"),
        "another tab has the room by now"
    );
}

#[test]
fn the_screen_stays_on_for_a_match_and_not_for_ever() {
    let awake = |company: &Company| company.tabs[1].app.wants_screen_on();
    let mut company = Company::new();
    assert!(!awake(&company));
    company.press(1, "Ready");
    assert!(awake(&company));

    let mut company = Company::playing();
    company.wait(9 * 60);
    assert!(awake(&company));
    company.wait(2 * 60);
    assert!(!awake(&company));
    for visible in [false, true] {
        company.tabs[1].send(Event::Visible(visible));
        assert_eq!(awake(&company), visible);
    }
    company.hit(17);
    assert!(!awake(&company));
}
