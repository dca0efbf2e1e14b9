use super::*;
use crate::app::formats::mode::Mode as Played;
use battaglia_navale::game::{Challenge, Log, Side};

fn replay_fragment(tab: &mut Tab) -> String {
    tab.press("Review");
    tab.press("Replay link");
    tab.selectable().split_once('#').unwrap().1.to_owned()
}

fn has_map(board: &BoardView) -> bool {
    board.cells.iter().any(|cell| cell.heat.is_some())
}

#[test]
fn any_finished_game_round_trips_in_under_400_characters() {
    let mut dice = Dice::new(1);
    for _ in 0..2_000 {
        let day = Challenge::FIRST.plus(dice.below(100_000) as i32).unwrap();
        let modes = Level::ALL.iter().map(|&level| Played::Solo(level)).chain([
            Played::Daily(day),
            Played::Friends,
            Played::TwoHere,
        ]);
        let mode = dice.pick(modes).unwrap();
        let fleets = [Fleet::random(&mut dice), Fleet::random(&mut dice)];
        let mut log = Log::new(dice.pick(Side::BOTH).unwrap());
        let longest = dice.below(1_000) as usize;
        while !mode.is_over(&log) && log.shots().len() < longest {
            if log.winner() == Some(PLAYER) {
                break;
            }
            log.fire(
                &fleets,
                dice.pick(log.position(log.turn()).unknown().iter())
                    .unwrap(),
            )
            .unwrap();
        }
        let stopped_by = dice.pick(Side::BOTH).filter(|_| !mode.is_over(&log));
        let replay = Replay {
            mode,
            fleets,
            log,
            stopped_by,
            assisted: dice.below(2) == 0,
            habit: None,
        };
        assert!(replay.code().len() < 320);
        assert_eq!(Replay::from_code(&replay.code()), Ok(replay));
    }
}

#[test]
fn a_review_opens_at_once_fills_in_and_stops_when_left() {
    let mut tab = Tab::new(1);
    tab.win();
    tab.worker_paused = true;
    tab.press("Review");
    assert!(tab.shows("Working out") && !has_map(&tab.review().board));
    let Some(Effect::Think(job)) = tab.done.pop() else {
        panic!("the worker was not asked")
    };
    tab.send(Event::Thought(job.clone(), Thinker::default().think(&job)));
    // The corner of an empty grid holds a ship in 8.0% of all fleets.
    assert_eq!(tab.review().board.cells[99].label, "J10, 8%");
    let Some(Effect::Think(job)) = tab.done.pop() else {
        panic!("the worker was not asked again")
    };
    tab.press("Back to the game");
    tab.send(Event::Thought(job.clone(), Thinker::default().think(&job)));
    assert!(
        !tab.done
            .iter()
            .any(|effect| matches!(effect, Effect::Think(_)))
    );
}

#[test]
fn a_moment_can_be_tried_again_and_the_game_stays() {
    let mut tab = Tab::new(1);
    tab.lose();
    let before = tab.device.get().storage.clone();
    let ship = tab.targets(true)[0];
    tab.press("Review");
    assert!(tab.figures("Luck")[0].starts_with('−'));
    tab.press("Try again");
    assert!(!has_map(&tab.review().board));
    tab.tap_twice(ship);
    assert_eq!(tab.review().status.headline, "Hit");
    assert_eq!(tab.device.get().storage, before);
}

#[test]
fn a_replay_link_leaves_the_viewers_games_and_record_alone() {
    let mut player = Tab::new(1);
    player.win();
    let fragment = replay_fragment(&mut player);
    let mut viewer = Tab::new(2);
    viewer.miss(1);
    let before = viewer.device.get().storage.clone();
    viewer.send(Event::Arrived(Address {
        fragment: format!("{fragment}."),
        sheet: None,
    }));
    assert_eq!(viewer.stepper(), Some(Stepper { at: 0, shots: 17 }));
    assert!(viewer.device.get().storage == before && viewer.device.get().archive.is_empty());

    for (link, cause) in [
        (&fragment[..40], "cut off or damaged"),
        ("replay=3abc", "newer version"),
    ] {
        let tab = viewer.device.open(link);
        assert!(tab.notice().contains(cause) && tab.shots() == 1);
    }
}

#[test]
fn the_replay_of_an_unplayed_challenge_warns_first() {
    let mut player = Device::new(1).open("daily");
    player.win();
    let fragment = replay_fragment(&mut player);
    assert!(player.device.open(&fragment).stepper().is_some());
    let mut viewer = Device::new(2).open(&fragment);
    assert!(matches!(viewer.app.view().screen, ScreenView::Message(_)));
    viewer.press("Show anyway");
    assert!(has_map(&viewer.review().board));
}

#[test]
fn the_coach_is_for_solo_games_which_then_set_no_record() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    assert!(!has_map(&tab.table().radar) && !tab.offers("Review"));
    tab.intend(SettingsIntent::Coach(true));
    assert!(has_map(&tab.table().radar));
    tab.press("Daily challenge");
    assert!(!has_map(&tab.table().radar));
    tab.press("Game");
    tab.intend(SettingsIntent::Coach(false));
    tab.win();
    tab.choose_in_menu("Record");
    assert!(tab.shows("assisted"));
    assert_eq!(tab.figures("Captain")[2], "–");
}
