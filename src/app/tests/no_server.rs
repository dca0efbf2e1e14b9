//! A site with no signaling server, and one whose server is only down.

use super::*;

fn on_site(server: Finding) -> Device {
    let device = Device::new(1);
    device.get().server = server;
    device
}

fn at_friends(device: &Device) -> Tab {
    let mut tab = device.open("");
    tab.press("Play with friends");
    tab
}

fn is_told_of_no_server(tab: &Tab) -> bool {
    tab.shows("Live rooms need a small server")
}

#[test]
fn with_no_server_the_tab_leads_with_the_other_ways_and_makes_no_room() {
    let device = on_site(Finding::Missing);
    let tab = at_friends(&device);
    let labels: Vec<String> = tab
        .buttons()
        .into_iter()
        .map(|button| button.label)
        .collect();
    assert_eq!(labels[..2], ["Challenge by link", "Two players here"]);
    assert!(is_told_of_no_server(&tab) && !tab.offers("Private room"));
    assert!(
        tab.outbox.is_empty()
            && !device
                .get()
                .storage
                .keys()
                .any(|key| key.starts_with("room"))
    );
}

#[test]
fn a_site_that_does_not_answer_is_taken_to_be_as_it_was() {
    assert!(
        at_friends(&on_site(Finding::Unclear))
            .selectable()
            .contains("#room=")
    );

    let device = on_site(Finding::Missing);
    at_friends(&device);
    device.get().server = Finding::Unclear;
    let mut tab = at_friends(&device);
    assert!(is_told_of_no_server(&tab));

    device.get().server = Finding::Present;
    tab.press("Play with friends");
    tab.press("Private room");
    assert!(tab.selectable().contains("#room="));
    device.get().server = Finding::Unclear;
    assert!(!is_told_of_no_server(&at_friends(&device)));
}

#[test]
fn a_rooms_link_says_that_there_is_no_server_and_stops_trying() {
    let link = at_friends(&on_site(Finding::Present))
        .app
        .address()
        .fragment;
    let tab = on_site(Finding::Missing).open(&link);
    assert!(tab.notice().contains("no server for rooms") && tab.offers("Challenge by link"));
    assert!(!tab.app.friends.part().unwrap().has_room());
}
