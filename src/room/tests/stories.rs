//! Honest people, and what real life does to them.

use super::*;
use battaglia_navale::game::Log;

fn names(room: &Room) -> Vec<&str> {
    room.lobby()
        .members
        .iter()
        .map(|member| member.name.as_str())
        .collect()
}

#[test]
fn a_friend_watches_the_solo_game_from_where_it_stands() {
    let mut party = Party::new(1);
    let fleets = [
        Fleet::random(&mut party.dice),
        Fleet::random(&mut party.dice),
    ];
    let log = Log::played(Side::Home, &fleets, &[Square::nearest(4, 4)]).unwrap();
    party.act(HOST, |room| {
        room.show_solo(Solo {
            level: 1,
            log: log.clone(),
        })
    });
    party.invite();
    party.settle();
    assert_eq!(party.room(GUEST).solo(), Some(&Solo { level: 1, log }));
    assert_eq!(names(party.room(GUEST)), ["Person 0", "Person 1"]);
}

#[test]
fn ready_can_be_taken_back_and_nobody_is_seated_without_it() {
    let mut party = Party::of(1);
    let guest = party.room(GUEST).me();
    for ready in [true, false] {
        party.act(GUEST, |room| room.set_ready(ready));
        party.settle();
        assert_eq!(party.room(HOST).lobby().member(guest).unwrap().ready, ready);
    }
    party.act(HOST, |room| room.start_match(guest));
    assert!(party.room(HOST).duel().is_none());
}

#[test]
fn a_watcher_learns_no_ship_afloat_until_the_end() {
    let mut party = Party::playing();
    party.shoot(true);
    assert_eq!(
        Side::BOTH.map(|side| party.duel(2).fleet(side)),
        [None, None]
    );
    assert_eq!(party.duel(GUEST).fleet(Side::Home), None);
    party.play_out();
    let winner = party.duel(2).log().unwrap().first();
    assert_eq!(
        party.outcomes(),
        [Some(Outcome::Verified {
            winner,
            resigned: false
        }); 3]
    );
    assert!(party.duel(2).fleet(winner).is_some());
}

#[test]
fn a_rematch_needs_both_alternates_and_keeps_the_score() {
    let mut party = Party::playing();
    let (first, ticket) = (
        party.duel(HOST).log().unwrap().first(),
        party.duel(HOST).ticket(),
    );
    party.play_out();
    party.act(HOST, |room| room.set_ready(true));
    party.wait(5_000);
    assert_eq!(party.duel(HOST).ticket(), ticket);
    party.act(GUEST, |room| room.set_ready(true));
    party.settle();
    party.deploy(GUEST);
    assert_eq!(party.duel(2).log().unwrap().first(), first.other());
    party.play_out();
    assert_eq!(party.duel(2).rivalry().unwrap().wins, [1, 1]);
}

#[test]
fn the_coin_favours_neither() {
    let host_starts = |seed: &u64| {
        let mut party = Party::new(*seed);
        party.invite();
        party.begin_match(GUEST);
        party.deploy(GUEST);
        party.duel(HOST).may_fire()
    };
    assert!((165..=235).contains(&(0..400).filter(host_starts).count()));
}

#[test]
fn resigning_is_a_verified_loss() {
    let mut party = Party::playing();
    party.act(GUEST, Room::resign);
    party.settle();
    assert_eq!(
        party.outcomes(),
        [Some(Outcome::Verified {
            winner: Side::Home,
            resigned: true
        }); 3]
    );
}

#[test]
fn a_friend_who_comes_first_waits_a_day_for_the_host() {
    let mut party = Party::new(1);
    party.close_tab(HOST);
    party.invite();
    party.wait(4_000);
    for _ in 0..24 * 60 * 60 / 10 {
        assert_eq!(party.room(GUEST).connection(), Connection::HostAway);
        party.wait(10_000);
    }
    party.open_tab(HOST);
    party.settle();
    assert_eq!(party.room(GUEST).connection(), Connection::Connected);
}

#[test]
fn a_lost_connection_is_no_result_until_someone_gives_up() {
    let mut party = Party::playing();
    party.net.cut(GUEST);
    party.wait(600_000);
    assert!(!party.room(HOST).reaches(party.room(GUEST).me()));
    assert_eq!(party.outcomes(), [None; 3]);
    party.act(HOST, Room::call_off);
    party.net.cut_off.clear();
    party.wait(15_000);
    assert_eq!(party.outcomes(), [Some(Outcome::Interrupted); 3]);
    assert_eq!(party.duel(HOST).rivalry().unwrap().wins, [0, 0]);
}

#[test]
fn the_server_may_die_and_return_without_touching_a_link() {
    let mut party = Party::playing();
    let link = party.room(GUEST).links[0].id;
    party.net.kill_server();
    party.wait(30_000);
    party.shoot(false);
    party.net.server_down = false;
    party.wait(30_000);
    party.shoot(false);
    assert_eq!(
        (
            party.room(GUEST).links[0].id,
            party.duel(2).log().unwrap().shots().len()
        ),
        (link, 2)
    );
}

#[test]
fn a_save_that_fell_behind_never_makes_an_honest_player_a_cheat() {
    for who in [HOST, GUEST] {
        let mut party = Party::playing();
        while !party.duel(who).may_fire() {
            party.shoot(false);
        }
        let stale = identity::encode(&party.room(who).saved);
        party.shoot(true);
        party.close_tab(who);
        party.people[who].stored = postcard::from_bytes(&stale).unwrap();
        party.open_tab(who);
        party.act(who, |room| room.fire(Square::nearest(9, 9)));
        party.wait(15_000);
        party.play_out();
        assert!(
            party
                .outcomes()
                .iter()
                .all(|outcome| matches!(outcome, Some(Outcome::Verified { .. })))
        );
    }
}

#[test]
fn a_player_who_was_away_learns_how_their_match_ended() {
    let mut party = Party::playing();
    party.close_tab(GUEST);
    party.act(HOST, Room::resign);
    party.wait(12_000);
    party.begin_match(2);
    party.open_tab(GUEST);
    party.wait(3_000);
    let (host, guest) = (party.room(HOST), party.room(GUEST));
    assert_eq!(guest.rivalry_with(host.me()).wins, [0, 1]);
    assert_eq!(host.rivalry_with(guest.me()).wins, [0, 1]);
    assert_eq!(
        (party.duel(GUEST).ticket(), party.duel(GUEST).seat()),
        (party.duel(HOST).ticket(), None)
    );
}

#[test]
fn a_ninth_is_told_the_room_is_full_but_a_seat_is_kept() {
    let mut party = Party::of(7);
    party.begin_match(GUEST);
    party.close_tab(GUEST);
    party.wait(12_000);
    let ninth = party.invite();
    party.wait(1_000);
    assert_eq!(party.room(ninth).connection(), Connection::Full);
    party.open_tab(GUEST);
    party.wait(1_000);
    assert_eq!(
        (party.room(GUEST).connection(), party.duel(GUEST).seat()),
        (Connection::Connected, Some(Side::Away))
    );
    party.close_tab(2);
    party.wait(45_000);
    assert_eq!(party.room(ninth).connection(), Connection::Connected);
}

#[test]
fn each_trouble_has_its_own_name_within_fifteen_seconds() {
    let trouble = |spoil: fn(&mut Party)| {
        let mut party = Party::new(1);
        party.settle();
        spoil(&mut party);
        party.invite();
        party.wait(14_000);
        party.room(GUEST).connection()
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
        trouble(|party| party.people[HOST].frozen = true),
        Connection::HostAway
    );

    let mut party = Party::new(1);
    party.settle();
    party.act(HOST, |room| {
        room.hear(Input::Signal {
            from: "peer-9".into(),
            text: "2:anything".into(),
        })
    });
    assert_eq!(party.room(HOST).connection(), Connection::OtherVersion);
}

#[test]
fn names_and_chat_are_tidied_and_bounded() {
    let mut party = Party::of(2);
    party.act(GUEST, |room| {
        room.rename("  person\u{200b}\u{202e}  0 ".into())
    });
    party.act(2, |room| room.rename("é".repeat(500)));
    party.act(GUEST, |room| {
        room.say(&format!("<b>ciao</b>\n{}", "x".repeat(500)))
    });
    party.settle();
    assert_eq!(
        names(party.room(2)),
        ["Person 0", "person 0 2", &"é".repeat(LONGEST_NAME)]
    );
    let line = &party.room(2).chat()[0];
    assert_eq!(
        (line.name.as_str(), line.text.len()),
        ("person 0 2", LONGEST_LINE)
    );
    assert!(line.text.starts_with("<b>ciao</b> xx"));
    let said = (0..20)
        .filter(|_| party.act(2, |room| room.say("again")).unwrap())
        .count();
    party.settle();
    assert_eq!((said, party.room(HOST).chat().len()), (6, 7));
}
