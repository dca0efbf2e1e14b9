//! Meeting in a room, and only there.

use serde_json::json;
use tungstenite::Message;

use crate::support::{Peer, Server, room};

#[test]
fn those_in_a_room_hear_who_comes_and_goes() {
    let server = Server::start("");
    let (mut host, mut friend) = (server.join(&room(1)), server.join(&room(1)));
    host.meets(&mut friend);
    let mut watcher = server.join(&room(1));
    host.meets(&mut watcher);
    friend.meets(&mut watcher);

    let left = json!({ "PeerLeft": friend.id });
    friend.leave();
    assert_eq!((host.next(), watcher.next()), (left.clone(), left));

    let vanished = json!({ "PeerLeft": watcher.id });
    drop(watcher);
    assert_eq!(host.next(), vanished);
}

#[test]
fn a_signal_carries_any_json_under_its_true_sender() {
    let server = Server::start("");
    let (mut host, mut friend) = (server.join(&room(1)), server.join(&room(1)));
    let data = json!({ "Offer": "v=0\r\n\"è\"", "sender": friend.id, "more": [1, -2.5, null, {}] });
    host.send(json!({ "Signal": { "receiver": friend.id, "sender": friend.id, "data": data } }));
    assert_eq!(
        friend.next(),
        json!({ "Signal": { "sender": host.id, "data": data } })
    );
}

#[test]
fn a_peer_reaches_only_its_own_room() {
    let server = Server::start("");
    let mut host = server.join(&room(1));
    let mut stranger = server.join(&room(2));
    stranger.signal(&host.id, "let me in");
    stranger.hears_only_itself();
    stranger.leave();
    host.hears_only_itself();
}

#[test]
fn an_empty_room_is_forgotten() {
    let server = Server::start("");
    assert_eq!(
        server.get("/health", &[]).json(),
        json!({ "rooms": 0, "peers": 0 })
    );
    let [first, second, alone] = [1, 1, 2].map(|number| server.join(&room(number)));
    assert_eq!(server.census(), (2, 3));
    alone.leave();
    assert_eq!(server.census(), (1, 2));
    drop((first, second));
    server.await_census(0, 0);
}

#[test]
fn a_full_room_refuses_until_someone_leaves() {
    let server = Server::start("");
    let mut peers: Vec<_> = (0..32).map(|_| server.join(&room(1))).collect();
    assert_eq!(
        server.knock(&room(1), &[]).farewell(),
        "4001 the room is full"
    );
    server.join(&room(2));
    peers[31].hears_only_itself();
    peers.remove(0).leave();
    server.join(&room(1));
}

#[test]
fn a_room_has_one_spelling() {
    let server = Server::start("");
    for name in [
        "1".to_owned(),
        "a".repeat(33),
        "A".repeat(32),
        "g".repeat(32),
        format!("+{}", "a".repeat(31)),
    ] {
        let refusal = Peer::knock(server.connect(), "localhost", &name, &[]).err();
        assert_eq!(
            refusal.as_deref(),
            Some("HTTP error: 400 Bad Request"),
            "{name}"
        );
    }
    assert_eq!(server.get(&format!("/signal/{}", room(1)), &[]).status, 400);
}

#[test]
fn a_ping_is_answered_and_a_close_is_returned() {
    let server = Server::start("");
    let mut peer = server.join(&room(1));
    peer.socket.send(Message::Ping("hello".into())).unwrap();
    assert_eq!(peer.socket.read().unwrap(), Message::Pong("hello".into()));
    peer.socket.close(None).unwrap();
    assert_eq!(peer.socket.read().unwrap(), Message::Close(None));
}

/// Each page offers to all who came after it, with a description and a phone's worth of candidates.
#[test]
fn a_class_of_thirty_behind_one_address_fills_four_rooms_at_once() {
    const DESCRIPTION_BYTES: usize = 4000;
    const CANDIDATE_BYTES: usize = 300;
    const CANDIDATES: usize = 30;
    let server = Server::start("");
    let mut rooms: Vec<Vec<Peer>> = Vec::new();
    for (number, size) in [8, 8, 8, 6].into_iter().enumerate() {
        let mut peers: Vec<Peer> = Vec::new();
        for _ in 0..size {
            assert_eq!(server.get("/ice", &[]).status, 200);
            let newcomer = server.join(&room(number));
            for peer in &mut peers {
                peer.next();
            }
            peers.push(newcomer);
        }
        rooms.push(peers);
    }
    for peers in &mut rooms {
        for sender in 0..peers.len() {
            for receiver in (0..peers.len()).filter(|&other| other != sender) {
                let id = peers[receiver].id.clone();
                for size in [DESCRIPTION_BYTES]
                    .into_iter()
                    .chain([CANDIDATE_BYTES; CANDIDATES])
                {
                    peers[sender].signal(&id, "x".repeat(size));
                    peers[receiver].next();
                }
            }
        }
        peers.iter_mut().for_each(Peer::hears_only_itself);
    }
    assert_eq!(server.census(), (4, 30));
}
