//! The bytes that each protocol sends. A fixture was written by the code of its time, and is never
//! rewritten.

use super::super::duel::release_1::{OldHeader, OldSignedEvent};
use super::super::identity::encode;
use super::super::lobby::Gossip;
use super::super::meeting::signal::{Route, Signal, Unreadable};
use super::super::wire::Message;
use super::*;
use base64ct::{Base64, Encoding};
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Deserialize)]
struct Traffic {
    invitation: String,
    channel: String,
    /// One of each kind, sealed by the opener.
    signals: Vec<String>,
    /// All that a watcher was sent.
    watched: Vec<String>,
}

impl Traffic {
    fn read(json: &str) -> (Traffic, Invitation) {
        let traffic: Traffic = serde_json::from_str(json).unwrap();
        let invitation: Invitation = traffic.invitation.parse().unwrap();
        assert_eq!(invitation.channel(), traffic.channel);
        (traffic, invitation)
    }

    fn packets(&self) -> impl Iterator<Item = Vec<u8>> {
        self.watched
            .iter()
            .map(|packet| Base64::decode_vec(packet).unwrap())
    }
}

fn first_protocol() -> (Traffic, Invitation) {
    Traffic::read(include_str!("../../../tests/fixtures/v1/traffic.json"))
}

fn second_protocol() -> (Traffic, Invitation) {
    Traffic::read(include_str!("../../../tests/fixtures/room-2/traffic.json"))
}

fn route(invitation: &Invitation) -> Route<'_> {
    Route {
        invitation,
        from: "peer-1",
        to: "peer-2",
    }
}

fn won_at_home(resigned: bool) -> Option<Outcome> {
    Some(Outcome::Verified {
        winner: Side::Home,
        resigned,
    })
}

#[test]
fn a_link_of_release_1_names_the_same_room_and_its_signals_are_known_as_older() {
    let (traffic, invitation) = first_protocol();
    assert_eq!(Saved::opener(&mut Dice::new(1)).invitation(), invitation);
    for text in &traffic.signals {
        assert_eq!(
            route(&invitation).open(text),
            Err(Unreadable::OtherVersion(Version::Older))
        );
    }
}

/// One match was won, one resigned and one called off.
#[test]
fn every_kind_of_event_that_release_1_signed_is_still_verified() {
    const EVENTS: u32 = 1;
    const MATCH: u32 = 6;
    let (traffic, invitation) = first_protocol();
    let mut duels: Vec<Duel> = Vec::new();
    for packet in traffic.packets() {
        let ((_number, kind), body): ((u32, u32), _) = postcard::take_from_bytes(&packet).unwrap();
        if kind == MATCH {
            let header: OldHeader = postcard::from_bytes(body).unwrap();
            duels.push(Duel::new(&invitation, header.into(), None));
        } else if kind == EVENTS {
            let (id, events): (MatchId, Vec<OldSignedEvent>) = postcard::from_bytes(body).unwrap();
            let duel = duels.iter_mut().find(|duel| duel.id() == id).unwrap();
            for signed in events {
                duel.receive(signed.into());
            }
        }
    }
    let outcomes: Vec<_> = duels.iter().map(Duel::outcome).collect();
    assert_eq!(
        outcomes,
        [
            won_at_home(false),
            won_at_home(true),
            Some(Outcome::Interrupted)
        ]
    );
}

fn each_kind_of_signal() -> [Signal; 5] {
    [
        Signal::Call(vec![LinkId(300)]),
        Signal::Here,
        Signal::Knock(LinkId(300)),
        Signal::Full,
        Signal::Negotiate(LinkId(300), "ov=0".into()),
    ]
}

#[test]
fn each_kind_of_signal_is_read_and_written_as_it_was() {
    let (traffic, invitation) = second_protocol();
    let opener = Saved::opener(&mut Dice::new(1)).identity;
    assert_eq!(traffic.signals.len(), each_kind_of_signal().len());
    for (text, signal) in traffic.signals.iter().zip(each_kind_of_signal()) {
        assert_eq!(route(&invitation).seal(&opener, &signal), *text);
        assert_eq!(route(&invitation).open(text), Ok((opener.key(), signal)));
    }
}

/// In a tournament of salvos with a clock, one match was won, one called off and one resigned.
#[test]
fn each_kind_of_message_means_what_it_did() {
    let (traffic, invitation) = second_protocol();
    let mut kinds = BTreeSet::new();
    let mut duels: Vec<Duel> = Vec::new();
    for packet in traffic.packets() {
        let numbered: (u32, Message) = postcard::from_bytes(&packet).unwrap();
        assert_eq!(encode(&numbered), packet);
        let (_, message) = numbered;
        kinds.insert(format!("{message:?}").split('(').next().unwrap().to_owned());
        match message {
            Message::Status(status) => {
                assert!(
                    status
                        .tournament
                        .is_none_or(|held| held.charter.is_genuine())
                );
                if let Some(seating) = status
                    .seating
                    .filter(|seating| duels.iter().all(|duel| duel.id() != seating.id))
                {
                    duels.push(Duel::new(&invitation, seating.header, None));
                }
            }
            Message::Events(id, events) => {
                let duel = duels.iter_mut().find(|duel| duel.id() == id).unwrap();
                for signed in events {
                    duel.receive(signed);
                }
            }
            Message::Gossip(all) => {
                for gossip in all {
                    let (kind, is_genuine) = match gossip {
                        Gossip::Card(card) => ("Card", card.is_genuine()),
                        Gossip::Line(line) => (
                            "Line",
                            line.is_genuine() && line.body.text == "Ciao, è qui 💥",
                        ),
                        Gossip::Record(record) => ("Record", record.is_genuine()),
                    };
                    assert!(is_genuine, "{kind}");
                    kinds.insert(kind.to_owned());
                }
            }
            Message::Solo(solo) => {
                assert_eq!((solo.level, solo.game.tally(Side::Home).hits), (2, 1))
            }
            _ => {}
        }
    }
    let all = "Card Events Gossip Holds Line Nudge Ping Pong Reaction Record Solo Status Unknown";
    assert_eq!(Vec::from_iter(kinds).join(" "), all);
    let endings: Vec<_> = duels
        .iter()
        .map(|duel| duel.outcome().map(|outcome| outcome.winner().is_some()))
        .collect();
    assert_eq!(endings, [Some(true), Some(false), Some(true)]);
    assert!(duels.iter().all(|duel| duel.terms()
        == Terms {
            rules: SALVO,
            clock: Some(Pace::Calm)
        }));
}
