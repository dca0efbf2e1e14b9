//! Moving a whole fleet: as last time, turned, or mirrored.

use super::house_rules::under;
use super::two_here::place;
use super::*;
use crate::app::house_rules::Preset;
use battaglia_navale::game::{Layout, Rules};

const AS_LAST_TIME: &str = "Same as last time";

fn shuffle_and_confirm(tab: &mut Tab) -> Layout {
    tab.press("Reposition fleet");
    tab.press("Shuffle");
    tab.press("Confirm");
    tab.game().layout(PLAYER)
}

#[test]
fn the_last_fleet_arranged_comes_back_under_its_own_rules() {
    let mut tab = Tab::new(1);
    tab.press("Reposition fleet");
    assert!(!tab.offers(AS_LAST_TIME));
    tab.press("Cancel");
    let classic = shuffle_and_confirm(&mut tab);

    tab.play_under(Preset::TenShips.rules(), "Captain");
    tab.press("Reposition fleet");
    assert!(!tab.offers(AS_LAST_TIME));
    tab.press("Cancel");
    let ten = shuffle_and_confirm(&mut tab);

    for (rules, layout) in [(Rules::CLASSIC, classic), (Preset::TenShips.rules(), ten)] {
        tab.miss(1);
        tab.play_under(rules, "Sailor");
        tab.reload();
        assert_ne!(tab.game().layout(PLAYER), layout);
        tab.press("Reposition fleet");
        tab.press(AS_LAST_TIME);
        tab.press("Confirm");
        assert_eq!(tab.game().layout(PLAYER), layout);
    }
}

#[test]
fn a_fleet_that_was_only_dealt_or_cancelled_does_not_replace_it() {
    let mut tab = Tab::new(1);
    let arranged = shuffle_and_confirm(&mut tab);
    for presses in [&["Confirm"][..], &["Shuffle", "Cancel"]] {
        tab.miss(1);
        tab.start_again();
        tab.press("Reposition fleet");
        presses.iter().for_each(|label| tab.press(label));
    }
    tab.press("Reposition fleet");
    tab.press(AS_LAST_TIME);
    assert_eq!(tab.game().layout(PLAYER), arranged);
}

#[test]
fn a_fleet_is_turned_and_mirrored_whole() {
    for preset in Preset::ALL {
        let mut tab = under(preset, "Captain");
        let dealt = tab.game().layout(PLAYER);
        tab.press("Reposition fleet");
        tab.press("Turn all");
        assert_eq!(tab.game().layout(PLAYER), dealt.turned());
        tab.press("Mirror");
        assert_eq!(tab.game().layout(PLAYER), dealt.turned().mirrored());
        tab.press("Cancel");
        assert_eq!(tab.game().layout(PLAYER), dealt);
    }
}

#[test]
fn between_two_on_one_device_nothing_brings_back_a_fleet() {
    let mut tab = Tab::new(1);
    shuffle_and_confirm(&mut tab);
    let stored = |tab: &Tab| tab.device.get().storage["last-fleet.five-touching-again"].clone();
    let own = stored(&tab);
    tab.play_against("Two players here");
    place(&mut tab);
    tab.press("I’m ready");
    assert!(tab.offers("Mirror") && !tab.offers(AS_LAST_TIME));
    let before = tab.table().own.clone();
    tab.intend(TableIntent::RecallFleet);
    assert_eq!((tab.table().own.clone(), stored(&tab)), (before, own));
}
