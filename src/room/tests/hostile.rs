//! Watchers, servers and noise that try to be what they are not.

use super::super::chat::Line;
use super::super::event::{Event, Move, Signed};
use super::super::wire::{LONGEST_PACKET, Message};
use super::*;
use crate::testing::mutated;
use base64ct::{Base64, Encoding};

const WATCHER: usize = 2;

fn send(party: &mut Party, who: usize, message: Message) {
    party.act(who, |room| room.links[0].send(message, &mut room.out));
    party.settle();
}

#[test]
fn a_watcher_cannot_move_take_a_seat_or_speak_as_another() {
    let mut party = Party::playing();
    let (header, progress, lobby) = (
        party.duel(HOST).header(),
        party.duel(HOST).progress(),
        party.room(HOST).lobby().clone(),
    );
    let duel = identity::digest("match", &(party.room(HOST).saved.invitation, header));
    let watcher = party.room(WATCHER).saved.identity.clone();
    for (by, action) in Side::BOTH
        .into_iter()
        .flat_map(|by| [(by, Move::Fire(Square::nearest(0, 0))), (by, Move::GiveUp)])
    {
        let event = Event {
            by,
            number: 2,
            after: 2,
            action,
        };
        let forged = Signed {
            signature: watcher.sign(&event.digest(&duel)),
            event,
        };
        send(
            &mut party,
            WATCHER,
            Message::Events(header.ticket, vec![forged]),
        );
    }
    send(
        &mut party,
        WATCHER,
        Message::Match(event::Header {
            ticket: 1,
            players: [header.players[0], watcher.key()],
        }),
    );
    send(&mut party, WATCHER, Message::Lobby(Default::default()));
    let mut line = Line::new(&watcher, 1, "I resign").unwrap();
    line.author = header.players[1];
    send(&mut party, WATCHER, Message::Chat(line.clone()));
    // Nor can the host put words in a mouth.
    send(&mut party, HOST, Message::Chat(line));
    assert_eq!(party.room(HOST).lobby(), &lobby);
    party.begin_match(WATCHER);
    assert_eq!(
        (party.duel(HOST).header(), party.duel(HOST).progress()),
        (header, progress)
    );
    assert!(party.room(HOST).chat().is_empty() && party.room(GUEST).chat().is_empty());
}

#[test]
fn the_host_cannot_frame_a_guest_by_hiding_its_own_events() {
    let mut party = Party::playing();
    (0..4).for_each(|_| party.shoot(false));
    let mut watcher = Duel::new(
        &party.room(HOST).saved.invitation,
        party.duel(HOST).header(),
        None,
    );
    let shown = |signed: &Signed| signed.event.by == Side::Away || signed.event.number < 2;
    party
        .duel(HOST)
        .beyond(&Default::default())
        .into_iter()
        .filter(shown)
        .for_each(|signed| watcher.receive(signed));
    assert!(watcher.log().is_some());
    assert_eq!(watcher.outcome(), None);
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
    let party = Party::playing();
    let invitation = party.room(HOST).saved.invitation;
    let secret = identity::encode(&invitation)[..16].to_vec();
    let as_in_the_link = invitation.to_string().as_bytes()[1..26].to_vec();
    assert!(party.net.overheard.len() > 6);
    for seen in party.net.overheard.iter().flat_map(|text| readings(text)) {
        for part in secret.windows(6).chain(as_in_the_link.windows(10)) {
            assert!(
                !seen.windows(part.len()).any(|window| window == part),
                "the server saw a part of the secret"
            );
        }
    }
}

#[test]
fn what_the_server_sees_does_not_let_it_in() {
    let mut party = Party::of(1);
    let invitation = party.room(HOST).saved.invitation;
    let identity = identity::Identity::from([9; 32]);
    let guessed = Invitation::new([0; 16], party.room(HOST).me());
    let knock = |invitation| {
        signal::Route {
            invitation,
            from: "spy",
            to: "peer-1",
        }
        .seal(&identity, &signal::Signal::Knock(LinkId(1)))
    };
    for text in party
        .net
        .overheard
        .clone()
        .into_iter()
        .chain([knock(&guessed)])
    {
        party.act(HOST, |room| {
            room.hear(Input::Signal {
                from: "spy".into(),
                text,
            })
        });
    }
    assert_eq!(party.room(HOST).links.len(), 1);
    party.act(HOST, |room| {
        room.hear(Input::Signal {
            from: "spy".into(),
            text: knock(&invitation),
        })
    });
    assert_eq!(
        party.room(HOST).links.len(),
        2,
        "the same knock with the secret is heard"
    );
}

#[test]
fn a_flood_or_an_oversized_packet_ends_only_its_own_link() {
    let flood: fn(&mut Room) = |room| {
        (0..500).for_each(|_| room.links[0].send(Message::Events(0, Vec::new()), &mut room.out))
    };
    let oversize: fn(&mut Room) = |room| {
        room.out
            .push(Output::Send(room.links[0].id, vec![1; LONGEST_PACKET + 1]))
    };
    for abuse in [flood, oversize] {
        let mut party = Party::playing();
        party.people[WATCHER].frozen = true;
        party.act(WATCHER, abuse);
        party.settle();
        assert_eq!(party.room(HOST).lobby().members.len(), 2);
        party.play_out();
    }
}

#[test]
fn damaged_messages_never_panic_or_accuse() {
    let mut damaged = 0;
    for seed in 0..160 {
        let mut party = Party::of(2);
        party.dice = Dice::new(seed);
        party.begin_match(GUEST);
        party.deploy(GUEST);
        for _ in 0..60 {
            let who = party.dice.below(2) as usize;
            party
                .target(who, 1 - who, true)
                .map(|square| party.act(who, |room| room.fire(square)));
            party.act(who, |room| room.say("ciao"));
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
                (0..3).for_each(|page| _ = party.deliver(page));
            }
        }
        let accused = |who: usize| {
            matches!(
                party.room(who).duel().and_then(Duel::outcome),
                Some(Outcome::Cheated { .. })
            )
        };
        assert!(!(0..3).any(accused));
    }
    assert!(damaged > 2_000, "{damaged}");
}
