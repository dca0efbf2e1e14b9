//! Members, servers and noise that try to be what they are not.

use super::super::duel::event::{Event, Move, SignedEvent};
use super::super::duel::{Header, Progress, Transcript};
use super::super::identity::{Identity, encode};
use super::super::lobby::{Card, Gossip, Line, Status};
use super::super::meeting::signal::{Route, Signal};
use super::super::statement::Signed;
use super::super::wire::{LONGEST_PACKET, Message};
use super::*;
use crate::testing::mutated;
use base64ct::{Base64, Encoding};
use battaglia_navale::game::BySide;

fn card(name: &str) -> Card {
    Card {
        version: 99,
        name: name.to_owned(),
        ..Card::default()
    }
}

fn line_by(identity: &Identity, nonce: u64) -> Gossip {
    Gossip::Line(Signed::new(identity, Line::new("spam", nonce).unwrap()))
}

#[test]
fn a_watcher_cannot_move_end_a_match_or_speak_as_another() {
    let mut party = Party::playing(Terms::default());
    let progress = party.duel(OPENER).progress();
    let watcher = party.identity(WATCHER);
    for by in Side::BOTH {
        for action in [Move::Fire(vec![at("A1")]), Move::CallOff] {
            let event = Event {
                by,
                number: 2,
                after: 2,
                action,
            };
            let signature = watcher.sign(&party.duel(WATCHER).digest_of(&event).unwrap());
            party.forge(
                WATCHER,
                &Message::Events(progress.id, vec![SignedEvent { event, signature }]),
            );
        }
    }
    party.forge(WATCHER, &Message::Unknown(progress.id));
    let mut line = Signed::new(&watcher, Line::new("I resign", 1).unwrap());
    let mut renamed = Signed::new(&watcher, card("Loser"));
    line.author = party.key(GUEST);
    renamed.author = party.key(GUEST);
    let unsigned = Signed::unsigned(line.author, line.body.clone());
    party.forge(
        WATCHER,
        &Message::Gossip(vec![
            Gossip::Line(line),
            Gossip::Line(unsigned),
            Gossip::Card(renamed),
        ]),
    );

    for who in [OPENER, GUEST] {
        assert_eq!(party.duel(who).progress(), progress);
        assert_eq!(party.lines(who), Vec::<&str>::new());
        assert_eq!(
            party.room(who).lobby().people.name(party.key(GUEST)),
            Some("Person 1")
        );
    }
}

#[test]
fn nobody_is_seated_or_shown_as_playing_on_someone_elses_word() {
    let mut party = Party::of(3);
    party.act(OPENER, Action::Ready);
    let offer = party.room(OPENER).lobby().offers.own().unwrap();
    let honest = Header {
        players: BySide {
            home: party.key(2),
            away: party.key(OPENER),
        },
        tickets: BySide {
            home: 1,
            away: offer.ticket,
        },
        terms: offer.terms,
        occasion: Occasion::Friendly,
    };
    let on_behalf = BySide {
        home: party.key(GUEST),
        ..honest.players
    };
    let forgeries = [
        Header {
            terms: untimed(SALVO),
            ..honest
        },
        Header {
            occasion: Occasion::Release1,
            ..honest
        },
        Header {
            tickets: BySide::default(),
            ..honest
        },
        Header {
            players: on_behalf,
            ..honest
        },
    ];
    for header in forgeries {
        let seating = Seating {
            id: header.id_in(&party.invitation),
            header,
            is_over: false,
            sunk: BySide::default(),
        };
        let status = Status {
            ask: Some(header),
            seating: Some(seating),
            ..Status::default()
        };
        party.forge(2, &Message::Status(status.into()));
        assert!(party.room(OPENER).matches().latest().is_none());
        assert_eq!(party.room(GUEST).lobby().company.running_matches(), []);
    }
}

#[test]
fn nobody_can_put_another_match_under_the_name_of_a_real_one() {
    let mut party = Party::of(4);
    party.begin_match(2, 3);
    let real = Seating::of(party.duel(2));
    let mut fake = real;
    fake.header.players = [party.key(GUEST), Identity::from([9; 32]).key()].into();
    let status = Status {
        seating: Some(fake),
        ..Status::default()
    };
    party.forge(GUEST, &Message::Status(status.into()));
    assert_eq!(party.room(OPENER).lobby().company.running_matches(), [real]);
}

#[test]
fn someone_who_is_muted_is_not_heard_under_a_made_up_key_whoever_passes_it_on() {
    let mut party = Party::of(3);
    party.act(OPENER, Action::Mute(party.key(2), true));
    party.forge(
        2,
        &Message::Gossip(vec![line_by(&Identity::from([9; 32]), 1)]),
    );
    assert_eq!(
        (party.lines(OPENER), party.lines(GUEST)),
        (vec![], vec!["spam"])
    );
}

#[test]
fn a_newcomer_gets_into_a_room_that_is_full_of_made_up_cards() {
    let mut party = Party::of(2);
    let ghost = |seed| Gossip::Card(Signed::new(&Identity::from([seed; 32]), card("Ghost")));
    party.forge(GUEST, &Message::Gossip((0..40).map(ghost).collect()));
    let newcomer = party.invite();
    party.settle();
    assert_eq!(party.links(newcomer), 2);
}

#[test]
fn nobody_who_has_settled_in_is_turned_out_by_refusals() {
    let mut party = Party::of(2);
    party.wait(40_000);
    for seed in 0..5 {
        let from = format!("spy-{seed}");
        let route = Route {
            invitation: &party.invitation,
            from: &from,
            to: "peer-1",
        };
        let text = route.seal(&Identity::from([seed; 32]), &Signal::Full);
        party.with(OPENER, |room| room.hear(Input::Signal { from, text }));
    }
    party.wait(1_000);
    assert_eq!(party.links(OPENER), 1);
}

#[test]
fn a_player_cannot_frame_the_other_by_hiding_their_own_events() {
    let mut party = Party::playing(Terms::default());
    for _ in 0..4 {
        party.shoot([OPENER, GUEST], false);
    }
    let Transcript { header, mut events } = party.duel(OPENER).transcript();
    events.retain(|signed| signed.event.by == Side::Away || signed.event.number < 2);
    assert_eq!(Transcript { header, events }.judge(&party.invitation), None);
}

/// A text, and the bytes that it stands for in each encoding that the room uses.
fn readings(text: &str) -> Vec<Vec<u8>> {
    let sealed = text
        .split_once(':')
        .and_then(|(_, sealed)| Base64::decode_vec(sealed).ok());
    let byte = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    let from_hex: Option<Vec<u8>> = (0..text.len()).step_by(2).map(byte).collect();
    let decoded = sealed
        .or(from_hex)
        .unwrap_or_else(|| panic!("{text} is in an encoding that is not searched"));
    vec![text.into(), decoded]
}

#[test]
fn the_server_never_sees_the_secret() {
    let party = Party::playing(Terms::default());
    let secret = encode(&party.invitation)[..16].to_vec();
    let as_in_the_link = party.invitation.to_string().as_bytes()[1..26].to_vec();
    assert!(party.net.overheard.len() > 6);
    for seen in party.net.overheard.iter().flat_map(|text| readings(text)) {
        for part in secret.windows(6).chain(as_in_the_link.windows(10)) {
            let is_seen = seen.windows(part.len()).any(|window| window == part);
            assert!(!is_seen, "the server saw a part of the secret");
        }
    }
}

/// How many links the opener begins on hearing `texts` from one connection.
fn links_opened_for(party: &mut Party, texts: Vec<String>) -> usize {
    let room = party.people[OPENER].room.as_mut().unwrap();
    for text in texts {
        room.hear(Input::Signal {
            from: "spy".into(),
            text,
        });
    }
    let outputs = room.take_outputs().into_iter();
    outputs
        .filter(|output| matches!(output, Output::Open { .. }))
        .count()
}

fn knock(invitation: &Invitation, seed: u8) -> String {
    let route = Route {
        invitation,
        from: "spy",
        to: "peer-1",
    };
    route.seal(
        &Identity::from([seed; 32]),
        &Signal::Knock(LinkId(seed.into())),
    )
}

#[test]
fn what_the_server_sees_does_not_let_it_in() {
    let mut party = Party::of(2);
    let guessed = Invitation::new([0; 16], party.key(OPENER));
    let mut texts = party.net.overheard.clone();
    texts.push(knock(&guessed, 9));
    assert_eq!(links_opened_for(&mut party, texts), 0);
    let with_the_secret = knock(&party.invitation, 9);
    assert_eq!(links_opened_for(&mut party, vec![with_the_secret]), 1);
}

#[test]
fn one_connection_cannot_fill_the_room_with_made_up_keys() {
    let mut party = Party::of(2);
    let knocks = (0..50).map(|seed| knock(&party.invitation, seed)).collect();
    assert_eq!(links_opened_for(&mut party, knocks), 1);
}

#[test]
fn a_flood_or_an_oversized_packet_ends_only_its_own_links() {
    let floods: [fn(&Party) -> Vec<Message>; 4] = [
        |_| vec![Message::Ping; 500],
        |party| {
            let identity = party.identity(WATCHER);
            vec![Message::Gossip(
                (0..200).map(|nonce| line_by(&identity, nonce)).collect(),
            )]
        },
        |party| {
            let event = party.duel(WATCHER).transcript().events.pop().unwrap();
            vec![Message::Events(party.duel(WATCHER).id(), vec![event; 400]); 8]
        },
        |party| {
            let huge = Signed::new(&party.identity(WATCHER), card(&"x".repeat(LONGEST_PACKET)));
            vec![Message::Gossip(vec![Gossip::Card(huge)])]
        },
    ];
    for flood in floods {
        let mut party = Party::playing(Terms::default());
        party.people[WATCHER].is_frozen = true;
        for message in flood(&party) {
            party.forge(WATCHER, &message);
        }
        assert_eq!([party.links(OPENER), party.links(GUEST)], [1, 1]);
        party.play_out(OPENER, GUEST);
    }
}

#[test]
fn passing_on_a_steady_flood_costs_no_honest_link_and_bounded_storage() {
    let mut party = Party::of(8);
    party.stores_every_change = false;
    let mut sizes = Vec::new();
    for round in 0..400u64 {
        let stranger = Identity::from(party.dice.bytes());
        let gossip = vec![
            line_by(&stranger, round),
            Gossip::Card(Signed::new(&stranger, card("Ghost"))),
        ];
        party.forge(7, &Message::Gossip(gossip));
        party.wait(500);
        sizes.push(encode(party.room(OPENER).saved()).len());
    }
    assert!((0..7).all(|who| party.links(who) == 7));
    let arrivals = party.people[OPENER]
        .news
        .iter()
        .filter(|news| matches!(news, News::Arrived(_)));
    assert_eq!(arrivals.count(), 7);
    assert!(
        sizes[399] <= sizes[250] + 100 && sizes[399] < 16_000,
        "{sizes:?}"
    );
    assert_eq!(
        party.room(OPENER).lobby().people.name(party.key(GUEST)),
        Some("Person 1")
    );
}

#[test]
fn a_watcher_cannot_have_a_match_sent_over_and_over() {
    let mut party = Party::playing(Terms::default());
    let id = party.duel(OPENER).id();
    party.people[WATCHER].is_frozen = true;
    for _ in 0..50 {
        for watching in [None, Some(id)] {
            party.forge(
                WATCHER,
                &Message::Status(
                    Status {
                        watching,
                        ..Status::default()
                    }
                    .into(),
                ),
            );
        }
        party.forge(WATCHER, &Message::Holds(Progress::none_of(id)));
    }
    let is_large = |input: &&Input| matches!(input, Input::Packet(_, bytes) if bytes.len() > 6_000);
    let sent = party.net.inbox(WATCHER).iter().filter(is_large).count();
    assert!((1..=8).contains(&sent), "{sent}");
}

#[test]
fn damaged_messages_never_panic_or_accuse() {
    let mut damaged = 0;
    for seed in 0..160 {
        let mut party = Party::in_tournament(3);
        party.dice = Dice::new(seed);
        party.begin_pairing(OPENER, GUEST);
        party.watch(WATCHER, OPENER);
        party.deploy([OPENER, GUEST]);
        party.stores_every_change = false;
        for _ in 0..60 {
            let who = party.dice.below(2) as usize;
            if let Some(squares) = party.volley(who, true) {
                party.start(who, Action::Fire(squares));
            }
            party.with(who, |room| room.say("ciao"));
            party.tick();
            for page in 0..3 {
                match party.net.inbox(page).front_mut() {
                    Some(Input::Packet(_, bytes)) => *bytes = mutated(bytes, &mut party.dice),
                    Some(Input::Signal { text, .. }) => {
                        *text = String::from_utf8_lossy(&mutated(text.as_bytes(), &mut party.dice))
                            .into()
                    }
                    _ => continue,
                }
                damaged += 1;
            }
            for _ in 0..party.dice.below(12) {
                for page in 0..3 {
                    party.deliver(page);
                }
            }
        }
        let is_accused = |who: usize| {
            let outcome = party.room(who).matches().shown().and_then(Duel::outcome);
            matches!(outcome, Some(Outcome::Cheated { .. }))
        };
        assert!(!(0..3).any(is_accused));
    }
    assert!(damaged > 2_000, "{damaged}");
}

#[test]
fn a_damaged_save_is_refused_or_entered_and_never_panics() {
    let mut party = Party::in_tournament(3);
    party.say(GUEST, "ciao");
    party.begin_pairing(OPENER, GUEST);
    party.deploy([OPENER, GUEST]);
    party.play_out(GUEST, OPENER);
    let profile = Profile {
        name: "Orca".into(),
        flag: 0,
    };
    let mut entered = 0;
    for _ in 0..1_500 {
        let bytes = mutated(&party.people[OPENER].stored, &mut party.dice);
        if let Ok(saved) = postcard::from_bytes(&bytes) {
            let mut room = Room::enter(saved, &profile, 0, [1; 32]);
            room.hear(Input::Tick(500));
            room.act(Action::OfferRematch);
            room.act(Action::SayFarewell);
            entered += 1;
        }
    }
    assert!(entered > 100, "{entered}");
}
