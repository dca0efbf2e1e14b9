//! House rules, from the sheet to the record.

use super::backup::{export, import};
use super::friends::Company;
use super::learning::teach;
use super::two_here::place;
use super::*;
use crate::app::house_rules::Preset;
use crate::app::page::SheetBody;
use crate::app::review::intent::ReviewIntent;
use crate::app::table::view::{Mark, Urgency};
use crate::codes::rules;
use battaglia_navale::game::{BySide, Roster, Rules, Side, Spacing, Squares, TurnRule};

pub fn under(preset: Preset, opponent: &str) -> Tab {
    let mut tab = Tab::new(1);
    tab.play_under(preset.rules(), opponent);
    tab
}

pub fn marked(board: &BoardView, mark: Mark) -> Squares {
    let cells = board.cells.iter().filter(|cell| cell.mark == Some(mark));
    cells.map(|cell| cell.square).collect()
}

/// Nothing but the opponent's choice needs the worker, which is slow at counting in a test.
fn play_out_without_review(tab: &mut Tab, ships_first: bool) {
    tab.app.cx.is_ai_missing = true;
    tab.play_out(ships_first);
}

#[test]
fn a_newcomer_has_the_classic_rules_and_a_choice_is_remembered() {
    let mut tab = Tab::new(1);
    assert!(tab.offers("Classic rules"));
    tab.choose_in_menu("New game");
    assert!(!tab.offers("10 ships"));
    tab.press("Blitz");
    assert_eq!(tab.game().saved.rules, Rules::CLASSIC);
    tab.press("Play");
    tab.reload();
    assert!(tab.offers("Blitz") && tab.table().radar.cells.len() == 49);
    tab.win();
    tab.press("New game");
    tab.play_against("Sailor");
    assert_eq!(tab.game().saved.rules, Preset::Blitz.rules());

    tab.press("Daily challenge");
    assert_eq!(tab.game().saved.rules, Rules::CLASSIC);
}

#[test]
fn the_rules_sheet_is_of_the_game_on_screen() {
    let described = |tab: &mut Tab| {
        tab.intend(Intent::Open(Sheet::Rules));
        let SheetBody::Rules(sheet) = tab.app.view().sheet.unwrap().body else {
            panic!("another sheet is open");
        };
        tab.intend(Intent::Close);
        sheet.rules
    };
    let mut tab = under(Preset::Blitz, "Sailor");
    assert_eq!(described(&mut tab), Preset::Blitz.rules());
    tab.win();
    tab.press("Review");
    assert_eq!(described(&mut tab), Preset::Blitz.rules());
    tab.press("Daily challenge");
    assert_eq!(described(&mut tab), Rules::CLASSIC);
}

#[test]
fn every_combination_is_played_saved_and_linked_against_each_level() {
    for (seed, rules) in (0..).zip(rules::all()) {
        for level in ["Sailor", "Captain", "Admiral"] {
            let mut tab = Tab::new(seed);
            tab.play_under(rules, level);
            assert_eq!(tab.game().saved.rules, rules);
            tab.take_turn(&tab.targets(false));
            let before = tab.game().saved;
            tab.reload();
            assert_eq!(tab.game().saved, before);
            tab.await_turn();
            assert!(tab.game().game().tally(COMPUTER).shots > 0);
            play_out_without_review(&mut tab, true);

            assert!(tab.table().card.is_some(), "{rules:?} {level}");
            let entry = tab.app.cx.archive.entries().last().unwrap().clone();
            assert_eq!((entry.rules, entry.check()), (rules, Ok(())));
            let replay = Replay::from_code(&entry.replay).unwrap();
            assert_eq!(replay.game, tab.game().game());
        }
    }
}

#[test]
fn every_combination_is_played_by_two_here_with_no_ship_shown() {
    for (seed, rules) in (0..).zip(rules::all()) {
        let mut tab = Tab::new(seed);
        tab.worker_paused = true;
        tab.play_under(rules, "Two players here");
        let ships = BySide::from_fn(|_| place(&mut tab));
        while let Some(side) = tab.app.two_here.table().turn() {
            let table = tab.table();
            let mut drawn = table.radar.ships.iter().chain(&table.own.ships);
            assert!(drawn.all(|ship| ship.look == Look::Sunk));
            let unknown = tab.app.two_here.table().game().chart(side).unknown();
            let target = ships[side.other()];
            let [hits, misses] = [unknown & target, unknown - target].map(Squares::iter);
            let squares: Vec<Square> = match side {
                Side::Home => misses.chain(hits).collect(),
                Side::Away => hits.chain(misses).collect(),
            };
            tab.take_turn(&squares);
            tab.end_pause();
            tab.reload();
        }
        assert!(tab.shows("Player 1 · 0 – 1 · Player 2"), "{rules:?}");
        tab.press("Rematch");
        assert_eq!(tab.app.two_here.table().game().rules(), rules);
    }
}

#[test]
fn where_turns_alternate_a_hit_passes_the_turn_and_the_page_says_so() {
    let mut tab = under(Preset::PenAndPaper, "Captain");
    tab.tap_twice(tab.targets(true)[0]);
    let status = tab.table().status.clone();
    assert_eq!(
        [status.headline, status.hint],
        ["Hit!", "Captain takes aim…"]
    );
    tab.await_turn();
    while tab.table().status.urgency != Urgency::Alarm {
        tab.fire(tab.targets(false)[0]);
    }
    assert_eq!(tab.table().status.hint, "Your turn");
    let shots = Side::BOTH.map(|side| tab.game().game().tally(side).shots);
    assert_eq!(shots[0], shots[1]);
}

#[test]
fn the_water_round_a_wreck_is_marked_for_free_and_takes_no_shot() {
    let mut tab = under(Preset::TenShips, "Captain");
    let boat = *tab.game().layout(COMPUTER).berths().last().unwrap();
    tab.fire(boat.start());
    assert_eq!(tab.table().status.headline, "Patrol boat sunk!");
    let water = marked(&tab.table().radar, Mark::Marked);
    assert_eq!(water, Preset::TenShips.rules().water_round(boat.squares()));

    let square = water.iter().next().unwrap();
    tab.tap_twice(square);
    assert_eq!(tab.shots(), 1);
    assert_eq!(
        tab.table().status.hint,
        format!("{square} is water: ships never touch")
    );
    assert!(label(&tab.table().radar, square).ends_with("water round a wreck"));
}

#[test]
fn placing_shows_the_water_that_ships_deny_and_refuses_contact() {
    let mut tab = under(Preset::PenAndPaper, "Captain");
    let rules = Preset::PenAndPaper.rules();
    let layout = tab.game().layout(PLAYER);
    tab.press("Reposition fleet");
    assert_eq!(
        marked(&tab.table().own, Mark::Denied),
        rules.water_round(layout.squares())
    );

    let small = *layout.berths().last().unwrap();
    tab.intend(TableIntent::Place(PlacingIntent::Pick(small.vessel())));
    let denied = marked(&tab.table().own, Mark::Denied);
    assert_eq!(
        denied,
        rules.water_round(layout.squares() - small.squares())
    );
    let mut hints = Vec::new();
    for square in (denied - small.squares()).iter() {
        tab.intend(TableIntent::Tap(square));
        hints.push(tab.table().status.hint.clone());
    }
    assert!(hints.iter().any(|hint| hint == "Ships may not touch"));
    assert!(!tab.game().layout(PLAYER).squares().meets(denied));

    let mut classic = Tab::new(1);
    classic.press("Reposition fleet");
    assert!(marked(&classic.table().own, Mark::Denied).is_empty());
}

#[test]
fn one_button_of_the_dock_picks_each_ship_of_its_class_by_turns() {
    let mut tab = under(Preset::TenShips, "Captain");
    tab.press("Reposition fleet");
    let counts: Vec<usize> = tab
        .table()
        .own_bar
        .ships
        .iter()
        .map(|ship| ship.count)
        .collect();
    assert_eq!(counts, [1, 1, 1, 3, 4]);
    let picked = [(); 5].map(|()| {
        let vessel = tab.table().own_bar.ships[4].vessel;
        tab.intend(TableIntent::Place(PlacingIntent::Pick(vessel)));
        vessel.index()
    });
    assert_eq!(picked, [6, 7, 8, 9, 6]);
}

#[test]
fn the_record_keeps_rules_apart() {
    let mut tab = Tab::new(1);
    tab.win();
    tab.choose_in_menu("Record");
    assert!(!tab.offers("Classic"));
    tab.play_under(Preset::Blitz.rules(), "Captain");
    tab.win();

    let mut elsewhere = Tab::new(2);
    import(&mut elsewhere, export(&mut tab));
    for mut tab in [tab, elsewhere] {
        tab.choose_in_menu("Record");
        assert_eq!(tab.tile("Games"), "2");
        assert_eq!(tab.figures("Captain")[..3], ["1", "1", "9"]);
        assert!(tab.shows("Won · 9 shots · Blitz") && tab.shows("from 9 to 9"));
        tab.press("Classic");
        assert_eq!(tab.figures("Captain")[..3], ["1", "1", "17"]);
        assert!(tab.shows("from 17 to 17"));
    }
}

#[test]
fn a_file_that_gives_a_game_other_rules_is_refused() {
    let mut tab = under(Preset::Blitz, "Captain");
    tab.win();
    let file = export(&mut tab);
    for (rules, cause) in [
        ("", "a result that its shots do not give"),
        (
            r#""rules":"three-apart-again","#,
            "a result that its shots do not give",
        ),
        (r#""rules":"four-apart-again","#, "damaged at line 2"),
    ] {
        let forged = file.replace(r#""rules":"three-touching-again","#, rules);
        let notice = import(&mut Tab::new(2), forged);
        assert!(notice.contains(cause), "{notice}");
    }
}

#[test]
fn a_save_whose_fleet_breaks_its_rules_is_set_aside() {
    let save = |rules: &str, fleet: &str, squares: &str| {
        let data = format!(
            r#"{{"mode":{{"solo":"captain"}},"rules":"{rules}","seed":1,"fleets":[{fleet},[0,20,40]],
            "squares":{squares},"lessons":[],"arranged":false,"assisted":false,"late":false,"gave_up":false}}"#
        );
        let device = Device::new(1);
        let text = format!(r#"{{"version":2,"data":{data}}}"#);
        device.get().storage.insert("solo".into(), text);
        device.open("").notice()
    };
    assert_eq!(save("three-apart-salvo", "[0,20,40]", "[0,1,2]"), "");
    for (fleet, squares) in [
        ("[0,10,40]", "[]"),
        ("[4,20,40]", "[]"),
        ("[0,20,70]", "[]"),
        ("[0,20]", "[]"),
        ("[0,20,40,60]", "[]"),
        ("[0,20,240]", "[]"),
        ("[0,20,40]", "[0,1]"),
        ("[0,20,40]", "[0,1,1]"),
        ("[0,20,40]", "[0,1,7]"),
    ] {
        let notice = save("three-apart-salvo", fleet, squares);
        assert!(notice.contains("damaged"), "{fleet} {squares}");
    }
}

#[test]
fn the_coach_and_the_review_say_which_figures_are_estimates() {
    let mut tab = under(Preset::TenShips, "Sailor");
    tab.choose_in_menu("Coach");
    tab.intend(Intent::Close);
    assert_eq!(tab.table().status.hint, "The figures are estimates, in %");
    let total: f32 = tab
        .table()
        .radar
        .cells
        .iter()
        .map(|cell| cell.heat.unwrap().chance)
        .sum();
    assert!((total - 20.0).abs() < 0.01);
    tab.win();
    tab.press("Review");
    assert!(tab.shows("estimated from a sample"));
    tab.intend(ReviewIntent::Step(0));
    assert!(tab.review().status.hint.starts_with("Estimate"));
    tab.intend(ReviewIntent::Step(19));
    assert!(tab.review().status.hint.starts_with("Chance"));

    let mut tab = under(Preset::Blitz, "Sailor");
    tab.win();
    tab.press("Review");
    assert!(tab.shows("Victory · 9 shots · Blitz") && !tab.shows("estimated"));
}

#[test]
fn with_salvos_the_coach_calls_its_figures_estimates_until_a_square_is_chosen() {
    let mut tab = Tab::new(1);
    let rules = Rules::new(Roster::TEN, Spacing::Apart, TurnRule::Salvo);
    tab.play_under(rules, "Sailor");
    tab.choose_in_menu("Coach");
    tab.intend(Intent::Close);
    assert_eq!(tab.table().status.hint, "The figures are estimates, in %");
    tab.intend(TableIntent::Tap(tab.targets(false)[0]));
    assert!(tab.table().status.hint.contains('9'));
}

#[test]
fn habits_are_learned_for_five_ships_and_each_spacing_by_itself() {
    let mut tab = under(Preset::PenAndPaper, "Admiral");
    for _ in 0..3 {
        tab.arrange(ON_THE_RIM.parse().unwrap());
        play_out_without_review(&mut tab, true);
        tab.press("New game");
    }
    assert_eq!(tab.game().saved.lessons.len(), 3);
    tab.choose_in_menu("New game");
    assert!(tab.shows("you reuse your layouts") && !tab.shows("hardly ever touch"));
    tab.press("Classic");
    assert!(tab.shows("Fleets studied: 0"));
    tab.press("Blitz");
    assert!(tab.shows("only with the fleet of five ships"));
    tab.press("Play");
    assert!(tab.game().saved.lessons.is_empty());

    tab.play_under(Rules::CLASSIC, "Admiral");
    teach(&mut tab, 1);
    let salvos = Rules::new(Roster::FIVE, Spacing::Touching, TurnRule::Salvo);
    tab.play_under(salvos, "Admiral");
    assert_eq!(tab.game().saved.lessons.len(), 1);
}

#[test]
fn a_chosen_fleet_is_kept_for_other_rules_only_if_they_allow_it() {
    let mut tab = Tab::new(1);
    let fleet: Fleet = ON_THE_RIM.parse().unwrap();
    tab.arrange(fleet);
    tab.play_under(Preset::PenAndPaper.rules(), "Captain");
    assert_eq!(tab.game().fleet(PLAYER), fleet);
    tab.play_under(Preset::Blitz.rules(), "Captain");
    assert!(!tab.game().saved.arranged && tab.notice().is_empty());
}

#[test]
fn a_rooms_guest_follows_the_solo_game_into_house_rules() {
    let mut company = Company::new();
    company.tabs[0].play_under(Preset::Blitz.rules(), "Captain");
    company.tabs[0].miss(1);
    company.settle();
    let [played, watched] = [0, 1].map(|who| company.tabs[who].table());
    assert_eq!(
        (watched.radar.cells.len(), watched.last_shots.len()),
        (49, played.last_shots.len())
    );
    assert!(company.tabs[1].offers("Blitz"));
}
