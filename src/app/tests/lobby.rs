//! An evening in a room: its lobby, its terms, its talk and its tournament.

use super::friends::{Company, say};
use super::*;
use crate::app::player::Flag;

fn begin_match(company: &mut Company, asker: usize, offerer: usize) {
    company.press(offerer, "Ready");
    company.press(asker, "Switch to 1 v 1");
    confirm(company, [asker, offerer]);
}

fn confirm(company: &mut Company, players: [usize; 2]) {
    for who in players {
        company.press(who, "Confirm");
    }
}

fn bubbles(tab: &Tab) -> Vec<String> {
    let talk = tab.app.view().talk.unwrap();
    let bubbles = talk.bubbles.iter();
    bubbles
        .map(|bubble| format!("{}: {}", bubble.author, bubble.text))
        .collect()
}

#[test]
fn with_two_people_nothing_of_the_evening_is_in_the_way() {
    let company = Company::of(2);
    let guest = &company.tabs[1];
    assert!(guest.offers("Ready") && guest.offers("Name and flag") && guest.shows("Ada"));
    assert!(!guest.offers("Start a tournament") && guest.notice().is_empty());
    assert!(Company::of(3).tabs[1].offers("Start a tournament"));
}

#[test]
fn two_guests_play_while_the_opener_watches_and_all_see_the_wins() {
    let mut company = Company::of(4);
    begin_match(&mut company, 1, 2);
    assert!(company.tabs[3].shows("Bea – Ciro") && company.tabs[3].shows("ships sunk 0 – 0"));
    company.press(0, "Watch");
    assert!(company.tabs[0].table().own.ships.is_empty());
    company.win(2, 1);
    assert_eq!(
        company.tabs[0].table().card.as_ref().unwrap().title,
        "Ciro wins"
    );
    assert!(company.tabs[3].shows("Ciro: 1") && company.tabs[0].device.get().archive.is_empty());
    company.press(0, "Review");
    assert!(company.tabs[0].shows("Bea · Defeat") && company.tabs[0].shows("Ciro"));
    company.press(2, "Room");
    assert!(company.tabs[2].shows("You: 1") && company.tabs[1].shows("Verified game"));
}

#[test]
fn the_record_and_the_review_name_the_opponent() {
    let mut company = Company::of(2);
    begin_match(&mut company, 0, 1);
    company.win(1, 0);
    company.press(0, "Review");
    assert!(company.tabs[0].shows("Bea") && !company.tabs[0].shows("Opponent"));
    company.tabs[1].choose_in_menu("Record");
    assert!(company.tabs[1].shows("Ada"));
}

#[test]
fn people_who_chose_one_flag_fly_different_ones_and_all_see_the_same() {
    let mut company = Company::of(4);
    for tab in &mut company.tabs {
        tab.intend(SettingsIntent::Flag(Flag::OWN));
    }
    company.settle();
    let flags_seen_by = |tab: &Tab| {
        let ScreenView::Lobby(lobby) = tab.app.view().screen else {
            panic!("no lobby is on show");
        };
        let others = lobby
            .rows
            .iter()
            .map(|row| (row.title.clone(), row.emblems[0]));
        let mut flags: Vec<_> = others
            .chain([(lobby.me.name.clone(), lobby.me.emblem)])
            .collect();
        flags.sort_by(|one, other| one.0.cmp(&other.0));
        flags.into_iter().map(|(_, flag)| flag).collect::<Vec<_>>()
    };
    let flags = flags_seen_by(&company.tabs[0]);
    assert!((1..4).all(
        |who| flags_seen_by(&company.tabs[who]) == flags && !flags[..who].contains(&flags[who])
    ));
}

#[test]
fn with_two_ready_each_button_names_its_opponent() {
    let mut company = Company::of(3);
    company.press(1, "Ready");
    company.press(2, "Ready");
    assert!(company.tabs[0].offers("Play Bea") && !company.tabs[0].offers("Switch to 1 v 1"));
    company.press(0, "Play Ciro");
    assert_eq!(company.tabs[0].table().status.headline, "Against Ciro");
    assert!(company.tabs[1].shows("Ada – Ciro"));
}

#[test]
fn the_slower_of_two_who_ask_at_once_is_told_why() {
    let mut company = Company::of(3);
    company.press(2, "Ready");
    for who in [0, 1] {
        company.tabs[who].press("Switch to 1 v 1");
    }
    company.settle();
    assert!(company.tabs[0].offers("Confirm"));
    assert_eq!(
        company.tabs[1].notice(),
        "Someone was quicker: Ciro is already playing."
    );
}

#[test]
fn an_offer_leaves_a_mark_on_the_tab_for_as_long_as_it_stands() {
    let mut company = Company::of(2);
    company.press(0, "Daily challenge");
    company.press(1, "Ready");
    assert_eq!(company.tabs[0].notice(), "Bea is ready.");
    company.tabs[0].send(Event::Alarm(Alarm::Notice));
    company.wait(60);
    assert!(company.tabs[0].is_called_to_room());
    company.press(1, "Ready");
    assert!(!company.tabs[0].is_called_to_room());
}

#[test]
fn the_lobby_tells_who_has_left_from_who_is_away_or_cannot_be_reached() {
    let mut company = Company::of(4);
    company.press(1, "Leave the room");
    company.press(1, "Leave the room");
    company.wait(3);
    assert!(company.tabs[0].shows("has left") && !company.tabs[0].shows("away"));
    company.net.cut(2);
    company.net.keep_apart(0, 3);
    company.wait(30);
    for words in [
        "has left",
        "away",
        "cannot be reached",
        "no route between your networks",
    ] {
        assert!(company.tabs[0].shows(words), "{words}");
    }
}

#[test]
fn house_rules_are_seen_before_they_are_agreed_to_and_are_recorded() {
    for preset in ["Pen and paper", "Ten ships", "Salvo", "Blitz"] {
        let mut company = Company::of(2);
        company.press(0, "Game");
        for button in ["Classic rules", preset, "Ready"] {
            company.press(1, button);
        }
        assert_eq!(company.tabs[0].notice(), format!("Bea is ready: {preset}."));
        company.tabs[0].send(Event::Alarm(Alarm::Notice));
        assert!(
            !company.tabs[0].offers("Switch to 1 v 1"),
            "the table does not say the rules"
        );
        company.press(0, "Play with friends");
        assert!(company.tabs[0].shows(preset));
        company.press(0, "Switch to 1 v 1");
        company.tabs[0].reload();
        company.wait(12);
        confirm(&mut company, [0, 1]);
        company.win(0, 1);
        assert!(company.tabs.iter().all(|tab| tab.shows("Verified game")));
        company.press(1, "Review");
        assert!(company.tabs[1].shows(preset));
    }
}

#[test]
fn the_clock_confirms_the_fleet_on_show_and_fires_on_any_screen() {
    let mut company = Company::of(2);
    for button in ["Classic rules", "10 s", "Ready"] {
        company.press(1, button);
    }
    assert!(company.tabs[0].shows("Classic rules · 10 s a shot"));
    company.press(0, "Switch to 1 v 1");
    company.press(0, "Shuffle");
    let on_show = company.tabs[0].table().own.ships.clone();
    assert_eq!(company.tabs[0].table().clock.unwrap().seconds, 60);
    company.press(1, "Game");
    company.wait(61);
    assert_eq!(company.tabs[0].table().own.ships, on_show);
    assert!(company.tabs[0].notice().starts_with("Time is up"));
    company.wait(7);
    let clock = company.tabs[0].table().clock.unwrap();
    assert_eq!((clock.seconds, clock.is_urgent), (3, clock.is_own));
    company.wait(14);
    assert_eq!(company.tabs[0].table().last_shots.len(), 2);
}

#[test]
fn a_slow_player_is_nudged() {
    let mut company = Company::of(2);
    begin_match(&mut company, 0, 1);
    let slow = company.shooter();
    assert!(!company.tabs[1 - slow].offers("Nudge"));
    company.wait(16);
    company.press(1 - slow, "Nudge");
    assert!(bubbles(&company.tabs[slow])[0].ends_with(": Your move!"));
    assert!(!company.tabs[1 - slow].offers("Nudge"));
}

#[test]
fn a_reaction_shows_for_a_moment_in_each_readers_language() {
    let mut company = Company::of(2);
    begin_match(&mut company, 0, 1);
    company.tabs[1].intend(SettingsIntent::Lang(Lang::Italian));
    company.press(0, "Good shot!");
    assert_eq!(bubbles(&company.tabs[0]), ["You: Good shot!"]);
    assert_eq!(bubbles(&company.tabs[1]), ["Ada: Bel colpo!"]);
    company.wait(5);
    assert_eq!(bubbles(&company.tabs[1]), Vec::<String>::new());
}

#[test]
fn muting_hides_what_someone_has_said_and_says() {
    let mut company = Company::of(3);
    company.tabs[1].intend(say("uno"));
    company.tabs[2].intend(say("due"));
    company.settle();
    assert!(
        company.tabs[0]
            .app
            .view()
            .header
            .room
            .as_ref()
            .unwrap()
            .has_unread_chat
    );
    company.press(0, "Mute Bea");
    company.tabs[1].intend(say("tre"));
    company.settle();
    assert_eq!(company.tabs[0].chat(), ["Ciro: due"]);
    assert_eq!(company.tabs[2].chat().len(), 3);
}

#[test]
fn a_line_that_comes_too_fast_stays_in_the_field() {
    let mut company = Company::of(2);
    for number in 0..7 {
        company.tabs[1].intend(say(&number.to_string()));
    }
    assert_eq!(company.tabs[1].app.view().talk.unwrap().unsent, "6");
    assert!(company.tabs[1].notice().starts_with("Not sent"));
}

#[test]
fn a_match_that_starts_leaves_a_half_typed_name_on_screen() {
    let mut company = Company::of(2);
    company.press(1, "Ready");
    company.press(1, "Name and flag");
    company.press(0, "Switch to 1 v 1");
    assert_eq!(company.tabs[1].app.address().sheet, Some(Sheet::Profile));
    company.tabs[1].intend(SettingsIntent::Name("Beatrice".into()));
    company.tabs[1].intend(SettingsIntent::Name("\u{3164}".into()));
    company.settle();
    assert_eq!(company.tabs[0].table().status.headline, "Against Beatrice");
}

/// Everyone presses Play wherever it is offered, and the earlier in the list wins.
fn play_a_round(company: &mut Company, players: &[usize]) {
    for &who in players {
        let play = company.tabs[who]
            .buttons()
            .into_iter()
            .find(|button| button.label == "Play");
        if play.is_some_and(|button| button.on == Some(false)) {
            company.press(who, "Play");
        }
    }
    let placing: Vec<usize> = players
        .iter()
        .copied()
        .filter(|&who| company.tabs[who].offers("Confirm"))
        .collect();
    let [winner, loser] = placing[..] else {
        panic!("{placing:?} are placing");
    };
    confirm(company, [winner, loser]);
    company.win(winner, loser);
}

#[test]
fn a_tournament_of_three_offers_its_pairings_and_crowns_a_winner() {
    let mut company = Company::of(3);
    company.press(1, "Start a tournament");
    assert!(company.tabs[1].shows("Classic rules"));
    company.press(1, "Start");
    assert!(company.tabs.iter().all(|tab| tab.shows("round 1 of 3")));
    assert_eq!(
        company
            .tabs
            .iter()
            .filter(|tab| tab.shows("You have a bye"))
            .count(),
        1
    );
    for _ in 0..3 {
        play_a_round(&mut company, &[0, 1, 2]);
    }
    for who in 0..3 {
        let verdict = if who == 0 {
            "You win the tournament!"
        } else {
            "Ada wins the tournament!"
        };
        assert!(company.tabs[who].shows(verdict));
        company.press(who, "Standings");
        assert!(company.tabs[who].shows(verdict) && company.tabs[who].offers("Start a tournament"));
        assert_eq!(company.tabs[who].column("Won"), ["2", "1", "0"]);
    }
}

#[test]
fn those_who_stay_claim_walkovers_against_an_opener_who_has_gone() {
    let mut company = Company::of(3);
    company.press(0, "Start a tournament");
    company.press(0, "Start");
    company.tabs[0].send(Event::Unloading);
    company.settle();
    company.net.cut(0);
    company.wait(5);
    assert!(company.tabs[1].shows("after 30 s") && !company.tabs[1].offers("Claim a walkover"));
    company.wait(30);
    for who in [1, 2] {
        company.press(who, "Claim a walkover");
    }
    play_a_round(&mut company, &[1, 2]);
    company.press(2, "Standings");
    assert!(
        company.tabs[2].shows("Bea wins the tournament!")
            && company.tabs[2].shows("Ciro beat Ada by walkover")
    );
    assert_eq!(company.tabs[2].column("Walkovers"), ["1", "1", "0"]);
}

#[test]
fn a_later_pairing_can_be_played_while_the_next_opponent_dawdles() {
    let mut company = Company::of(3);
    company.press(0, "Start a tournament");
    company.press(0, "Start");
    let resting = (0..3)
        .find(|&who| company.tabs[who].shows("You have a bye"))
        .unwrap();
    company.press(resting, "Play it now");
    let asked = (0..3)
        .find(|&who| company.tabs[who].shows("waiting for you"))
        .unwrap();
    company.press(asked, "Play it now");
    assert!(company.tabs[asked].offers("Confirm") && company.tabs[resting].offers("Confirm"));
}

#[test]
fn an_opponent_who_never_fires_can_be_left_after_three_minutes() {
    let mut company = Company::of(2);
    begin_match(&mut company, 0, 1);
    let waiting = 1 - company.shooter();
    company.wait(170);
    assert!(!company.tabs[waiting].offers("Call off"));
    company.wait(15);
    assert!(
        company.tabs[waiting].offers("Call off") && !company.tabs[1 - waiting].offers("Call off")
    );
}

#[test]
fn the_clock_fires_at_what_was_chosen_and_draws_only_the_rest() {
    let mut company = Company::of(2);
    for button in ["Classic rules", "Salvo", "10 s", "Ready"] {
        company.press(1, button);
    }
    company.press(0, "Switch to 1 v 1");
    confirm(&mut company, [0, 1]);
    let shooter = company.shooter();
    for name in ["E5", "F6"] {
        company.tabs[shooter].intend(TableIntent::Tap(at(name)));
    }
    company.wait(11);
    let radar = company.tabs[shooter].table().radar.clone();
    let fired: Vec<Square> = radar
        .cells
        .iter()
        .filter(|cell| cell.mark.is_some())
        .map(|cell| cell.square)
        .collect();
    assert!(fired.len() == 5 && fired.contains(&at("E5")) && fired.contains(&at("F6")));
}

#[test]
fn a_walkover_is_claimed_at_the_table_and_leads_to_the_next_pairing() {
    let mut company = Company::of(3);
    company.press(0, "Start a tournament");
    company.press(0, "Start");
    company.begin_pairing(0, 1);
    confirm(&mut company, [0, 1]);
    company.net.cut(1);
    company.wait(45);
    company.press(0, "Claim a walkover");
    assert!(company.tabs[0].shows("Ciro") && company.tabs[0].offers("Play"));
    assert!(company.tabs[2].shows("Ada beat Bea by walkover"));
}

#[test]
fn a_result_names_the_rules_of_a_tournament_that_begins_meanwhile() {
    let mut company = Company::of(3);
    begin_match(&mut company, 0, 1);
    company.win(0, 1);
    for button in [
        "Classic rules",
        "Blitz",
        "Done",
        "Start a tournament",
        "Start",
    ] {
        company.press(2, button);
    }
    assert!(company.tabs[0].offers("Play") && company.tabs[0].shows("Blitz"));
}

#[test]
fn the_solo_table_and_its_notice_offer_one_button_between_them() {
    let mut company = Company::new();
    company.press(1, "Ready");
    let buttons = company.tabs[0].buttons();
    assert_eq!(
        buttons
            .iter()
            .filter(|button| button.label == "Switch to 1 v 1")
            .count(),
        1
    );
    assert!(company.tabs[0].notice().ends_with("is ready."));
    company.press(1, "Ready");
    assert_eq!(company.tabs[0].notice(), "");
}
