//! Choosing, firing and reviewing salvos.

use super::house_rules::{marked, under};
use super::*;
use crate::app::house_rules::Preset;
use crate::app::review::intent::ReviewIntent;
use crate::app::table::view::{Mark, Trigger};
use battaglia_navale::game::Squares;

fn tap_all(tab: &mut Tab, names: &[&str]) {
    for name in names {
        tab.intend(TableIntent::Tap(at(name)));
    }
}

fn squares(names: &[&str]) -> Squares {
    names.iter().map(|name| at(name)).collect()
}

#[test]
fn squares_are_chosen_and_taken_back_and_only_a_whole_salvo_fires() {
    let mut tab = under(Preset::Salvo, "Captain");
    let said = |tab: &Tab| {
        [
            tab.table().status.news.clone(),
            tab.table().status.hint.clone(),
        ]
    };
    assert_eq!(said(&tab), ["", "Choose 5 squares, then Fire"]);
    tap_all(&mut tab, &["A1", "B2", "C3", "B2"]);
    assert_eq!(said(&tab), ["B2 taken back.", "3 more squares to choose"]);
    assert_eq!(label(&tab.table().radar, at("C3")), "C3, selected");
    tab.intend(TableIntent::Fire);
    assert_eq!(said(&tab), ["", "First choose 3 more squares"]);

    tap_all(&mut tab, &["D4", "E5", "F6"]);
    assert_eq!(said(&tab), ["F6 chosen.", "All chosen: press Fire"]);
    tap_all(&mut tab, &["G7"]);
    assert_eq!(said(&tab), ["", "No shot left: take one back first"]);
    let trigger = Trigger {
        chosen: 5,
        size: 5,
        is_ready: true,
    };
    assert_eq!((tab.table().trigger, tab.shots()), (Some(trigger), 0));

    tab.intend(TableIntent::Fire);
    let fired = ["A1", "C3", "D4", "E5", "F6"];
    assert_eq!(tab.game().saved.squares, fired.map(at));
    let radar = tab.table().radar.clone();
    assert_eq!((radar.last, radar.strikes.len()), (squares(&fired), 5));
    let news = tab.table().status.news.clone();
    assert!(fired.iter().all(|name| news.contains(name)), "{news}");
    tab.await_turn();
    assert_eq!(tab.game().game().tally(COMPUTER).shots, 5);
    assert!(tab.table().status.news.starts_with("Captain’s salvo: "));
}

#[test]
fn one_click_to_fire_does_not_fire_a_salvo() {
    let mut tab = under(Preset::Salvo, "Captain");
    tab.app
        .cx
        .change_preferences(|preferences| preferences.one_click = true);
    tab.intend(TableIntent::Click(at("A1")));
    assert_eq!(
        (tab.shots(), tab.table().radar.salvo),
        (0, squares(&["A1"]))
    );
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_even_if_it_was_chosen_ahead() {
    let mut tab = under(Preset::Salvo, "Admiral");
    for &square in &tab.targets(false)[..5] {
        tab.intend(TableIntent::Tap(square));
    }
    let mut sizes = Vec::new();
    while let Some(trigger) = tab.table().trigger {
        let afloat = tab.game().game().chart(COMPUTER).afloat().count();
        assert_eq!((trigger.chosen, trigger.size), (afloat, afloat));
        sizes.push(afloat);

        // The Admiral cannot fire until its worker has answered.
        tab.worker_paused = true;
        tab.intend(TableIntent::Fire);
        let shots = tab.shots();
        for &square in &tab.targets(false)[..afloat] {
            tab.intend(TableIntent::Tap(square));
        }
        tab.intend(TableIntent::Fire);
        assert_eq!(tab.shots(), shots);
        tab.resume_worker();
    }
    sizes.dedup();
    assert!(sizes.len() > 2, "{sizes:?}");
}

#[test]
fn a_salvo_that_sinks_two_ships_names_one_on_the_sea_and_counts_both() {
    let mut tab = under(Preset::Salvo, "Sailor");
    let layout = tab.game().layout(COMPUTER);
    let smallest: Squares = layout.berths()[3..].iter().copied().collect();
    tab.take_turn(&Vec::from_iter(smallest.iter()));
    let table = tab.table();
    assert_eq!(table.status.headline, "2 ships sunk!");
    assert_eq!(marked(&table.radar, Mark::Sunk), smallest);
    assert_eq!(
        table
            .radar
            .strikes
            .iter()
            .filter(|strike| strike.is_told)
            .count(),
        1
    );
}

#[test]
fn the_review_judges_a_salvo_by_what_was_known_before_it() {
    let mut tab = under(Preset::Salvo, "Sailor");
    let carrier = tab.game().layout(COMPUTER).berths()[0].squares();
    let first: Vec<Square> = carrier.iter().collect();
    tab.take_turn(&first);
    tab.await_turn();
    tab.play_out(true);
    tab.press("Review");
    assert!(tab.shows("A salvo is judged by what was known before it"));

    let chances = |board: &BoardView| {
        Vec::from_iter(
            board
                .cells
                .iter()
                .map(|cell| cell.heat.map(|heat| heat.chance)),
        )
    };
    tab.intend(ReviewIntent::Step(0));
    let opening = chances(&tab.review().board);
    for (index, &square) in first.iter().enumerate() {
        tab.intend(ReviewIntent::Step(index));
        let board = tab.review().board.clone();
        assert_eq!(chances(&board), opening);
        assert!(board.cells.iter().all(|cell| cell.mark.is_none()) && board.strikes.is_empty());
        assert_eq!(
            (board.chosen, board.companions),
            (Some(square), carrier - square.into())
        );
    }
    tab.intend(ReviewIntent::Step(5));
    assert_eq!(tab.review().board.strikes.len(), 5);
    assert_eq!(marked(&tab.review().board, Mark::Sunk), carrier);

    tab.intend(ReviewIntent::Practise(0));
    tab.tap_twice(first[1]);
    assert_eq!(
        tab.review().status.hint,
        format!("{} is in the salvo already", first[1])
    );

    tab.intend(ReviewIntent::Step(0));
    tab.intend(ReviewIntent::Play(true));
    tab.send(Event::Alarm(Alarm::Playback));
    assert_eq!(tab.stepper().unwrap().at, 5);
}
