use super::*;
use crate::app::formats::{backup, entry::Entry};

pub fn export(tab: &mut Tab) -> String {
    tab.choose_in_menu("Record");
    tab.press("Export");
    let Some(Effect::Download { text, .. }) = tab.done.pop() else {
        panic!("nothing was downloaded")
    };
    text
}

pub fn import(tab: &mut Tab, bytes: impl Into<Vec<u8>>) -> String {
    tab.choose_in_menu("Record");
    tab.intend(RecordIntent::Import(ChosenFile::Read(bytes.into())));
    tab.notice()
}

/// Two solo wins, a loss and today's challenge.
pub fn veteran(seed: u64) -> Tab {
    let mut tab = Tab::new(seed);
    for misses in [0, 5] {
        tab.miss(misses);
        tab.win();
        tab.press("New game");
    }
    tab.lose();
    tab.press("Daily challenge");
    tab.miss(seed as usize);
    tab.win();
    tab
}

/// A backup of one lost game under so many ids.
pub fn many_games(games: usize) -> String {
    let mut tab = Tab::new(1);
    tab.lose();
    let lost = &tab.app.cx.archive.entries()[0];
    let copy = |game| Entry {
        id: format!("game-{game}"),
        ..lost.clone()
    };
    backup::write(&backup::Backup {
        games: (0..games).map(copy).collect(),
        ..Default::default()
    })
}

#[test]
fn the_record_adds_up() {
    let mut tab = veteran(1);
    let shots = 17 + 22 + tab.app.solo.table().game().tally(PLAYER).shots;
    tab.reload();
    tab.choose_in_menu("Record");
    let accuracy = format!("{}%", (3400.0 / f64::from(shots)).round());
    assert_eq!(tab.figures("Captain"), ["3", "2", "17", "19.5", &accuracy]);
    assert_eq!(tab.figures("Daily"), ["1", "1", "18", "18.0", "94%"]);
    assert_eq!(tab.figures("Sailor"), ["0", "0", "–", "–", "–"]);
}

#[test]
fn an_import_merges_drops_nothing_and_changes_nothing_the_second_time() {
    const TWICE: &str =
        "Challenges played on both devices: 1. The try that ended first counts, in the streak too.";
    let file = export(&mut veteran(1));
    let mut tab = veteran(2);
    assert_eq!(
        import(&mut tab, file.clone()),
        format!("Import complete. New games: 4. {TWICE}")
    );
    let merged = tab.device.get().archive.clone();
    tab.reload();
    assert_eq!(
        import(&mut tab, file),
        format!("Import complete. New games: 0. {TWICE}")
    );
    assert_eq!((merged.len(), &tab.device.get().archive), (8, &merged));
    assert_eq!(tab.figures("Daily")[0], "1");
}

#[test]
fn an_imported_challenge_gives_no_new_try() {
    let mut tab = Device::new(2).open("daily");
    import(&mut tab, export(&mut veteran(1)));
    tab.intend(Intent::Close);
    assert_eq!([tab.score(), tab.streak()], ["18", "1"]);
}

#[test]
fn a_file_is_read_after_an_editor_or_a_mail_program_has_touched_it() {
    let file = export(&mut veteran(1));
    let marked = format!("\u{feff}{file}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let touched = [
        marked.clone().into_bytes(),
        file.replace('\n', "\r\n").into_bytes(),
        format!("\n\n{file}\0\0").into_bytes(),
        serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(&file).unwrap())
            .unwrap(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&file, u16::to_le_bytes),
        utf16(&file, u16::to_be_bytes),
    ];
    for bytes in touched {
        assert_eq!(backup::write(&backup::read(&bytes).unwrap()), file);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_nothing_is_lost() {
    let file = export(&mut veteran(1));
    let mut tab = veteran(2);
    let before = tab.device.get().archive.clone();
    let cases = [
        (String::new(), "is empty"),
        ("a shopping list".into(), "not a file exported"),
        (
            r#"{"format":"other","version":1,"games":[]}"#.into(),
            "not a file exported",
        ),
        (file[..file.len() - 40].into(), "cut off"),
        (
            file.replace("\"version\":4", "\"version\":5"),
            "newer version",
        ),
        (
            file.replacen("\"won\":true", "\"won\":3", 1),
            "damaged at line",
        ),
        (
            file.replace("\"shots\":22", "\"shots\":122"),
            "impossible figures",
        ),
        (
            file.replace("\"shots\":22", "\"shots\":21"),
            "a result that its shots do not give",
        ),
        (
            file.replace("\"won\":false", "\"won\":true"),
            "a result that its shots do not give",
        ),
        (
            file.replace("\"daily\":\"2026-12-25", "\"daily\":\"2026-12-24"),
            "a result that its shots do not give",
        ),
        (
            file.replacen("\"replay\":\"1A", "\"replay\":\"1B", 1),
            "number 1 in the file has a damaged replay code",
        ),
        (
            file.replace("000,\"offset", ",\"offset"),
            "must be in milliseconds",
        ),
        (
            file.replace("000,\"offset", "000000,\"offset"),
            "must be in milliseconds",
        ),
        (" ".repeat(LARGEST_BACKUP + 1), "larger than 100 MB"),
    ];
    for (text, cause) in cases {
        let notice = import(&mut tab, text);
        assert!(
            notice.contains(cause) && notice.ends_with("Nothing was changed."),
            "{cause}: {notice}"
        );
        assert_eq!(tab.device.get().archive, before);
    }
}

#[test]
fn an_import_that_could_not_be_stored_says_so_and_can_be_tried_again() {
    let file = export(&mut veteran(1));
    let mut tab = Tab::new(2);
    tab.device.get().full = true;
    assert!(import(&mut tab, file.clone()).contains("Keep the file"));
    tab.device.get().full = false;
    import(&mut tab, file);
    assert_eq!(tab.device.get().archive.len(), 4);
}

#[test]
fn ten_years_of_ten_games_a_day_fit_and_are_not_read_on_opening() {
    let mut tab = Tab::new(1);
    tab.lose();
    let file = many_games(36_530);
    assert!(file.len() * 4 < LARGEST_BACKUP);
    import(&mut tab, file);
    tab.reload();
    assert_eq!(tab.app.cx.archive.entries().len(), 1);
    tab.choose_in_menu("Record");
    assert_eq!(tab.tile("Games"), "36531");
}

#[test]
fn where_no_file_is_saved_the_record_travels_as_text() {
    let mut tab = veteran(1);
    let file = export(&mut tab);
    assert!(tab.notice().starts_with("No file?"));
    tab.press("Copy as text");
    assert_eq!(tab.done.pop(), Some(Effect::Copy(file.clone())));
    tab.send(Event::CopyFailed(file.clone()));
    assert_eq!(tab.selectable(), file);

    let device = Device::new(2);
    device.get().kind.installed = true;
    let mut app = device.open("");
    app.choose_in_menu("Record");
    assert!(app.shows("does not see the games played in Safari"));
    app.press("Paste");
    app.intend(Intent::Paste(file[..file.len() - 40].into()));
    assert!(app.notice().contains("cut off") && app.shows("Paste here"));
    app.intend(Intent::Paste(file.replace('\n', " ")));
    assert_eq!(
        [app.tile("Games"), app.notice()],
        ["4", "Import complete. New games: 4."]
    );
}

#[test]
fn the_record_says_whether_the_browser_may_clear_it() {
    let mut tab = veteran(1);
    assert!(tab.done.contains(&Effect::AskToPersist));
    tab.choose_in_menu("Record");
    tab.send(Event::Persistence(Persistence::Refused));
    assert!(
        tab.shows("may clear your record")
            && tab.offers("Export")
            && !tab.shows("stays on this device")
    );
    tab.send(Event::Persistence(Persistence::Granted));
    assert!(tab.shows("stays on this device") && !tab.shows("may clear"));
}

#[test]
fn a_browser_that_would_ask_the_player_does_so_only_after_an_explanation() {
    let device = Device::new(1);
    device.get().kind.prompts_to_persist = true;
    let mut tab = device.open("");
    tab.win();
    tab.choose_in_menu("Record");
    assert!(tab.shows("it may want your permission") && !tab.done.contains(&Effect::AskToPersist));
    tab.press("Ask it to keep my data");
    assert!(tab.done.contains(&Effect::AskToPersist));
}
