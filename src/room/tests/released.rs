//! The bytes that release 1 sends. The fixture was written by its code, and is never rewritten.

use super::super::chat::Chat;
use super::super::event::Move;
use super::super::signal::{Route, Signal};
use super::super::wire::Message;
use super::*;
use base64ct::{Base64, Encoding};
use battaglia_navale::game::Answer;
use std::collections::BTreeSet;

#[derive(serde::Deserialize)]
struct Traffic {
    invitation: String,
    channel: String,
    /// One of each kind, sealed by the host.
    signals: Vec<String>,
    /// A guest's packet on pressing Ready.
    ready: String,
    /// All that a watcher was sent: a solo game, a line of chat, and a match won, one resigned and one called off.
    watched: Vec<String>,
}

fn traffic() -> (Traffic, Invitation) {
    let traffic: Traffic =
        serde_json::from_str(include_str!("../../../tests/fixtures/v1/traffic.json")).unwrap();
    let invitation = traffic.invitation.parse().unwrap();
    (traffic, invitation)
}

/// The message in a packet, which today's code must write with the same bytes.
fn read(packet: &str) -> Message {
    let bytes = Base64::decode_vec(packet).unwrap();
    let numbered: (u32, Message) = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(identity::encode(&numbered), bytes);
    numbered.1
}

fn kind_of(action: &Move) -> &'static str {
    match action {
        Move::Commit(..) => "commit",
        Move::Toss(_) => "toss",
        Move::Fire(_) => "fire",
        Move::Answer {
            answer: Answer::Miss,
            ..
        } => "miss",
        Move::Answer {
            answer: Answer::Hit,
            ..
        } => "hit",
        Move::Answer {
            answer: Answer::Sunk(_),
            ..
        } => "sunk",
        Move::Open(_) => "open",
        Move::Resign(_) => "resign",
        Move::GiveUp => "give up",
    }
}

#[test]
fn each_kind_of_signal_is_read_and_written_as_in_release_1() {
    let (traffic, invitation) = traffic();
    assert_eq!(invitation.channel(), traffic.channel);
    let route = Route {
        invitation: &invitation,
        from: "peer-1",
        to: "peer-2",
    };
    let host = Saved::host(&mut Dice::new(1)).identity;
    let signals = [
        Signal::Ask,
        Signal::Call { run: 1 << 40 },
        Signal::Knock(LinkId(300)),
        Signal::Full,
        Signal::Negotiate(LinkId(300), "ov=0".into()),
    ];
    assert_eq!(
        signals
            .iter()
            .map(|signal| route.seal(&host, signal))
            .collect::<Vec<_>>(),
        traffic.signals
    );
    for (text, signal) in traffic.signals.iter().zip(signals) {
        assert_eq!(route.open(text), Ok((host.key(), signal)));
    }
}

#[test]
fn each_kind_of_message_means_what_it_did_in_release_1() {
    let (traffic, invitation) = traffic();
    let (mut duels, mut moves, mut chat) = (Vec::new(), BTreeSet::new(), Chat::default());
    let (mut last_lobby, mut last_solo, mut pings, mut goodbyes) = (None, None, 0, 0);
    for packet in &traffic.watched {
        match read(packet) {
            Message::Status { ping, .. } => pings += u32::from(ping),
            Message::Match(header) => duels.push(Duel::new(&invitation, header, None)),
            Message::Events(ticket, events) => {
                let duel = duels
                    .iter_mut()
                    .find(|duel| duel.ticket() == ticket)
                    .unwrap();
                for signed in events {
                    moves.insert(kind_of(&signed.event.action));
                    duel.receive(signed);
                }
            }
            Message::Chat(line) => assert!(chat.add(line), "the line's signature fails"),
            Message::Lobby(lobby) => last_lobby = Some(lobby),
            Message::Solo(solo) => last_solo = Some(solo),
            Message::Bye => goodbyes += 1,
        }
    }
    let won = |resigned| {
        Some(Outcome::Verified {
            winner: Side::Home,
            resigned,
        })
    };
    let outcomes: Vec<_> = duels.iter().map(Duel::outcome).collect();
    assert_eq!(
        outcomes,
        [won(false), won(true), Some(Outcome::Interrupted)]
    );
    assert_eq!(
        moves,
        [
            "commit", "toss", "fire", "miss", "hit", "sunk", "open", "resign", "give up"
        ]
        .into()
    );
    assert_eq!(
        (&*chat.lines()[0].name, &*chat.lines()[0].text),
        ("Person 1", "Ciao, è qui 💥")
    );
    assert_eq!((pings, goodbyes), (1, 1));

    let lobby = last_lobby.unwrap();
    let members: Vec<_> = lobby
        .members
        .iter()
        .map(|member| (&*member.name, member.present, member.ready))
        .collect();
    assert_eq!(
        members,
        [
            ("Person 0", true, false),
            ("Person 1", true, false),
            ("Person 2", true, false)
        ]
    );
    assert!(lobby.at_match);

    let solo = last_solo.unwrap();
    let squares: Vec<_> = solo
        .log
        .shots()
        .iter()
        .map(|shot| shot.square.to_string())
        .collect();
    assert_eq!(
        (
            solo.level,
            squares.join(" "),
            solo.log.tally(Side::Home).sunk
        ),
        (2, "F10 G10 A1".into(), 1)
    );

    let Message::Status { status, .. } = read(&traffic.ready) else {
        panic!("Ready is not sent as a status")
    };
    assert_eq!(
        (&*status.name, status.ready),
        ("Person 1", Some(duels[0].ticket()))
    );
}
