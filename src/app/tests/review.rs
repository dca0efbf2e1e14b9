use super::*;
use crate::app::formats::mode::Mode as Played;
use crate::app::review::intent::ReviewIntent;
use crate::app::shooting::Shooting;
use crate::app::widgets::NotchKind;
use crate::codes::rules;
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::{BySide, Challenge, Game, Layout, Rules, Side};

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
        let rules = dice.pick(rules::all()).filter(|&rules| mode.admits(rules));
        let rules = rules
            .filter(|_| dice.below(2) == 0)
            .unwrap_or(Rules::CLASSIC);
        let layouts = BySide::from_fn(|_| Layout::random(rules, &mut dice));
        let mut game = Game::new(rules, dice.pick(Side::BOTH).unwrap());
        let longest = dice.below(1_000) as usize;
        while !mode.is_over(&game) && game.volleys().len() < longest {
            let mut unknown = game.chart(game.turn()).unknown();
            let mut volley = Vec::new();
            while volley.len() < game.volley_size() {
                volley.extend(dice.pick(unknown.iter()));
                unknown = unknown - volley.iter().copied().collect();
            }
            game.fire(&layouts[game.turn().other()], &volley).unwrap();
        }
        let stopped_by = dice.pick(Side::BOTH).filter(|_| !mode.is_over(&game));
        let replay = Replay {
            mode,
            layouts,
            game,
            stopped_by,
            assisted: dice.below(2) == 0,
            habit: None,
        };
        assert!(replay.code().len() < 320);
        assert_eq!(Replay::from_code(&replay.code()), Ok(replay));
    }
}

/// A lost game in which the first shot hit, and the ship was then left alone.
fn careless_game() -> Tab {
    let mut tab = Tab::new(1);
    tab.fire(tab.targets(true)[0]);
    tab.lose();
    tab
}

fn figures_on(board: &BoardView) -> usize {
    let heats = board.cells.iter().filter_map(|cell| cell.heat);
    heats.filter(|heat| heat.has_figure).count()
}

#[test]
fn a_review_opens_at_once_fills_in_and_stops_when_left() {
    let mut player = Tab::new(1);
    player.win();
    let fragment = replay_fragment(&mut player);
    let mut tab = Tab::new(2);
    tab.worker_paused = true;
    tab.intend(Intent::Paste(format!("#{fragment}")));
    assert!(tab.shows("Victory · 17 shots") && tab.shows("Weighing"));
    tab.intend(ReviewIntent::Step(0));
    assert!(!has_map(&tab.review().board));
    let Some(job) = tab.done.drain(..).find_map(job_of) else {
        panic!("the worker was not asked")
    };
    tab.send(Event::Thought(job.clone(), Thinker::default().think(&job)));
    // The corner of an empty grid holds a ship in 8.0% of all fleets.
    assert_eq!(label(&tab.review().board, at("J10")), "J10, 8%");
    let Some(job) = tab.done.drain(..).find_map(job_of) else {
        panic!("the worker was not asked again")
    };
    tab.press("Back to the game");
    tab.send(Event::Thought(job.clone(), Thinker::default().think(&job)));
    assert_eq!(tab.done.drain(..).find_map(job_of), None);
}

fn job_of(effect: Effect) -> Option<Job> {
    match effect {
        Effect::Think(job) => Some(job),
        _ => None,
    }
}

#[test]
fn it_opens_on_the_costliest_moment_and_nothing_gives_the_answer_away() {
    let mut tab = careless_game();
    let shooting = Shooting::of(PLAYER, &tab.game().game());
    tab.press("Review");
    let steps = shooting.steps(&tab.app.cx.counts).unwrap();
    let cost = |step: &Step| step.best_chance - step.chance;
    let shown = steps[tab.stepper().unwrap().at];
    assert!(steps.iter().all(|step| cost(step) <= cost(&shown)));

    let answer = shown.likeliest.to_string();
    for _ in 0..2 {
        let status = &tab.review().status;
        assert!(!has_map(&tab.review().board) && !status.hint.contains(&answer));
        assert!(!tab.shows(&format!("{answer} ")) && !tab.shows(&format!("{answer}.")));
        if tab.offers("Try again") {
            tab.press("Try again");
        }
    }
    tab.tap_twice(shown.likeliest);
    assert_eq!(tab.review().status.headline, "The right shot!");
    assert!(label(&tab.review().board, shown.likeliest).contains("the likeliest"));
    tab.press("Start over");
    tab.tap_twice(shown.square);
    assert_eq!(tab.review().status.headline, "Not the best shot");
    assert!(tab.review().status.hint.ends_with(&answer));
}

#[test]
fn a_moment_can_be_tried_again_and_the_game_stays() {
    let mut tab = Tab::new(1);
    tab.lose();
    let before = tab.device.get().storage.clone();
    let ship = tab.targets(true)[0];
    tab.press("Review");
    assert!(tab.column("Luck")[0].starts_with('−'));
    tab.press("Try again");
    tab.tap_twice(ship);
    assert_eq!(
        label(&tab.review().board, ship),
        format!("{ship}, hit, last shot, 5%, the square chosen")
    );
    assert_eq!(tab.device.get().storage, before);
}

#[test]
fn a_tap_on_the_opening_board_begins_the_second_try() {
    let mut tab = careless_game();
    let ship = tab.targets(true)[0];
    tab.press("Review");
    tab.intend(TableIntent::Tap(ship));
    assert_eq!((tab.stepper(), tab.review().board.aim), (None, Some(ship)));
}

#[test]
fn the_map_has_figures_where_they_matter_and_all_on_request() {
    let mut tab = careless_game();
    tab.press("Review");
    tab.intend(ReviewIntent::Step(0));
    // The four middle squares are equally likely, and the square chosen is not among them.
    assert_eq!(figures_on(&tab.review().board), 5);
    tab.press("All figures");
    assert_eq!(figures_on(&tab.review().board), 100);
}

#[test]
fn the_slider_marks_hits_sinkings_and_mistakes() {
    let mut tab = Tab::new(1);
    let [destroyer, carrier] = [4, 0].map(|ship| tab.game().fleet(COMPUTER).placements()[ship]);
    destroyer
        .squares()
        .iter()
        .for_each(|square| tab.fire(square));
    tab.fire(carrier.start());
    let is_far = |square: &Square| {
        square.row() != carrier.start().row() && square.column() != carrier.start().column()
    };
    tab.fire(tab.targets(false).into_iter().find(is_far).unwrap());
    tab.win();
    tab.press("Review");
    let notches = tab.stepper().unwrap().notches.clone();
    let kinds: Vec<_> = notches
        .iter()
        .take(4)
        .map(|notch| (notch.at, notch.kind))
        .collect();
    assert_eq!(
        kinds,
        [
            (0, NotchKind::Hit),
            (1, NotchKind::Sinking),
            (2, NotchKind::Hit),
            (3, NotchKind::Mistake)
        ]
    );
}

#[test]
fn a_game_plays_itself_back_from_its_first_shot_and_stops_when_unwatched_or_over() {
    let mut tab = careless_game();
    tab.press("Review");
    let tick = |tab: &mut Tab| {
        tab.send(Event::Alarm(Alarm::Playback));
        let stepper = tab.stepper().unwrap();
        (stepper.at, stepper.is_playing)
    };
    tab.intend(ReviewIntent::Play(true));
    assert_eq!([tick(&mut tab), tick(&mut tab)], [(1, true), (2, true)]);
    assert_eq!(tab.review().board.strikes[0].number, 1);
    tab.send(Event::Visible(false));
    assert_eq!(tick(&mut tab), (2, false));
    tab.send(Event::Visible(true));
    assert_eq!(tick(&mut tab), (2, false));

    tab.intend(ReviewIntent::Play(true));
    let shots = tab.stepper().unwrap().shots;
    let last = (2..shots).map(|_| tick(&mut tab)).last();
    assert_eq!(last, Some((shots, false)));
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
    assert_eq!(viewer.stepper().unwrap().shots, 17);
    assert!(viewer.device.get().storage == before && viewer.device.get().archive.is_empty());

    for (link, cause) in [
        (&fragment[..40], "cut off or damaged"),
        ("replay=5abc", "newer version"),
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
    assert!(viewer.shows("Skill "));
}

#[test]
fn the_coach_is_for_solo_games_which_then_set_no_record() {
    let mut tab = Tab::new(1);
    tab.miss(1);
    assert!(!has_map(&tab.table().radar) && !tab.offers("Review"));
    tab.intend(SettingsIntent::Coach(true));
    assert!(has_map(&tab.table().radar));
    tab.press("Daily challenge");
    assert!(!has_map(&tab.hunt().radar));
    tab.press("Game");
    tab.intend(SettingsIntent::Coach(false));
    tab.win();
    tab.choose_in_menu("Record");
    assert!(tab.shows("assisted"));
    assert_eq!(tab.figures("Captain")[2], "–");
}
