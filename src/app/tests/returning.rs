//! Coming back to a screen finds it as it was left.

use super::*;
use crate::app::page::SheetBody;
use crate::app::record::view::RecordView;
use crate::app::review::intent::ReviewIntent;
use battaglia_navale::game::Side;

/// The page's own Back, the browser's, and each after a reload. They are told where they lead.
const WAYS_BACK: [fn(&mut Tab, &str); 4] = [
    |tab, _| tab.press("Back"),
    browsers_back,
    |tab, _| {
        tab.reload_in_place();
        tab.press("Back");
    },
    |tab, fragment| {
        tab.reload_in_place();
        browsers_back(tab, fragment);
    },
];

fn browsers_back(tab: &mut Tab, fragment: &str) {
    tab.send(Event::Arrived(Address {
        fragment: fragment.into(),
        sheet: None,
    }));
}

fn games_on_page(tab: &Tab) -> usize {
    let SheetBody::Record(record) = tab.app.view().sheet.expect("a sheet").body else {
        panic!("the record is not open")
    };
    let RecordView::Read { games, .. } = &*record else {
        panic!("the record is not read")
    };
    games.as_ref().unwrap().past_games.len()
}

#[test]
fn back_from_a_review_finds_the_records_page() {
    let mut tab = Tab::new(1);
    for _ in 0..12 {
        tab.win();
        tab.press("New game");
    }
    for go_back in WAYS_BACK {
        tab.choose_in_menu("Record");
        assert_eq!(games_on_page(&tab), 10);
        tab.press("Older");
        tab.press("Review");
        go_back(&mut tab, "");
        assert_eq!(games_on_page(&tab), 2);
    }
}

#[test]
fn back_from_a_review_finds_the_old_day() {
    let mut tab = Device::new(1).open("daily=2026-12-03");
    tab.win();
    for go_back in WAYS_BACK {
        tab.press("Review");
        go_back(&mut tab, "daily=2026-12-03");
        assert!(tab.offers("Thursday 3 December"));
    }
}

#[test]
fn a_reload_in_a_review_keeps_its_side_and_its_shot() {
    let mut tab = Tab::new(1);
    tab.lose();
    tab.press("Review");
    let opening = tab.review();
    tab.reload_in_place();
    assert_eq!(tab.review(), opening);

    tab.intend(ReviewIntent::ShowSide(Side::Away));
    tab.intend(ReviewIntent::Step(7));
    let before = tab.review();
    tab.reload_in_place();
    assert_eq!(tab.review(), before);
    assert_ne!(before, opening);
}

#[test]
fn the_calendar_opens_on_the_month_of_the_day_on_screen_and_keeps_its_month() {
    let device = Device::new(1);
    device.get().clock = moment("2027-03-10", 12.0, 60);
    let mut tab = device.open("daily=2027-01-05");
    tab.press("Tuesday 5 January");
    assert!(tab.shows("January 2027"));
    tab.press("Next month");
    tab.reload_in_place();
    assert!(tab.shows("February 2027"));
    tab.press("Daily challenge");
    tab.press("Wednesday 10 March");
    assert!(tab.shows("March 2027"));
}

#[test]
fn back_leads_out_of_reviews_however_many_were_opened_from_one_another() {
    let mut tab = Tab::new(1);
    tab.win();
    tab.press("New game");
    tab.win();
    tab.press("Review");
    tab.choose_in_menu("Record");
    let mut reviews = tab
        .buttons()
        .into_iter()
        .filter(|button| button.label == "Review");
    tab.intend(reviews.next_back().unwrap().intent);
    tab.press("Back to the game");
    assert_eq!(tab.app.address(), Address::default());
}
