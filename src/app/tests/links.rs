//! A link opens what it names, or says why not.

use super::daily::daily_at;
use super::friends::Company;
use super::*;

#[test]
fn a_shared_result_opens_its_own_challenge_on_a_later_day() {
    let mut tab = daily_at(&Device::new(1), moment("2027-01-10", 23.0, 60));
    tab.win();
    tab.press("Share");
    let fragment = tab.selectable().rsplit_once('#').unwrap().1.to_owned();
    for clock in [
        moment("2027-01-11", 0.5, 60),
        moment("2027-01-11", 7.0, 9 * 60),
    ] {
        let friend = Device::new(2);
        friend.get().clock = clock;
        assert_eq!(
            friend.open(&fragment).game().date(),
            Some(date("2027-01-10"))
        );
    }
}

#[test]
fn a_page_opened_at_todays_date_is_offered_the_next_challenge_at_midnight() {
    let mut tab = Device::new(1).open("daily=2026-12-25");
    tab.miss(1);
    tab.travel_to(moment("2026-12-26", 0.1, 60));
    assert!(tab.offers("Play it"));
}

#[test]
fn a_damaged_date_or_name_is_refused_with_its_cause() {
    let cut = [
        "daily=2026-12-2",
        "daily=2026-13-45",
        "daily=",
        "daily=2026-12-245",
        "daily=oggi",
        "dai",
        "repl",
    ];
    let causes = cut.map(|fragment| (fragment, "cut off or damaged"));
    for (fragment, cause) in causes
        .into_iter()
        .chain([("regatta=1abc", "does not know this link")])
    {
        let mut tab = Device::new(1).open(fragment);
        assert!(
            tab.notice().contains(cause) && tab.game().date().is_none(),
            "{fragment}"
        );
        tab.send(Event::Arrived(Address {
            fragment: "daily".into(),
            sheet: None,
        }));
        assert_eq!(tab.notice(), "", "the warning outlives its link");
    }
}

#[test]
fn what_a_chat_app_puts_round_a_link_is_passed_over() {
    let dated = [
        "daily=2026-12-24.",
        "daily=2026-12-24)",
        "daily/2026-12-24",
        "daily%3D2026-12-24_",
        "#Daily=2026-12-24?a=b",
    ];
    let escaped = [
        "daily%253D2026-12-24",
        "%20daily%20=2026-12-24",
        "%E2%80%8Bdaily=2026%2D12%2D24",
        "!daily=2026-12-24",
    ];
    let cases = dated
        .into_iter()
        .chain(escaped)
        .map(|fragment| (fragment, Some("2026-12-24")));
    for (fragment, day) in
        cases.chain([("daily.", Some("2026-12-25")), ("_=_", None), ("top", None)])
    {
        let tab = Device::new(1).open(fragment);
        assert_eq!(
            (tab.game().date(), tab.notice()),
            (day.map(date), String::new()),
            "{fragment}"
        );
    }
}

fn paste(tab: &mut Tab, text: &str) {
    tab.choose_in_menu("Open a link");
    tab.intend(Intent::Paste(text.into()));
}

#[test]
fn an_app_on_the_home_screen_opens_a_pasted_link() {
    let mut in_a_browser = Tab::new(3);
    in_a_browser.intend(Intent::Open(Sheet::Menu));
    assert!(!in_a_browser.offers("Open a link"));

    let device = Device::new(3);
    device.get().kind.installed = true;
    let mut tab = device.open("");
    let room = Company::new().fragment;
    paste(
        &mut tab,
        "Battaglia navale #24\n19 shots\nhttps://naval.example/#daily=2026-12-24",
    );
    assert_eq!(
        (tab.game().date(), tab.app.view().sheet.is_none()),
        (Some(date("2026-12-24")), true)
    );
    for (text, cause) in [
        ("ciao #1", "neither a link"),
        (&format!("https://other.example/#{room}"), "another site"),
    ] {
        paste(&mut tab, text);
        assert!(
            tab.notice().contains(cause) && tab.offers("Game") && tab.shows("Paste here"),
            "{text}"
        );
    }
    paste(
        &mut tab,
        &format!("Vieni? (https://naval.example/%23{room})."),
    );
    assert_eq!(tab.app.address().fragment, room);
}

#[test]
fn no_pasted_text_panics() {
    let sound = format!(
        "é https://naval.example/#{} #daily=2026-12-24",
        Company::new().fragment
    );
    let mut dice = Dice::new(1);
    for _ in 0..1_000 {
        let mut tab = Tab::new(1);
        tab.intend(Intent::Paste(
            String::from_utf8_lossy(&crate::testing::mutated(sound.as_bytes(), &mut dice)).into(),
        ));
        assert!(!tab.notice().is_empty() || !tab.app.address().fragment.is_empty());
    }
}
