//! What is staged, heard and felt, and when.

use super::*;
use crate::app::table::view::Urgency;

fn cues(tab: &mut Tab) -> (Vec<Cue>, Vec<Cue>) {
    let (mut sounds, mut buzzes) = (Vec::new(), Vec::new());
    for effect in tab.done.drain(..) {
        match effect {
            Effect::Sound(cue) => sounds.push(cue),
            Effect::Buzz(cue) => buzzes.push(cue),
            _ => {}
        }
    }
    (sounds, buzzes)
}

/// Plays on, a shot at a time, until the computer's last shot has done this.
fn suffer(tab: &mut Tab, is_enough: fn(&Tab) -> bool) {
    while !is_enough(tab) {
        match tab.game().turn().expect("the game goes on") {
            PLAYER => tab.tap_twice(tab.targets(false)[0]),
            COMPUTER => tab.intend(TableIntent::Hurry),
        }
    }
}

#[test]
fn a_shot_is_staged_when_it_is_fired_and_never_again() {
    let ways_back: [fn(&mut Tab); 2] = [Tab::reload, |tab| {
        tab.press("Daily challenge");
        tab.press("Game");
    }];
    for come_back in ways_back {
        let mut tab = Tab::new(1);
        let ship = tab.targets(true)[0];
        tab.fire(ship);
        assert_eq!(tab.table().radar.strikes[0].impact.square, ship);
        come_back(&mut tab);
        assert_eq!((tab.table().radar.strikes.len(), tab.shots()), (0, 1));
    }
}

#[test]
fn the_card_waits_for_the_last_ship_only_as_it_sinks() {
    let mut tab = Tab::new(1);
    tab.win();
    assert!(tab.table().debrief.is_staged);
    tab.intend(TableIntent::PutCardAway);
    tab.press("Result");
    assert!(!tab.table().debrief.is_staged);
}

#[test]
fn a_hit_taken_and_a_loss_name_the_ship() {
    let mut tab = Tab::new(2);
    suffer(&mut tab, |tab| !tab.table().damage.is_empty());
    let table = tab.table();
    let square = table.own.last.iter().next().unwrap();
    let ship = Words::of(Lang::English).ship(tab.game().fleet(PLAYER).at(square).unwrap().ship());
    assert_eq!(table.status.headline, format!("{ship} hit at {square}"));
    assert_eq!(table.status.urgency, Urgency::Alarm);
    assert_eq!(
        table.damage[0].is_burning.iter().filter(|&&is| is).count(),
        1
    );
    assert!(table.enemy_bar.lit && !table.own_bar.lit);

    suffer(&mut tab, |tab| {
        tab.table().damage.iter().any(|damage| damage.is_sunk)
    });
    let table = tab.table();
    assert!(table.status.headline.starts_with("You lost your "));
    assert_eq!(table.damage.last().unwrap().text, table.status.headline);
}

#[test]
fn the_last_shots_are_both_sides_with_the_latest_first() {
    let mut tab = Tab::new(1);
    tab.miss(8);
    let log = tab.game().log();
    let latest: Vec<Square> = log
        .shots()
        .iter()
        .rev()
        .take(10)
        .map(|shot| shot.square)
        .collect();
    let table = tab.table();
    let listed: Vec<Square> = table
        .last_shots
        .iter()
        .map(|shot| shot.impact.square)
        .collect();
    assert_eq!(listed, latest);
    assert_eq!(table.last_shots[0].shooter, "Captain");
}

#[test]
fn sound_is_off_until_asked_for_and_vibration_has_its_own_switch() {
    let device = Device::new(1);
    device.get().kind.can_vibrate = true;
    let mut tab = device.open("");
    let hit = Cue::Outgoing(Blow::Hit);
    let ship = tab.game().fleet(COMPUTER).placements()[0].squares();
    let mut squares = ship.iter();
    tab.fire(squares.next().unwrap());
    assert_eq!(cues(&mut tab), (vec![], vec![hit]));

    tab.intend(tab.app.view().header.sound.button.intent.clone());
    tab.choose_in_menu("Vibration");
    tab.reload();
    tab.fire(squares.next().unwrap());
    assert_eq!(cues(&mut tab), (vec![Cue::Aimed, hit], vec![]));

    tab.lose();
    let (sounds, _) = cues(&mut tab);
    assert!(sounds.contains(&Cue::Incoming(Blow::Sunk)));
    assert_eq!(sounds.last(), Some(&Cue::Lost));
}
