//! Two servers behind HAProxy.

use crate::{
    deployed,
    network::{
        PLAYERS, Site, assert_kilobytes_a_player, assert_players_are_told_apart, await_port,
        isolate,
    },
    program, recipe,
    support::{Process, Server, eventually, room},
};

const SERVERS: [&str; 2] = ["10.0.0.11", "10.0.0.12"];
const ROOMS: usize = 16;

fn server(address: &str, flags: &str) -> Server {
    Server::run(&mut deployed(&format!(
        "--listen {address}:8080 --trusted-proxy 10.0.0.0/24 {flags}"
    )))
}

fn haproxy(site: &Site) -> Process {
    let config = recipe("haproxy.cfg").replace("/etc/haproxy/play.example.org.pem", &site.pem);
    let file = site.folder.write("haproxy.cfg", &config);
    let haproxy = Process::start(program("haproxy", "haproxy").args(["-db", "-f", &file]));
    await_port(443);
    haproxy
}

#[test]
fn haproxy_passes_on_each_players_address() {
    isolate(&SERVERS);
    let site = Site::new();
    let _running = (
        SERVERS.map(|address| server(address, "--max-peers-per-address 1")),
        haproxy(&site),
    );
    assert_players_are_told_apart(&site);
}

#[test]
fn the_rooms_of_a_dead_server_meet_on_the_other_and_stay_there() {
    isolate(&SERVERS);
    let site = Site::new();
    let [doomed, survivor] = SERVERS.map(|address| server(address, ""));
    let _haproxy = haproxy(&site);
    let meet = |number| {
        let [mut host, mut friend] = PLAYERS.map(|from| site.join(from, &room(number)));
        host.meets(&mut friend);
        [host, friend]
    };

    let (mut lost, mut kept) = (Vec::new(), Vec::new());
    for number in 0..ROOMS {
        let pair = meet(number);
        if doomed.census().0 > lost.len() as u64 {
            lost.push((number, pair))
        } else {
            kept.push(pair)
        }
    }
    assert!(
        !lost.is_empty() && !kept.is_empty(),
        "the rooms should be spread over both servers"
    );

    drop(doomed);
    for (number, pair) in &mut lost {
        assert!(pair.iter_mut().all(|peer| peer.socket.read().is_err()));
        *pair = meet(*number);
    }
    kept.iter_mut()
        .flatten()
        .for_each(|peer| peer.hears_only_itself());
    assert_eq!(survivor.census(), (ROOMS as u64, 2 * ROOMS as u64));
    (0..2).for_each(|_| assert_eq!(site.get("/ice", &[]).status, 200));

    let revived = server(SERVERS[0], "");
    let mut new_rooms = ROOMS..;
    eventually("new rooms go to the revived server", || {
        let _host = site.join(PLAYERS[0], &room(new_rooms.next()?));
        (revived.census().0 > 0).then_some(())
    });
    for (number, [host, _]) in &mut lost {
        host.meets(&mut site.join(PLAYERS[1], &room(*number)));
    }
}

#[test]
fn haproxy_fits_its_memory_budget() {
    isolate(&SERVERS);
    let site = Site::new();
    let _servers = SERVERS.map(|address| server(address, ""));
    assert_kilobytes_a_player(&site, &haproxy(&site), 100);
}
