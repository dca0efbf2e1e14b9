use super::*;

#[test]
fn a_reload_after_every_shot_changes_no_shot_past_or_coming() {
    for &level in Level::ALL {
        let mut steady = Tab::new(3);
        steady.intend(SoloIntent::NewGame(level));
        let mut restless = steady.device.copy().open("");
        steady.lose();
        while let Some(turn) = restless.game().turn() {
            if turn == COMPUTER {
                restless.end_pause()
            } else {
                restless.tap_twice(restless.targets(false)[0])
            }
            restless.reload();
        }
        assert_eq!(restless.game().log(), steady.game().log());
        assert_eq!(restless.device.get().archive.len(), 1);
    }
}

#[test]
fn two_tabs_play_one_game() {
    let device = Device::new(1);
    let mut tabs = [device.open(""), device.open("")];
    for (shot, square) in tabs[0].targets(true).into_iter().enumerate() {
        tabs[shot % 2].fire(square);
        assert_eq!(tabs[shot % 2].shots() as usize, shot + 1);
    }
    assert_eq!(
        (device.open("").shots(), device.get().archive.len()),
        (17, 1)
    );
}

#[test]
fn a_stale_write_from_another_tab_takes_no_shot_back() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    let stale = tab.device.get().storage.clone();
    tab.miss(2);
    tab.device.get().storage = stale;
    tab.send(Event::Visible(true));
    assert_eq!(tab.device.open("").shots(), 3);
}

#[test]
fn with_storage_full_the_game_plays_on_and_says_so() {
    let mut tab = Tab::new(1);
    tab.device.get().full = true;
    tab.miss(2);
    assert!(tab.notice().contains("cannot save"));
    tab.device.get().full = false;
    tab.miss(1);
    assert_eq!(
        (tab.device.open("").shots(), tab.notice()),
        (3, String::new())
    );
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_whole() {
    let sound = Tab::new(1).device.get().storage["solo"].clone();
    let cases = [
        (sound[..sound.len() / 2].to_owned(), "damaged"),
        (
            sound.replace("\"squares\":[]", "\"squares\":[100]"),
            "damaged",
        ),
        (
            sound.replace("\"version\":1", "\"version\":3"),
            "newer version",
        ),
        (String::new(), "damaged"),
    ];
    for key in ["solo", "settings", "lessons", "daily.2026-12-25"] {
        for (text, cause) in &cases {
            let device = Device::new(1);
            device.get().storage.insert(key.into(), text.clone());
            let mut tab = device.open("daily");
            assert!(tab.notice().contains(cause), "{key}: {}", tab.notice());
            tab.win();
            assert_eq!(device.get().storage[&aside_key(key, text)], *text);
        }
    }
}

#[test]
fn a_sound_game_under_the_wrong_key_is_set_aside_too() {
    let device = Tab::new(1).device;
    let solo = device.get().storage["solo"].clone();
    device
        .get()
        .storage
        .insert("daily.2026-12-25".into(), solo.clone());
    device.open("daily").miss(1);
    assert_eq!(
        device.get().storage[&aside_key("daily.2026-12-25", &solo)],
        solo
    );
}

#[test]
fn what_a_newer_tab_saved_is_never_overwritten() {
    let mut tab = Tab::new(1);
    let newer = r#"{"version":2,"data":"from the future"}"#;
    tab.device.get().storage.insert("solo".into(), newer.into());
    tab.miss(2);
    assert!(tab.offers("Reload"));
    assert_eq!(tab.device.get().storage["solo"], newer);
}

#[test]
fn erasing_asks_first() {
    let mut tab = Tab::new(1);
    tab.win();
    tab.choose_in_menu("Record");
    tab.intend(Intent::Agree(Question::Erase));
    tab.choose_in_menu("Record");
    tab.press("Erase everything");
    assert_eq!(tab.device.get().archive.len(), 1);
    tab.press("Erase everything");
    assert!(tab.device.get().archive.is_empty());
}
