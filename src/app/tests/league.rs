//! Results that friends send each other, and the week's table that they make.

use super::backup::{export, import};
use super::daily::{daily_at, sink_in};
use super::*;
use crate::app::formats::shared_result::SharedResult;
use crate::app::page::SheetBody;
use crate::app::par;
use crate::app::player::Flag;
use crate::testing::mutated;

pub fn named(name: &str, seed: u64) -> Device {
    let device = Device::new(seed);
    device.open("").intend(SettingsIntent::Name(name.into()));
    device
}

/// The fragment of the link in the text that is on show to copy.
pub fn shared_link(tab: &mut Tab) -> String {
    let text = tab.selectable();
    tab.intend(Intent::Close);
    text.rsplit_once("/#").unwrap().1.to_owned()
}

/// Plays a day in so many shots more than par, and shares it.
fn play(device: &Device, day: &str, over_par: i32) -> String {
    let mut tab = daily_at(device, moment(day, 12.0, 60));
    sink_in(
        &mut tab,
        par::of(date(day)).unwrap().strict_add_signed(over_par),
    );
    tab.press("Share");
    shared_link(&mut tab)
}

fn result_in(link: &str) -> SharedResult {
    SharedResult::from_code(link.split_once('/').unwrap().1).unwrap()
}

fn changed(link: &str, change: impl FnOnce(&mut SharedResult)) -> String {
    let mut result = result_in(link);
    change(&mut result);
    Place::SharedResult(result.date, result.code()).fragment()
}

/// Each row's name and stars, from the top.
fn table(tab: &mut Tab) -> Vec<String> {
    tab.choose_in_menu("League");
    let SheetBody::League(sheet) = tab.app.view().sheet.unwrap().body else {
        panic!("the league is not on show")
    };
    let rows = sheet.table.rows.iter();
    rows.map(|row| format!("{} {}", row.button.label, row.stars))
        .collect()
}

#[test]
fn a_link_says_who_scored_what_and_shows_nothing_until_the_viewer_has_finished() {
    let manta = named("Manta", 1);
    manta
        .open("")
        .intend(SettingsIntent::Flag(Flag::numbered(5)));
    let link = play(&manta, "2026-12-25", 0);
    let sentence = format!("Manta sank it in {} shots", result_in(&link).shots.len());
    assert_eq!(result_in(&link).person.flag, Flag::numbered(5));

    let mut tab = Device::new(2).open(&link);
    assert!(tab.notice().starts_with(&sentence) && tab.shows(&sentence));
    assert_eq!(tab.app.address().fragment, "daily");
    let radar = tab.hunt().radar.clone();
    assert!(radar.ships.is_empty() && radar.cells.iter().all(|cell| cell.mark.is_none()));
    tab.press("League");
    tab.press("Manta");
    let games = |tab: &Tab| match tab.app.view().sheet.unwrap().body {
        SheetBody::Rival(rival) => rival.games.clone(),
        _ => panic!("no friend is on show"),
    };
    assert!(games(&tab).is_empty());
    tab.press("Play it");
    sink_in(&mut tab, 20);

    tab.press("Manta");
    let marks = |tab: &Tab| -> Vec<usize> {
        let count = |board: &BoardView| {
            board
                .cells
                .iter()
                .filter(|cell| cell.mark.is_some())
                .count()
        };
        games(tab).iter().map(|game| count(&game.board)).collect()
    };
    assert_eq!(marks(&tab), [20, result_in(&link).shots.len()]);
    tab.intend(crate::app::daily::intent::DailyIntent::Play(true));
    for shots in 0..25 {
        assert_eq!(marks(&tab), [shots.min(20), shots]);
        tab.send(Event::Alarm(Alarm::Playback));
    }
}

#[test]
fn a_week_adds_up_stars_and_the_next_begins_anew() {
    let [anna, bruno, carla] =
        [("Anna", 1), ("Bruno", 2), ("Carla", 3)].map(|(name, seed)| named(name, seed));
    let links = [
        play(&bruno, "2026-12-26", 1),
        play(&carla, "2026-12-26", -5),
        play(&bruno, "2026-12-27", -9),
        play(&carla, "2026-12-27", 20),
        play(&carla, "2026-12-28", 0),
    ];
    play(&anna, "2026-12-27", 0);
    links.iter().for_each(|link| drop(anna.open(link)));
    assert_eq!(
        table(&mut anna.open("daily")),
        ["Bruno 4", "Carla 4", "Anna (you) 2"]
    );

    let mut tab = daily_at(&anna, moment("2026-12-28", 9.0, 60));
    assert_eq!(table(&mut tab), ["Carla 2", "Anna (you) 0"]);
    assert!(!tab.offers("Next week"));
    tab.press("Previous week");
    assert!(tab.offers("Bruno") && tab.shows("Week of 21 Dec"));
}

#[test]
fn the_first_result_for_an_id_and_a_date_stands_whatever_the_name() {
    let link = play(&named("Manta", 1), "2026-12-25", 3);
    let better = changed(&link, |result| {
        result.shots.drain(..20);
        result.person.name = "Orca".into();
    });
    let device = named("Anna", 2);
    for forwarded in [
        &link,
        &link,
        &format!("{link})."),
        &link.replace('/', "%2F"),
    ] {
        assert!(device.open(forwarded).notice().starts_with("Manta sank it"));
    }
    let mut tab = device.open(&better);
    assert!(tab.notice().starts_with("Manta") && tab.notice().ends_with("it stands."));
    assert_eq!(table(&mut tab), ["Manta 1", "Anna (you) 0"]);

    let namesake = play(&named("manta", 3), "2026-12-25", 4);
    assert_eq!(
        table(&mut device.open(&namesake))[..2],
        ["Manta 1", "manta 2 1"]
    );
}

#[test]
fn a_late_result_earns_no_stars_and_one_opened_late_does() {
    let on_time = play(&named("Manta", 1), "2026-12-24", -5);
    let mut late = named("Orca", 2).open("daily=2026-12-24");
    late.win();
    late.press("Share");
    let late_link = shared_link(&mut late);
    assert!(late.shows("3 stars"));
    assert_eq!(
        table(&mut late.device.open(&on_time)),
        ["Manta 3", "Orca (you) 0"]
    );
    let mut tab = named("Anna", 3).open(&late_link);
    assert!(tab.notice().contains("played late"));
    assert_eq!(table(&mut tab), ["Anna (you) 0", "Orca 0"]);
}

#[test]
fn a_result_from_further_east_is_kept_for_tomorrow() {
    let link = play(&named("Manta", 1), "2026-12-26", 0);
    let device = Device::new(2);
    let tab = device.open(&link);
    assert!(
        tab.notice().contains("not out here yet") && tab.game().date() == Some(date("2026-12-25"))
    );
    assert!(daily_at(&device, moment("2026-12-26", 9.0, 60)).shows("Manta sank it"));
}

#[test]
fn a_result_that_is_damaged_newer_own_or_does_not_fit_is_refused_with_its_cause() {
    let manta = named("Manta", 1);
    let link = play(&manta, "2026-12-25", 0);
    let unfit = "do not fit";
    for (link, cause) in [
        (link[..link.len() - 5].to_owned(), "cut off or damaged"),
        (link.replace("/1", "/2"), "newer version"),
        (link.replace("12-25", "12-24"), unfit),
        (
            changed(&link, |result| result.date = date("2026-12-24")),
            unfit,
        ),
        (changed(&link, |result| result.shots.truncate(30)), unfit),
        (
            changed(&link, |result| result.shots.insert(0, result.shots[0])),
            unfit,
        ),
        (changed(&link, |result| result.resigned = true), unfit),
    ] {
        let mut tab = Device::new(2).open(&link);
        assert!(tab.notice().contains(cause), "{link}: {}", tab.notice());
        assert_eq!(table(&mut tab).len(), 1);
    }
    let mut tab = manta.open(&link);
    assert!(tab.notice().contains("your own") && table(&mut tab).len() == 1);
}

#[test]
fn a_person_is_removed_from_every_week() {
    let [manta, orca] = [named("Manta", 1), named("Orca", 2)];
    let links = [
        play(&manta, "2026-12-18", 0),
        play(&manta, "2026-12-25", 0),
        play(&orca, "2026-12-25", 0),
    ];
    let device = named("Anna", 3);
    links.iter().for_each(|link| drop(device.open(link)));
    let mut tab = device.open("daily");
    for button in [
        "League",
        "Manta",
        "Remove from the league",
        "Remove from the league",
    ] {
        tab.press(button);
    }
    assert_eq!(table(&mut tab), ["Orca 2", "Anna (you) 0"]);
    assert_eq!(
        table(&mut device.open("daily=2026-12-18")),
        ["Anna (you) 0"]
    );
}

#[test]
fn the_export_carries_the_league_and_the_id_that_friends_know() {
    let old = named("Anna", 1);
    let own_link = play(&old, "2026-12-24", 0);
    let friends_link = play(&named("Manta", 2), "2026-12-24", -5);
    let file = export(&mut old.open(&friends_link));

    let new = Device::new(3);
    let before_import = play(&new, "2026-12-25", 0);
    let new_file = export(&mut new.open(""));
    let code = friends_link.split_once('/').unwrap().1;
    let refusal = import(&mut new.open(""), file.replace(code, &code[..30]));
    assert!(refusal.starts_with("Result number 1") && new.get().archive.len() == 1);
    import(&mut new.open(""), file);
    import(&mut old.open(""), new_file);
    for device in [old, new] {
        assert_eq!(
            table(&mut device.open("daily")),
            ["Anna (you) 4", "Manta 3"]
        );
        assert!(device.open(&before_import).notice().contains("your own"));
        let next = play(&device, "2026-12-26", 0);
        assert_eq!(result_in(&next).person, result_in(&own_link).person);
    }
}

#[test]
fn a_stored_result_that_does_not_fit_stays_out_of_the_export() {
    let old = named("Anna", 1);
    let orcas = play(&named("Orca", 3), "2026-12-25", 0);
    old.open(&play(&named("Manta", 2), "2026-12-25", -5));
    old.open(&orcas);
    let unfit = changed(&orcas, |result| result.shots.truncate(30));
    for text in old.get().storage.values_mut() {
        *text = text.replace(&result_in(&orcas).code(), &result_in(&unfit).code());
    }

    let new = Device::new(4);
    import(&mut new.open(""), export(&mut old.open("")));
    assert_eq!(table(&mut new.open("daily")), ["Manta 3", "Anna (you) 0"]);
}

#[test]
fn no_damage_to_a_result_can_panic_or_break_a_names_bounds() {
    let link = play(&named("Manta", 1), "2026-12-25", 0);
    let mut tab = Tab::new(2);
    let mut dice = Dice::new(1);
    let mut accepted = 0;
    for _ in 0..3_000 {
        let code = super::formats::resealed(link.split_once('/').unwrap().1, &mut dice);
        if let Ok(result) = SharedResult::from_code(&code) {
            let name = &result.person.name;
            assert!((1..=20).contains(&name.chars().count()) && !name.contains(char::is_control));
            accepted += usize::from(result.played().is_some());
        }
        let cut = String::from_utf8_lossy(&mutated(link.as_bytes(), &mut dice)).into_owned();
        for fragment in [format!("daily=2026-12-25/{code}"), cut] {
            tab.send(Event::Arrived(Address {
                fragment,
                sheet: None,
            }));
        }
        tab.app.view();
    }
    assert!((10..2_000).contains(&accepted), "{accepted}");
}
