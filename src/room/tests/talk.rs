//! Names, chat and reactions.

use super::*;
use crate::codes::text::LONGEST_NAME;

fn names(party: &Party, who: usize) -> Vec<&str> {
    let people = &party.room(who).lobby().people;
    party
        .everyone()
        .map(|other| people.name(party.key(other)).unwrap())
        .collect()
}

#[test]
fn all_number_the_later_of_two_twins() {
    let mut party = Party::of(4);
    party.rename(1, "  person\u{200b}\u{202e}  0 ");
    party.wait(1_000);
    party.rename(2, "Per\u{200d}son 0");
    party.rename(3, &"é".repeat(500));
    let longest = "é".repeat(LONGEST_NAME);
    for who in party.everyone() {
        assert_eq!(
            names(&party, who),
            ["Person 0", "person 0 2", "Per\u{200d}son 0 3", &longest]
        );
    }
}

#[test]
fn lines_are_tidied_and_paced() {
    let mut party = Party::of(2);
    party.say(GUEST, &format!("<b>ciao</b>\n{}", "x".repeat(500)));
    party.say(GUEST, " \u{3164} ");
    let [line] = party.lines(OPENER)[..] else {
        panic!("a blank line was sent");
    };
    assert!(line.starts_with("<b>ciao</b> xx") && line.len() == LONGEST_LINE);
    let said = (0..20).filter(|_| party.say(GUEST, "again")).count();
    assert_eq!((said, party.lines(OPENER).len()), (5, 6));
}

#[test]
fn a_line_said_as_the_network_drops_is_delivered_later_and_once() {
    let mut party = Party::of(3);
    party.net.cut(GUEST);
    assert!(party.say(GUEST, "ci siete?"));
    party.reload(GUEST);
    party.net.cut_off.clear();
    party.wait(30_000);
    assert!(
        party
            .everyone()
            .all(|who| party.lines(who) == ["ci siete?"])
    );
}

#[test]
fn a_long_evening_keeps_the_last_lines_and_a_returner_brings_no_old_ones_back() {
    let mut party = Party::of(8);
    party.say(7, "first");
    party.close_tab(7);
    for number in 0..105 {
        assert!(party.say(number % 7, &number.to_string()));
        party.wait(1_000);
    }
    party.open_tab(7);
    party.wait(2_000);
    let last: Vec<String> = (55..105).map(|number| number.to_string()).collect();
    assert!(
        party
            .everyone()
            .all(|who| party.lines(who) == last && party.links(who) == 7)
    );
}

#[test]
fn a_reaction_reaches_those_who_see_the_same_match() {
    let mut party = Party::playing(Terms::default());
    let idler = party.invite();
    party.settle();
    party.act(GUEST, Action::React(Reaction::Ouch));
    let heard = |who| party.has_heard(who, News::Reacted(party.key(GUEST), Reaction::Ouch));
    assert_eq!(
        [OPENER, GUEST, WATCHER, idler].map(heard),
        [true, true, true, false]
    );
}

#[test]
fn someone_who_is_muted_is_not_heard_by_that_one_person_even_after_a_reload() {
    let mut party = Party::of(3);
    party.act(OPENER, Action::Mute(party.key(GUEST), true));
    party.reload(OPENER);
    party.settle();
    party.say(GUEST, "noise");
    party.act(GUEST, Action::React(Reaction::Lucky));
    assert_eq!(
        (party.lines(OPENER), party.lines(2)),
        (vec![], vec!["noise"])
    );
    assert!(!party.has_heard(OPENER, News::Reacted(party.key(GUEST), Reaction::Lucky)));
    party.act(OPENER, Action::Mute(party.key(GUEST), false));
    party.say(GUEST, "sorry");
    assert_eq!(party.lines(OPENER), ["sorry"]);
}
