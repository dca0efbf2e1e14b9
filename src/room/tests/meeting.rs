//! Getting in, staying in, and being told why not.

use super::super::meeting::CAPACITY;
use super::*;

fn hear_signal(party: &mut Party, who: usize, text: &str) {
    let (from, text) = ("stranger".to_owned(), text.to_owned());
    party.with(who, |room| room.hear(Input::Signal { from, text }));
}

#[test]
fn eight_who_arrive_at_once_are_all_linked_before_any_timer_runs() {
    let mut party = Party::new(1);
    for _ in 1..CAPACITY {
        party.invite();
    }
    party.settle();
    assert!(party.everyone().all(|who| party.links(who) == 7));
}

#[test]
fn a_friend_who_comes_first_waits_a_day_for_anyone_else() {
    let mut party = Party::new(1);
    party.close_tab(OPENER);
    party.invite();
    party.wait(4_000);
    for _ in 0..24 * 60 * 60 / 10 {
        assert_eq!(party.connection(GUEST), Connection::Alone);
        party.wait(10_000);
    }
    party.invite();
    party.settle();
    assert_eq!(party.connection(GUEST), Connection::Connected);
}

#[test]
fn when_all_have_left_any_two_who_return_find_each_other_and_the_chat() {
    let mut party = Party::of(4);
    party.say(OPENER, "a domani");
    for who in party.everyone() {
        party.act(who, Action::SayFarewell);
        party.close_tab(who);
    }
    party.open_tab(3);
    party.wait(60_000);
    let newcomer = party.invite();
    party.settle();
    assert!(party.room(newcomer).lobby().is_here(party.key(3)));
    assert_eq!(party.lines(newcomer), ["a domani"]);
}

#[test]
fn someone_who_leaves_has_left_and_someone_who_drops_out_is_only_away() {
    let mut party = Party::of(3);
    party.act(1, Action::SayFarewell);
    party.close_tab(1);
    party.close_tab(2);
    party.wait(12_000);
    party.reload(OPENER);
    let has_left = |party: &Party, who| party.room(OPENER).lobby().people.has_left(party.key(who));
    assert_eq!([has_left(&party, 1), has_left(&party, 2)], [true, false]);
    party.open_tab(1);
    party.settle();
    assert!(!has_left(&party, 1));
}

#[test]
fn a_save_from_before_a_farewell_still_brings_its_person_back() {
    let mut party = Party::of(2);
    let stale = party.people[GUEST].stored.clone();
    party.act(GUEST, Action::SayFarewell);
    party.close_tab(GUEST);
    party.people[GUEST].stored = stale;
    party.open_tab(GUEST);
    party.settle();
    assert!(party.room(OPENER).lobby().is_here(party.key(GUEST)));
}

#[test]
fn the_server_may_die_and_return_without_touching_a_link() {
    let mut party = Party::playing(Terms::default());
    let link_ids = |party: &mut Party| {
        party.with(GUEST, |room| {
            room.wires()
                .iter()
                .map(|wire| wire.id())
                .collect::<Vec<_>>()
        })
    };
    let before = link_ids(&mut party);
    party.net.kill_server();
    party.wait(30_000);
    party.shoot([OPENER, GUEST], false);
    party.net.server_down = false;
    party.wait(30_000);
    party.shoot([OPENER, GUEST], false);
    assert_eq!(link_ids(&mut party), before);
    assert_eq!(party.duel(WATCHER).game().unwrap().volleys().len(), 2);
}

#[test]
fn a_room_at_peace_leaves_the_server_alone() {
    let mut party = Party::of(8);
    party.wait(5_000);
    party.net.overheard.clear();
    party.wait(600_000);
    assert_eq!(party.net.overheard, Vec::<String>::new());
}

#[test]
fn two_who_cannot_reach_each_other_are_told_and_the_rest_play_on() {
    let mut party = Party::new(1);
    party.net.keep_apart(1, 2);
    party.invite();
    party.invite();
    party.wait(12_000);
    let unreachable =
        |party: &Party, who| party.room(who).meeting().unreachable().collect::<Vec<_>>();
    for _ in 0..60 {
        assert_eq!(unreachable(&party, 1), [party.key(2)]);
        assert_eq!(unreachable(&party, 2), [party.key(1)]);
        assert_eq!(unreachable(&party, OPENER), []);
        party.wait(2_000);
    }
    party.say(1, "ciao");
    assert_eq!(party.lines(2), ["ciao"]);
    assert_eq!(
        party.room(2).lobby().people.name(party.key(1)),
        Some("Person 1")
    );
    party.begin_match(OPENER, 2);
    party.deploy([OPENER, 2]);
    party.watch(1, OPENER);
    party.play_out(2, OPENER);
    assert_eq!(party.duel(1).winner(), Some(party.key(2)));

    party.net.mend_routes();
    party.wait(50_000);
    assert_eq!((party.links(1), unreachable(&party, 1)), (2, Vec::new()));
}

#[test]
fn a_ninth_is_told_the_room_is_full_but_a_seat_is_kept() {
    let mut party = Party::of(8);
    party.begin_match(OPENER, GUEST);
    party.close_tab(GUEST);
    party.wait(600_000);
    let ninth = party.invite();
    party.wait(1_000);
    assert_eq!(party.connection(ninth), Connection::Full);
    party.open_tab(GUEST);
    party.wait(1_000);
    assert_eq!(party.links(GUEST), 7);
    party.act(2, Action::SayFarewell);
    party.close_tab(2);
    party.wait(30_000);
    assert_eq!(party.links(ninth), 7);
}

#[test]
fn a_leavers_place_is_free_at_once_although_their_links_still_stand() {
    let mut party = Party::of(8);
    party.act(7, Action::SayFarewell);
    party.close_tab(7);
    let next = party.invite();
    party.settle();
    assert_eq!(party.links(next), 7);
}

#[test]
fn a_crowd_at_the_door_holds_no_places_on_the_server_and_locks_nobody_out() {
    let mut party = Party::of(3);
    party.begin_match(1, 2);
    party.wait(15_000);
    party.close_tab(OPENER);
    party.close_tab(GUEST);
    for _ in 0..16 {
        party.invite();
        party.wait(500);
    }
    party.wait(30_000);
    assert!(party.net.connections() < 12, "{}", party.net.connections());
    party.open_tab(OPENER);
    party.open_tab(GUEST);
    party.wait(15_000);
    assert!(party.room(GUEST).reaches(party.key(2)) && party.room(OPENER).reaches(party.key(2)));
}

#[test]
fn of_twenty_who_arrive_at_once_eight_end_up_in_one_room() {
    for seed in 0..5 {
        let mut party = Party::new(seed);
        for _ in 1..20 {
            party.invite();
        }
        party.wait(120_000);
        let links: Vec<usize> = party.everyone().map(|who| party.links(who)).collect();
        let inside = links.iter().filter(|&&count| count == 7).count();
        assert_eq!(inside, 8, "{links:?}");
    }
}

#[test]
fn each_trouble_has_its_own_name_within_fifteen_seconds() {
    let trouble = |spoil: fn(&mut Party)| {
        let mut party = Party::new(1);
        party.settle();
        spoil(&mut party);
        party.invite();
        party.wait(14_000);
        party.connection(GUEST)
    };
    assert_eq!(
        trouble(|party| party.net.kill_server()),
        Connection::NoServer
    );
    assert_eq!(trouble(|party| party.net.cut(GUEST)), Connection::NoServer);
    assert_eq!(
        trouble(|party| party.net.no_route = true),
        Connection::NoRoute
    );
    assert_eq!(
        trouble(|party| party.people[OPENER].is_frozen = true),
        Connection::Alone
    );
}

#[test]
fn a_page_of_another_version_is_named_and_answered_once_until_it_goes() {
    for (text, version) in [
        ("1:anything", Version::Older),
        ("3:anything", Version::Newer),
    ] {
        let mut party = Party::new(1);
        party.settle();
        party.net.overheard.clear();
        for _ in 0..3 {
            hear_signal(&mut party, OPENER, text);
            party.wait(5_000);
        }
        assert_eq!(party.room(OPENER).meeting().other_version(), Some(version));
        assert!(matches!(&party.net.overheard[..], [answer] if answer.starts_with("2:")));
        party.with(OPENER, |room| room.hear(Input::PeerLeft("stranger".into())));
        party.wait(6_000);
        assert_eq!(party.room(OPENER).meeting().other_version(), None);
    }
}
