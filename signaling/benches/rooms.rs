//! Our server beside matchbox's stock full mesh, each on one thread. Linux only.
//!
//! The servers take turns in short rounds, and are judged by their own CPU time, so other work on the machine matters
//! little. This program also plays the stock server and the crowds, which would not fit in one process's open files.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    env, fs,
    net::{Ipv4Addr, TcpStream},
    process::{Command, ExitCode},
    thread,
    time::{Duration, Instant},
};

use matchbox_signaling::SignalingServer;
use support::{Peer, Process, Server, room};

const CROWDS: [usize; 3] = [0, 1000, 10_000];
const ROUNDS: usize = 15;
const ROUND: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    rlimit::increase_nofile_limit(16_000).unwrap();
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [role] if role == "stock" => stock(),
        [role, address, rooms] if role == "crowd" => crowd(address, rooms.parse().unwrap()),
        _ => {
            let met = [compare(), churn()];
            evenings(2);
            evenings(8);
            if met.contains(&false) {
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

#[tokio::main(flavor = "current_thread")]
async fn stock() {
    let builder = SignalingServer::full_mesh_builder((Ipv4Addr::LOCALHOST, 0));
    let mut server = builder.build_with(|rooms| axum::Router::new().nest("/signal", rooms));
    println!("http://{}/", server.bind().unwrap());
    server.serve().await.unwrap();
}

/// Waits in rooms, one peer to each. The stock server is slow to greet, so all knock before any listens.
fn crowd(address: &str, rooms: usize) {
    let knock = |number| {
        Peer::knock(
            TcpStream::connect(address).unwrap(),
            address,
            &room(number),
            &[],
        )
        .unwrap()
    };
    let knocking: Vec<_> = (1..=rooms).map(knock).collect();
    let _waiting: Vec<_> = knocking.into_iter().map(Peer::admitted).collect();
    println!("ready");
    thread::sleep(Duration::from_secs(1800));
}

fn myself() -> Command {
    Command::new(env::current_exe().unwrap())
}

fn ours() -> Server {
    Server::start("--max-peers-per-address 15000 --max-silence 1800")
}

fn cpu_microseconds(server: &Server) -> f64 {
    let statistics =
        fs::read_to_string(format!("/proc/{}/schedstat", server.process.id())).unwrap();
    statistics
        .split(' ')
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1000.0
}

fn megabytes(server: &Server) -> f64 {
    server.process.resident_kilobytes() as f64 * 1024.0 / 1e6
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn target(met: bool, what: &str) -> bool {
    println!("{} {what}", if met { "met:   " } else { "MISSED:" });
    met
}

struct Contender {
    name: &'static str,
    rooms: usize,
    server: Server,
    _crowd: Process,
    /// For each round, the microseconds that a join took: of the server's CPU, and on the clock.
    rounds: Vec<(f64, f64)>,
}

impl Contender {
    fn new(name: &'static str, server: Server, rooms: usize) -> Self {
        let crowd = Process::start(myself().args([
            "crowd",
            &server.address.to_string(),
            &rooms.to_string(),
        ]));
        while crowd.stdout().is_empty() {
            assert_eq!(crowd.stderr(), "", "{name} could not fill {rooms} rooms");
            thread::sleep(Duration::from_millis(100));
        }
        Self {
            name,
            rooms,
            server,
            _crowd: crowd,
            rounds: Vec::new(),
        }
    }

    /// Always the same room, since the stock server is slowed by every room that it has ever had.
    fn round(&mut self) {
        let (start, cpu, mut joins) = (Instant::now(), cpu_microseconds(&self.server), 0.0);
        while start.elapsed() < ROUND {
            self.server.join(&room(0)).leave();
            joins += 1.0;
        }
        self.rounds.push((
            (cpu_microseconds(&self.server) - cpu) / joins,
            start.elapsed().as_micros() as f64 / joins,
        ));
    }

    fn cost(&self) -> f64 {
        median(self.rounds.iter().map(|round| round.0))
    }
}

fn compare() -> bool {
    let mut ours = CROWDS.map(|rooms| Contender::new("ours", ours(), rooms));
    let mut stock =
        CROWDS.map(|rooms| Contender::new("stock", Server::run(myself().arg("stock")), rooms));
    for _ in 0..ROUNDS {
        ours.iter_mut().chain(&mut stock).for_each(Contender::round);
    }

    println!(
        "A join is a connection, its upgrade, its id and its close. Medians of {ROUNDS} rounds."
    );
    println!(
        "server  waiting rooms  memory MB  CPU µs a join  joins a CPU second  clock µs a join"
    );
    for it in ours.iter().chain(&stock) {
        let (name, rooms, memory, cost) = (it.name, it.rooms, megabytes(&it.server), it.cost());
        let clock = median(it.rounds.iter().map(|round| round.1));
        println!(
            "{name:6} {rooms:14} {memory:10.1} {cost:14.0} {:19.0} {clock:16.0}",
            1e6 / cost
        );
    }
    let [_, some, many] = &ours;
    assert_eq!(many.server.census(), (10_000, 10_000));
    let slowdown = many.cost() / some.cost();
    target(
        megabytes(&many.server) < 200.0,
        "10,000 waiting rooms in under 200 MB",
    ) & target(
        slowdown <= 2.0,
        &format!("a join at 10,000 rooms costs at most twice one at 1,000 ({slowdown:.2})"),
    ) & target(
        ours.iter().zip(&stock).all(|(a, b)| a.cost() <= b.cost()),
        "as many joins a second as the stock",
    )
}

fn churn() -> bool {
    let server = ours();
    let mut memory = Vec::new();
    for first in (0..100_000).step_by(100) {
        let peers: Vec<_> = (first..first + 100)
            .map(|number| server.join(&room(number)))
            .collect();
        peers.into_iter().for_each(Peer::leave);
        if (first + 100) % 10_000 == 0 {
            memory.push(megabytes(&server));
        }
    }
    assert_eq!(server.census(), (0, 0));
    println!("\nMB after each 10,000 rooms opened and closed: {memory:.2?}");
    // Half a megabyte is six bytes for each room.
    target(
        memory[9] < memory[0] + 0.5,
        "memory is flat over 100,000 rooms",
    )
}

/// What ten minutes in a room ask of the server, the page's files apart. Everyone links to everyone.
/// An echo stands for a keep-alive, and costs more.
fn evenings(people: usize) {
    const PEERS: usize = 2000;
    let server = ours();
    let (cpu, memory) = (cpu_microseconds(&server), megabytes(&server));
    let gather = |number| {
        let mut peers: Vec<Peer> = Vec::new();
        for _ in 0..people {
            server.get("/ice", &[]);
            let mut newcomer = server.join(&room(number));
            for earlier in &mut peers {
                shake_hands(earlier, &mut newcomer);
            }
            peers.push(newcomer);
        }
        for _ in 0..30 {
            peers.iter_mut().for_each(Peer::hears_only_itself);
        }
        peers
    };
    let rooms = PEERS / people;
    let peers: Vec<_> = (0..rooms).flat_map(gather).collect();
    let kilobytes = (megabytes(&server) - memory) * 1000.0 / peers.len() as f64;
    peers.into_iter().for_each(Peer::leave);
    let milliseconds = (cpu_microseconds(&server) - cpu) / 1000.0 / rooms as f64;
    println!(
        "Ten minutes in a room of {people}: {milliseconds:.2} ms of CPU, and {kilobytes:.1} KB for each peer."
    );
}

/// A call or a knock, a description and ten candidates, each way.
fn shake_hands(earlier: &mut Peer, newcomer: &mut Peer) {
    earlier.next();
    for size in [200, 4000].into_iter().chain([200; 10]) {
        earlier.signal(&newcomer.id, "x".repeat(size));
        newcomer.next();
        newcomer.signal(&earlier.id, "x".repeat(size));
        earlier.next();
    }
}
