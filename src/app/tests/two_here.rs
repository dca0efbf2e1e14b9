//! Two players on one device.

use super::backup::{export, import};
use super::*;
use crate::app::two_here::intent::TwoHereIntent;
use battaglia_navale::game::{BySide, Side, Squares};

pub struct Pair {
    pub tab: Tab,
    /// Where each has put their ships.
    pub ships: BySide<Squares>,
}

impl Pair {
    /// Anna and Luca, before the first shot.
    pub fn new(mut tab: Tab) -> Pair {
        tab.play_against("Two players here");
        let ships = ["Anna", "Luca"].map(|name| {
            tab.intend(TwoHereIntent::Rename(name.into()));
            place(&mut tab)
        });
        Pair {
            tab,
            ships: ships.into(),
        }
    }

    /// A square not yet fired at on the radar, which is `shooter`'s.
    fn target(&self, shooter: Side, ship: bool) -> Square {
        let radar = self.tab.table().radar.clone();
        let is_wanted = |square: &Square| {
            radar.cells[square.index()].mark.is_none()
                && self.ships[shooter.other()].contains(*square) == ship
        };
        Square::all().find(is_wanted).unwrap()
    }

    pub fn hit(&mut self, shooter: Side, times: usize) {
        for _ in 0..times {
            self.tab.tap_twice(self.target(shooter, true));
        }
    }

    pub fn miss(&mut self, shooter: Side) {
        self.tab.tap_twice(self.target(shooter, false));
        self.tab.end_pause();
    }

    fn headline(&self) -> String {
        self.tab.table().status.headline.clone()
    }
}

/// Lifts the curtain, shuffles and confirms.
pub fn place(tab: &mut Tab) -> Squares {
    tab.press("I’m ready");
    tab.press("Shuffle");
    let ships = tab
        .table()
        .own
        .ships
        .iter()
        .map(|ship| ship.berth)
        .collect();
    tab.press("Confirm");
    ships
}

/// Whom the curtain is down for.
pub fn curtain(tab: &Tab) -> Option<String> {
    match tab.app.view().screen {
        ScreenView::Curtain(curtain) => Some(curtain.name.clone()),
        _ => None,
    }
}

#[track_caller]
fn assert_no_ship_afloat(tab: &Tab) {
    let table = tab.table();
    for board in [&table.radar, &table.own] {
        assert!(board.ships.iter().all(|ship| ship.look == Look::Sunk));
        for (square, cell) in Square::all().zip(&board.cells) {
            let plain = [square.to_string(), format!("{square}, selected")];
            assert!(
                cell.mark.is_some() || plain.contains(&label(board, square)),
                "{}",
                label(board, square)
            );
            assert!(cell.heat.is_none());
        }
    }
}

#[test]
fn it_is_offered_beside_the_levels_and_among_friends_even_with_no_network() {
    let ways_in: [fn(&mut Tab); 3] = [
        |tab| tab.press("Classic rules"),
        |tab| tab.press("Play with friends"),
        |tab| {
            tab.device.get().blocked = vec![Part::Friends, Part::Ai];
            tab.press("Play with friends");
        },
    ];
    for way_in in ways_in {
        let mut tab = Tab::new(1);
        way_in(&mut tab);
        tab.press("Two players here");
        if tab.app.view().sheet.is_some() {
            tab.press("Play");
        }
        assert_eq!(curtain(&tab).unwrap(), "Player 1");
        assert_eq!(tab.app.view().sheet, None);
    }
}

#[test]
fn the_radar_is_that_of_whoever_has_the_turn_and_no_ship_afloat_is_ever_shown() {
    let mut pair = Pair::new(Tab::new(1));
    pair.tab.intend(SettingsIntent::Coach(true));
    for (shooter, name) in [(Side::Home, "Anna"), (Side::Away, "Luca")].repeat(4) {
        assert_eq!(pair.headline(), format!("{name} to fire"));
        assert_eq!(pair.tab.table().radar.name, format!("{name}’s radar"));
        pair.hit(shooter, 2);
        assert_eq!(pair.headline(), format!("{name} to fire"));
        assert_no_ship_afloat(&pair.tab);
        pair.miss(shooter);
        assert_no_ship_afloat(&pair.tab);
    }
    pair.hit(Side::Home, 9);
    assert_eq!(pair.headline(), "Anna wins");
    assert_no_ship_afloat(&pair.tab);
}

#[test]
fn a_miss_stays_in_sight_for_a_moment_and_more_taps_fire_nothing_for_the_other() {
    let mut pair = Pair::new(Tab::new(1));
    let water = pair.target(Side::Home, false);
    (0..6).for_each(|_| pair.tab.intend(TableIntent::Tap(water)));
    assert_eq!(pair.tab.table().radar.name, "Anna’s radar");
    assert_eq!(pair.tab.table().status.hint, "Luca to fire");
    pair.tab.end_pause();
    let radar = pair.tab.table().radar.clone();
    assert_eq!(
        (&*radar.name, radar.aim, radar.last.len()),
        ("Luca’s radar", None, 0)
    );
}

#[test]
fn nothing_but_the_button_lifts_a_curtain_and_the_fleet_behind_it_is_kept() {
    let interruptions: [fn(&mut Tab); 5] = [
        |tab| {
            tab.send(Event::Visible(false));
            tab.send(Event::Visible(true));
        },
        |tab| {
            tab.send(Event::Unloading);
            tab.send(Event::Restored);
        },
        Tab::reload,
        |tab| *tab = tab.device.open("two"),
        |tab| {
            tab.press("Daily challenge");
            tab.press("Game");
        },
    ];
    for interrupt in interruptions {
        let mut tab = Device::new(1).open("two");
        for name in ["Player 1", "Player 2"] {
            interrupt(&mut tab);
            for intent in [
                TableIntent::Confirm,
                TableIntent::Cancel,
                TableIntent::Reposition,
                TableIntent::Tap(at("A1")),
            ] {
                tab.intend(intent);
            }
            assert_eq!(curtain(&tab).unwrap(), name);
            tab.press("I’m ready");
            tab.press("Shuffle");
            let placed = tab.table().own.ships.clone();
            interrupt(&mut tab);
            assert_eq!(curtain(&tab).unwrap(), name);
            tab.press("I’m ready");
            assert_eq!(tab.table().own.ships, placed);
            assert!(tab.table().radar.ships.is_empty());
            tab.press("Confirm");
        }
        interrupt(&mut tab);
        tab.intend(TableIntent::LiftCurtain(Side::Home));
        tab.intend(TableIntent::Reposition);
        assert_no_ship_afloat(&tab);
    }
}

#[test]
fn a_reload_after_every_shot_changes_nothing_and_counts_the_win_once() {
    let mut pair = Pair::new(Tab::new(1));
    pair.miss(Side::Home);
    for _ in 0..17 {
        pair.hit(Side::Away, 1);
        // Neither leaving the table nor a reload stages the last shot again.
        pair.tab.press("Daily challenge");
        pair.tab.press("Game");
        let before = pair.tab.table();
        pair.tab.reload();
        assert_eq!(pair.tab.table(), before);
    }
    assert!(pair.tab.shows("Anna 0 – 1 Luca") && pair.tab.offers("0–1 · Classic rules"));
    assert_eq!(pair.tab.device.get().archive.len(), 1);
}

#[test]
fn the_rematch_alternates_who_starts_and_the_score_runs_on() {
    let mut pair = Pair::new(Tab::new(1));
    pair.hit(Side::Home, 17);
    for (first, name, score) in [
        (Side::Away, "Luca", "Anna 1 – 1 Luca"),
        (Side::Home, "Anna", "Anna 2 – 1 Luca"),
    ] {
        pair.tab.press("Rematch");
        assert_eq!(curtain(&pair.tab).unwrap(), name);
        for side in [first, first.other()] {
            pair.ships[side] = place(&mut pair.tab);
        }
        assert_eq!(pair.headline(), format!("{name} to fire"));
        pair.hit(first, 17);
        assert!(pair.tab.shows(score));
    }
    pair.tab.choose_in_menu("New players");
    pair.tab.press("New players");
    assert_eq!(curtain(&pair.tab).unwrap(), "Player 1");
    assert_eq!(pair.tab.app.two_here.table().game().volleys(), []);
    assert!(!pair.tab.shows("–"));
    assert_eq!(pair.tab.device.get().archive.len(), 3);
}

#[test]
fn a_new_game_asks_first_and_keeps_the_starter() {
    let mut pair = Pair::new(Tab::new(1));
    pair.hit(Side::Home, 2);
    pair.tab.choose_in_menu("New game");
    assert!(pair.tab.shows("The two-player game will be abandoned"));
    pair.tab.press("Resume the game");
    assert_eq!(curtain(&pair.tab), None);
    pair.tab.start_again();
    assert_eq!(curtain(&pair.tab).unwrap(), "Anna");
    assert!(pair.tab.device.get().archive.is_empty());
}

#[test]
fn names_are_cleaned_and_must_differ() {
    let mut tab = Device::new(1).open("two");
    let mut rename = |text: &str| {
        tab.intend(TwoHereIntent::Rename(text.into()));
        curtain(&tab).unwrap()
    };
    assert_eq!(rename(" <b>\u{202e}Anna\n"), "<b>Anna");
    assert_eq!(rename(&"n".repeat(99)), "n".repeat(20));
    assert_eq!(rename("  "), "Player 1");
    assert_eq!(rename("PLAYER 2"), "PLAYER 2 2");
}

#[test]
fn its_games_are_listed_reviewed_and_carried_and_count_for_nobody() {
    let mut tab = Tab::new(1);
    tab.win();
    let mut pair = Pair::new(tab);
    pair.miss(Side::Home);
    pair.hit(Side::Away, 17);
    pair.tab.press("Review");
    pair.tab.press("Luca");
    assert_eq!(pair.tab.stepper().unwrap().shots, 17);
    let link = pair.tab.app.address().fragment;
    assert!(Device::new(3).open(&link).offers("Player 2"));
    pair.tab.press("Back to the game");
    assert!(pair.tab.offers("Rematch"));

    let mut other = Tab::new(2);
    import(&mut other, export(&mut pair.tab));
    for tab in [pair.tab, other] {
        assert!(tab.shows("Luca beat Anna") && tab.shows("Two players · 25 Dec"));
        assert_eq!(tab.tile("Games"), "1");
        assert_eq!(tab.figures("Captain"), ["1", "1", "17", "17.0", "100%"]);
        assert_eq!(tab.figures("Friends")[0], "0");
        assert!(!tab.device.get().storage.contains_key("lessons"));
    }
}

#[test]
fn the_solo_game_waits_and_the_game_tab_leads_to_whichever_was_last_chosen() {
    let mut tab = Tab::new(1);
    tab.miss(2);
    let mut pair = Pair::new(tab);
    pair.hit(Side::Home, 1);
    let mut tab = pair.tab.device.open("");
    assert_eq!(tab.app.address().fragment, "two");
    tab.press("Classic rules");
    tab.press("Admiral");
    assert!(tab.shows("Your game against the Captain"));
    tab.press("Resume the game");
    tab.press("Daily challenge");
    tab.press("Game");
    assert_eq!((tab.shots(), tab.device.open("").shots()), (2, 2));
}

#[test]
fn two_tabs_play_one_game_and_a_stale_write_takes_no_shot_back() {
    let mut pair = Pair::new(Tab::new(1));
    let mut second = Pair {
        tab: pair.tab.device.open("two"),
        ships: pair.ships,
    };
    pair.hit(Side::Home, 2);
    let stale = pair.tab.device.get().storage.clone();
    second.tab.send(Event::Visible(true));
    second.hit(Side::Home, 3);
    pair.tab.device.get().storage = stale;
    second.hit(Side::Home, 12);
    pair.tab.send(Event::Visible(true));
    assert!(pair.tab.shows("Anna 1 – 0 Luca"));
    assert_eq!(pair.tab.device.get().archive.len(), 1);
}

#[test]
fn a_save_with_shots_behind_a_curtain_is_set_aside() {
    let mut pair = Pair::new(Tab::new(1));
    pair.hit(Side::Home, 1);
    let device = pair.tab.device;
    let forged = device.get().storage["two-here"].replace("\"confirmed\":2", "\"confirmed\":1");
    device
        .get()
        .storage
        .insert("two-here".into(), forged.clone());
    assert!(device.open("two").notice().contains("damaged"));
    assert_eq!(
        device.get().storage[&aside_key("two-here", &forged)],
        forged
    );
}

#[test]
fn a_stale_tab_does_not_lift_the_other_players_curtain() {
    let mut stale = Device::new(1).open("two");
    place(&mut stale.device.open("two"));
    stale.press("I’m ready");
    assert_eq!(curtain(&stale).unwrap(), "Player 2");
}

#[test]
fn a_new_release_waits_while_the_players_are_setting_up() {
    let mut tab = Device::new(1).open("two");
    tab.send(Event::NewRelease);
    place(&mut tab);
    tab.send(Event::Visible(false));
    assert!(!tab.done.contains(&Effect::Reload));
    tab.choose_in_menu("New players");
    tab.press("New players");
    assert!(tab.done.contains(&Effect::Reload));
}

#[test]
fn a_name_that_an_editor_has_changed_is_imported_and_shown_cleaned() {
    let file = include_str!("../../../tests/fixtures/v2/backup.json");
    let mut tab = Tab::new(1);
    import(
        &mut tab,
        file.replace("Anna", " Zoe\u{308}\u{202e}\\tof the seven stormy seas"),
    );
    assert!(tab.shows("Luca beat Zoe\u{308} of the seven st"));
    assert!(!tab.shows("stormy"));
}
