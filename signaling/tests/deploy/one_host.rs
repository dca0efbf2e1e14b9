//! One host with Caddy, and the page on it or elsewhere.

use std::net::TcpStream;

use serde_json::{Value, json};

use crate::{
    DOMAIN, deployed,
    network::{
        PLAYERS, Site, assert_kilobytes_a_player, assert_players_are_told_apart, await_port, ip,
        isolate,
    },
    program, recipe, run,
    support::{BINARY, Folder, Process, Server, command, eventually, get, room},
};

/// The only change is a certificate of our own, where Caddy would order one.
fn caddy(site: &Site) -> Process {
    let opening = format!("{DOMAIN} {{\n");
    let config =
        recipe("Caddyfile").replace(&opening, &format!("{opening}\ttls {0} {0}\n", site.pem));
    let mut command = program("caddy", "caddy");
    command.env_clear().env("HOME", site.folder.root());
    let caddy =
        Process::start(command.args(["run", "--config", &site.folder.write("Caddyfile", &config)]));
    await_port(443);
    caddy
}

#[test]
fn caddy_serves_the_page_and_the_rooms_over_tls() {
    isolate(&[]);
    let (site, page) = (Site::new(), Folder::new());
    page.write("index.html", "the page");
    let mut server = Server::run(deployed("--max-peers-per-address 1 --page").arg(page.root()));
    let mut caddy = caddy(&site);

    let index = site.get("/", &[]);
    assert_eq!(index.text(), "the page");
    assert_eq!(
        index.header("alt-svc"),
        None,
        "HTTP/3 is offered, and iOS would open its WebSockets there"
    );
    assert!(
        index
            .header("content-security-policy")
            .unwrap()
            .contains(&format!(" wss://{DOMAIN};"))
    );
    assert_eq!(
        site.get("/config.json", &[]).json(),
        json!({ "signaling": null, "link": null })
    );
    assert_players_are_told_apart(&site);

    server.process.terminate();
    assert!(
        site.knock(PLAYERS[0], &room(1), &[])
            .is_err_and(|error| error.contains("502"))
    );
    caddy.terminate();
    let log = caddy.stderr();
    assert!(
        !log.is_empty() && !log.contains(&room(1)) && !log.contains(PLAYERS[0]),
        "{log}"
    );
}

#[test]
fn a_page_on_a_static_host_can_use_the_server_that_its_config_names() {
    isolate(&[]);
    let config: Value = serde_json::from_str(&recipe("config.json")).unwrap();
    assert_eq!(config["signaling"], format!("https://{DOMAIN}"));
    let site = Site::new();
    let (_server, _caddy) = (Server::run(&mut deployed("")), caddy(&site));

    let elsewhere = ["origin: https://static.example.org"];
    let ice = site.get("/ice", &elsewhere);
    assert_eq!(ice.header("access-control-allow-origin"), Some("*"));
    assert_eq!(ice.json()["urls"].as_array().unwrap().len(), 3);
    let [mut host, mut friend] =
        PLAYERS.map(|from| site.knock(from, &room(1), &elsewhere).unwrap().admitted());
    host.meets(&mut friend);
}

#[test]
fn systemd_finds_no_fault_in_the_unit() {
    let unit = recipe("battaglia-navale.service")
        .replace("/usr/local/bin/battaglia-navale-signaling", BINARY);
    let folder = Folder::new();
    let file = folder.write("battaglia-navale.service", &unit);
    let faults = run(program("systemd-analyze", "systemd").args(["verify", &file]));
    assert!(!faults.contains("battaglia-navale"), "{faults}");
}

#[test]
fn on_a_lan_the_server_gives_an_address_that_a_phone_can_open() {
    isolate(&[]);
    ip("link add docker0 type veth peer name wlan0");
    ip("address add 172.17.0.1/16 dev docker0");
    ip("address add 192.168.1.5/24 dev wlan0");
    ip("link set wlan0 up");
    for (listen, local) in [
        ("0.0.0.0", "127.0.0.1"),
        ("[::]", "[::1]"),
        ("192.168.1.5", "192.168.1.5"),
    ] {
        let server = Server::run(&mut command(BINARY, &format!("--listen {listen}:80")));
        let printed = format!(
            "On this machine:  http://{local}:80/\nOn other devices: http://192.168.1.5:80/\n"
        );
        eventually("both addresses are printed", || {
            (server.process.stdout() == printed).then_some(())
        });
        assert_eq!(
            get(server.connect(), "localhost", "/config.json", &[]).json()["link"],
            "http://192.168.1.5:80/"
        );
        let phone = TcpStream::connect("192.168.1.5:80").unwrap();
        assert!(get(phone, "192.168.1.5", "/config.json", &[]).json()["link"].is_null());
    }
}

#[test]
fn caddy_fits_its_memory_budget() {
    isolate(&[]);
    let site = Site::new();
    let _server = Server::run(&mut deployed("--max-peers-per-address 1000"));
    assert_kilobytes_a_player(&site, &caddy(&site), 250);
}
