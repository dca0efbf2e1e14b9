use super::*;

pub fn admiral() -> Tab {
    let mut tab = Tab::new(1);
    tab.intend(SoloIntent::NewGame(Level::Admiral));
    tab
}

pub fn teach(tab: &mut Tab, games: usize) {
    for _ in 0..games {
        tab.arrange(ON_THE_RIM.parse().unwrap());
        tab.win();
        tab.press("New game");
    }
}

#[test]
fn it_learns_only_from_finished_games_with_an_arranged_fleet() {
    let mut tab = admiral();
    tab.win();
    tab.press("New game");
    tab.arrange(ON_THE_RIM.parse().unwrap());
    tab.miss(1);
    tab.start_again();
    assert!(tab.game().saved.lessons.is_empty());
    teach(&mut tab, 1);
    assert_eq!(tab.game().saved.lessons.len(), 1);
}

#[test]
fn it_says_what_it_noticed_and_the_review_shows_its_map() {
    let mut tab = admiral();
    teach(&mut tab, 4);
    tab.choose_in_menu("New game");
    assert!(tab.shows("you reuse your layouts"));
    tab.intend(Intent::Close);
    tab.arrange(ON_THE_RIM.parse().unwrap());
    tab.lose();
    assert!(tab.game().log().tally(COMPUTER).shots <= 20);
    tab.press("Review");
    tab.reload();
    tab.press("Admiral");
    assert!(tab.shows("The Admiral had noticed that"));
    let own_map = tab.review();
    assert!(own_map.status.hint.ends_with("on its own map"));
    tab.press("The Admiral’s map");
    assert_ne!(tab.review().board, own_map.board);
}

#[test]
fn forgetting_and_switching_off_leave_a_begun_game_as_it_was() {
    for buttons in [&["Make it forget"; 2][..], &["The Admiral learns"]] {
        let mut tab = admiral();
        teach(&mut tab, 2);
        tab.miss(1);
        tab.choose_in_menu("New game");
        buttons.iter().for_each(|button| tab.press(button));
        tab.reload();
        assert_eq!(tab.game().saved.lessons.len(), 2);
        tab.win();
        tab.press("New game");
        assert!(tab.game().saved.lessons.is_empty());
    }
}

#[test]
fn forgetting_asks_first() {
    let mut tab = admiral();
    teach(&mut tab, 1);
    for (answer, forgotten) in [("Cancel", false), ("Make it forget", true)] {
        tab.choose_in_menu("New game");
        tab.press("Make it forget");
        tab.press(answer);
        tab.choose_in_menu("New game");
        assert_eq!(tab.shows("Fleets studied: 0"), forgotten);
    }
}

/// The browser plays the same file. Unlike a daily challenge, it is written anew when the Admiral
/// is tuned.
#[test]
fn a_seed_gives_the_same_game_natively_as_in_the_browser() {
    let mut game: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/ai/admiral.json")).unwrap();
    let expected = std::mem::replace(&mut game["squares"], serde_json::json!([]));
    let device = Device::new(1);
    device
        .get()
        .storage
        .insert("solo".into(), envelope::write(1, &game));
    let mut tab = device.open("");
    tab.lose();
    assert_eq!(
        serde_json::to_value(&tab.game().saved).unwrap()["squares"],
        expected
    );
}
