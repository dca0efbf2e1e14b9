use super::*;
use crate::app::friends::intent::FriendsIntent;
use crate::room::Action;
use crate::testing::net::Net;
use battaglia_navale::game::Squares;

pub const NAMES: [&str; 4] = ["Ada", "Bea", "Ciro", "Dino"];

pub fn say(text: &str) -> FriendsIntent {
    FriendsIntent::Say(text.into())
}

pub struct Company {
    pub tabs: Vec<Tab>,
    pub net: Net,
    pub fragment: String,
}

impl Company {
    /// A host and a guest, each on a device of their own.
    pub fn new() -> Company {
        let mut host = Tab::new(1);
        host.miss(2);
        host.press("Play with friends");
        let fragment = host.selectable().split_once('#').unwrap().1.to_owned();
        host.press("Game");
        let guest = Device::new(2).open(&format!("{fragment}?utm_source=chat."));
        let mut company = Company {
            tabs: vec![host, guest],
            net: Net::default(),
            fragment,
        };
        company.wait(1);
        company
    }

    pub fn playing() -> Company {
        let mut company = Company::new();
        for (who, button) in [
            (1, "Ready"),
            (0, "Switch to 1 v 1"),
            (0, "Confirm"),
            (1, "Confirm"),
        ] {
            company.press(who, button);
        }
        company
    }

    /// So many in the lobby, who go by [`NAMES`]. No solo game is under way.
    pub fn of(people: usize) -> Company {
        let mut host = Tab::new(1);
        host.press("Play with friends");
        let fragment = host.app.address().fragment;
        let guests = (1..people).map(|who| Device::new(1 + who as u64).open(&fragment));
        let mut company = Company {
            tabs: [host].into_iter().chain(guests).collect(),
            net: Net::default(),
            fragment,
        };
        for (tab, name) in company.tabs.iter_mut().zip(NAMES) {
            tab.intend(SettingsIntent::Name(name.into()));
        }
        company.wait(4);
        company
    }

    /// People who open the bare page on devices that hold a room already.
    pub fn returning<const N: usize>(devices: [Device; N]) -> Company {
        let tabs = devices.map(|device| device.open("")).into();
        let mut company = Company {
            tabs,
            net: Net::default(),
            fragment: String::new(),
        };
        company.wait(1);
        company
    }

    pub fn settle(&mut self) {
        let mut busy = true;
        while std::mem::take(&mut busy) {
            for (page, tab) in self.tabs.iter_mut().enumerate() {
                busy |= !tab.outbox.is_empty();
                tab.outbox
                    .drain(..)
                    .for_each(|output| self.net.carry_out(page, output));
                if let Some(input) = self.net.next_for(page) {
                    busy = true;
                    tab.send(Event::Net(input));
                }
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 2 {
            self.settle();
            let now = self.tabs[0].device.get().clock.utc_ms + 500;
            for tab in &mut self.tabs {
                tab.device.get().clock.utc_ms = now;
                tab.send(Event::Alarm(Alarm::Tick));
            }
        }
        self.settle();
    }

    #[track_caller]
    pub fn press(&mut self, who: usize, label: &str) {
        self.tabs[who].press(label);
        self.settle();
    }

    /// Whichever round that pairing is in.
    pub fn begin_pairing(&mut self, one: usize, other: usize) {
        let key = |tab: &Tab| {
            tab.app
                .friends
                .part()
                .unwrap()
                .presence()
                .unwrap()
                .room
                .me()
        };
        for (who, rival) in [(one, other), (other, one)] {
            let offer = Action::OfferPairing(key(&self.tabs[rival]));
            self.tabs[who].intend(FriendsIntent::Act(offer));
            self.settle();
        }
    }

    /// Under any rules, `winner` always hits and `loser` never does.
    pub fn win(&mut self, winner: usize, loser: usize) {
        while self.tabs[winner].table().card.is_none() {
            let has_turn = self.tabs[winner].table().status.active;
            let [who, rival] = if has_turn {
                [winner, loser]
            } else {
                [loser, winner]
            };
            let ships: Squares = self.tabs[rival]
                .table()
                .own
                .ships
                .iter()
                .map(|ship| ship.berth)
                .collect();
            let table = self.tabs[who].table();
            let unknown = table.radar.cells.iter().filter(|cell| cell.mark.is_none());
            let mut squares: Vec<Square> = unknown.map(|cell| cell.square).collect();
            squares.sort_by_key(|&square| ships.contains(square) != has_turn);
            assert!(table.status.active, "{:?}", table.status);
            match table.trigger {
                None => self.tabs[who].tap_twice(squares[0]),
                Some(trigger) => {
                    for &square in &squares[..trigger.size] {
                        self.tabs[who].intend(TableIntent::Tap(square));
                    }
                    self.tabs[who].intend(TableIntent::Fire);
                }
            }
            self.settle();
        }
    }

    pub fn shooter(&self) -> usize {
        usize::from(!self.tabs[0].table().status.active)
    }

    /// Whoever has the turn hits so many times.
    pub fn hit(&mut self, times: usize) -> usize {
        let who = self.shooter();
        for _ in 0..times {
            let rival = self.tabs[1 - who].table();
            let radar = self.tabs[who].table().radar.clone();
            let mut ships = rival
                .own
                .ships
                .iter()
                .flat_map(|ship| ship.berth.squares().iter());
            self.tabs[who].tap_twice(
                ships
                    .find(|square| radar.cells[square.index()].mark.is_none())
                    .unwrap(),
            );
            self.settle();
        }
        who
    }
}

fn marks(board: &BoardView) -> usize {
    board
        .cells
        .iter()
        .filter(|cell| cell.mark.is_some())
        .count()
}

#[test]
fn a_guest_sees_the_solo_game_without_its_ships_and_never_the_daily() {
    let mut company = Company::new();
    company.press(0, "Daily challenge");
    company.tabs[0].miss(5);
    company.wait(1);
    let seen = company.tabs[1].table();
    assert_eq!(marks(&seen.radar), 2);
    assert!(
        seen.own.ships.is_empty() && seen.radar.ships.is_empty() && !seen.radar.role.is_tappable()
    );
}

#[test]
fn a_match_is_verified_recorded_and_reviewed_and_the_rematch_needs_both() {
    let mut company = Company::playing();
    let winner = company.hit(17);
    assert!(
        company
            .tabs
            .iter()
            .all(|tab| tab.shows("Verified game") && tab.device.get().archive.len() == 1)
    );
    assert!(company.tabs[winner].shows("You 1 – 0"));
    company.press(0, "Rematch");
    assert!(company.tabs[1].shows("wants a rematch"));
    for (who, button) in [(1, "Rematch"), (0, "Confirm"), (1, "Confirm")] {
        company.press(who, button);
    }
    assert_eq!(company.hit(17), 1 - winner);
    assert!(company.tabs[winner].shows("You 1 – 1"));
    company.press(1, "Review");
    assert!(company.tabs[1].stepper().is_some());
    company.press(0, "Game");
    assert_eq!(company.tabs[0].shots(), 2);
}

#[test]
fn a_hidden_tab_says_in_its_title_that_it_is_its_turn() {
    let mut company = Company::playing();
    company
        .tabs
        .iter_mut()
        .for_each(|tab| tab.send(Event::Visible(false)));
    let called = [0, 1].map(|who| company.tabs[who].app.view().title.contains("Your turn"));
    assert!(called[company.shooter()] && !called[1 - company.shooter()]);
}

#[test]
fn a_lost_connection_can_be_called_off_and_counts_nowhere() {
    let mut company = Company::playing();
    company.net.cut(1);
    company.wait(12);
    assert_eq!(company.tabs[0].table().status.headline, "Reconnecting…");
    company.press(0, "Call off the match");
    company.press(0, "Call off the match");
    company.net.cut_off.clear();
    company.wait(30);
    assert!(
        company
            .tabs
            .iter()
            .all(|tab| tab.shows("Nobody wins") && tab.device.get().archive.is_empty())
    );
}

#[test]
fn leaving_a_match_resigns_it() {
    let mut company = Company::playing();
    for button in ["Room · 2", "Leave the room", "Leave the room"] {
        company.press(1, button);
    }
    company.wait(3);
    assert_eq!(
        company.tabs[0].table().card.as_ref().unwrap().title,
        "Victory!"
    );
    assert!(
        company
            .tabs
            .iter()
            .all(|tab| tab.device.get().archive.len() == 1)
    );
}

#[test]
fn a_second_tab_waits_until_it_is_told_to_take_over() {
    let mut company = Company::playing();
    company.hit(3);
    company
        .tabs
        .push(company.tabs[1].device.open(&company.fragment));
    company.wait(10);
    assert!(company.tabs[1].offers("Room · 2") && !company.tabs[1].offers("Play here"));
    company.press(2, "Play here");
    company.wait(3);
    assert!(company.tabs[1].offers("Play here"));
    let winner = if company.tabs[0].table().status.active {
        0
    } else {
        2
    };
    assert_eq!(marks(&company.tabs[winner].table().radar), 3);
}

#[test]
fn a_late_write_of_the_old_tab_does_not_undo_a_takeover() {
    for last_event in [Event::Alarm(Alarm::Tick), Event::Unloading] {
        let mut company = Company::playing();
        company.hit(3);
        let device = company.tabs[1].device.clone();
        company.tabs.push(device.open(&company.fragment));
        let before_the_claim = device.get().storage.clone();
        company.tabs[2].press("Play here");
        // Each tab reads its own copy of storage, so the old one may write before it has heard of
        // the claim.
        device.get().storage = before_the_claim;
        device.get().clock.utc_ms += 2_000;
        company.tabs[1].send(last_event);
        company.wait(3);
        assert_eq!(
            [1, 2].map(|who| company.tabs[who].offers("Play here")),
            [true, false]
        );
    }
}

#[test]
fn a_player_who_opens_the_bare_page_is_back_in_the_match() {
    let mut company = Company::playing();
    company.hit(3);
    company.tabs[1].send(Event::Unloading);
    company.settle();
    company.tabs[1] = company.tabs[1].device.open("");
    company.wait(3);
    company.hit(14);
    assert!(company.tabs.iter().all(|tab| tab.shows("Verified game")));
}

#[test]
fn a_cut_off_link_says_so_and_solo_play_goes_on() {
    let fragment = Company::new().fragment;
    for end in 1..fragment.len() {
        let mut tab = Device::new(3).open(&fragment[..end]);
        assert!(tab.notice().contains("cut off"), "{}", &fragment[..end]);
        tab.miss(1);
        assert_eq!(tab.shots(), 1);
    }
}

#[test]
fn a_player_on_another_screen_is_called_back() {
    let mut company = Company::playing();
    let shooter = company.shooter();
    let idler = 1 - company.shooter();
    company.tabs[idler].intend(Intent::Open(Sheet::Menu));
    assert!(!company.tabs[idler].offers("New game"));
    let own = company.tabs[idler].table().own.clone();
    company.press(idler, "Game");
    assert!(!company.tabs[idler].is_called_to_room());
    let ships: Squares = own.ships.iter().map(|ship| ship.berth).collect();
    let water = (!ships).iter().next().unwrap();
    company.tabs[shooter].tap_twice(water);
    company.settle();
    assert!(company.tabs[idler].is_called_to_room());
    company.press(idler, "Go to the match");
    let tab = &company.tabs[idler];
    assert_eq!(
        (
            tab.table().status.active,
            tab.is_called_to_room(),
            tab.notice()
        ),
        (true, false, String::new())
    );
}

#[test]
fn a_fleet_being_placed_outlives_escape_another_screen_and_a_reload() {
    let mut company = Company::new();
    assert!(company.tabs[1].notice().starts_with("You are watching"));
    for (who, button) in [(1, "Ready"), (0, "Switch to 1 v 1"), (1, "Shuffle")] {
        company.press(who, button);
    }
    let placed = company.tabs[1].table().own.ships.clone();
    company.tabs[1].intend(TableIntent::Cancel);
    company.press(1, "Daily challenge");
    company.press(1, "Play with friends");
    assert_eq!(company.tabs[1].table().own.ships, placed);
    company.tabs[1].reload();
    assert_eq!(company.tabs[1].table().own.ships, placed);
    company.tabs[1].device.get().full = true;
    company.press(1, "Shuffle");
    assert!(company.tabs[1].notice().contains("cannot save") && company.tabs[1].offers("Confirm"));
}

#[test]
fn someone_who_left_is_offered_no_rematch() {
    let mut company = Company::playing();
    company.hit(17);
    company.tabs[0].intend(Intent::Open(Sheet::Room));
    company.press(0, "Leave the room");
    company.press(0, "Leave the room");
    company.wait(3);
    let guest = &company.tabs[1];
    assert!(guest.shows("has left the room") && guest.offers("Room") && !guest.offers("Rematch"));
    assert!(guest.offers("Room · 1"));
}

fn buzzes(tab: &mut Tab) -> Vec<Cue> {
    let cue = |effect| match effect {
        Effect::Buzz(cue) => Some(cue),
        _ => None,
    };
    tab.done.drain(..).filter_map(cue).collect()
}

#[test]
fn each_shot_is_felt_once_by_all_who_see_it_and_not_again_after_a_reload() {
    let mut company = Company::new();
    buzzes(&mut company.tabs[1]);
    let ship = company.tabs[0].targets(true)[0];
    company.tabs[0].tap_twice(ship);
    company.wait(1);
    assert_eq!(buzzes(&mut company.tabs[1]), [Cue::Outgoing(Blow::Hit)]);

    let mut company = Company::playing();
    company.tabs.iter_mut().for_each(|tab| drop(buzzes(tab)));
    let winner = company.hit(17);
    for (who, last) in [(winner, Cue::Won), (1 - winner, Cue::Lost)] {
        let felt = buzzes(&mut company.tabs[who]);
        assert_eq!((felt.len(), felt.last()), (17, Some(&last)));
    }
    company.tabs[1].reload();
    company.wait(3);
    assert_eq!(buzzes(&mut company.tabs[1]), []);
}

#[test]
fn the_opponents_confirming_leaves_a_picked_ship_in_hand() {
    let mut company = Company::new();
    company.press(1, "Ready");
    company.press(0, "Switch to 1 v 1");
    let carrier = company.tabs[1].table().own.ships[0].berth.vessel();
    company.tabs[1].intend(TableIntent::Place(PlacingIntent::Pick(carrier)));
    company.press(0, "Confirm");
    assert_eq!(company.tabs[1].table().own.ships[0].look, Look::Picked);
}
