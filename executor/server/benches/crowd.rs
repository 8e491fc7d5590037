//! 2,000 matches with 4,000 connected players, who make 400 moves a second.
//!
//! A move is timed from when it is due, so a server that falls behind is charged for the queue too.

#[path = "../tests/server/rig.rs"]
mod rig;

use bloom_content::{
    Library,
    online::{Act, Id, Push, Reply, Request, Terms},
};
use bloom_rules::Position;
use futures_util::{SinkExt, StreamExt};
use rig::{Database, Server};
use std::{sync::Arc, time::Duration};
use tokio::{
    net::TcpStream,
    sync::{Semaphore, watch},
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const MATCHES: u32 = 2000;
const MOVES_A_SECOND: u32 = 400;
/// So many for each match take a minute.
const MOVES: u32 = 12;
/// Each match is first played up to this far, since a move costs more late in one.
const LONGEST_OPENING: u32 = 40;
/// All the players have one address here.
const FLAGS: &str = "--connections-per-address 10000 --matches-per-hour 10000";

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (url, config) = (
            format!("ws://{address}/api/socket"),
            WebSocketConfig::default().read_buffer_size(4096),
        );
        Self(
            tokio_tungstenite::client_async_with_config(url, stream, Some(config))
                .await
                .unwrap()
                .0,
        )
    }

    async fn send(&mut self, request: Request) {
        self.0
            .send(serde_json::to_string(&request).unwrap().into())
            .await
            .unwrap();
    }

    async fn hear(&mut self) -> Push {
        loop {
            if let Message::Text(text) = self.0.next().await.expect("it stays open").unwrap() {
                match serde_json::from_str(&text).unwrap() {
                    Push::Refused(refusal) => panic!("{refusal}"),
                    push => return push,
                }
            }
        }
    }

    async fn reply(&mut self) -> Reply {
        loop {
            if let Push::Done(reply) = self.hear().await {
                return reply;
            }
        }
    }

    async fn ask(&mut self, request: Request) -> Reply {
        self.send(request).await;
        self.reply().await
    }
}

struct Table {
    id: Id,
    sockets: [Socket; 2],
    tokens: [String; 2],
    position: Position,
    ply: usize,
    dice: fastrand::Rng,
}

impl Table {
    async fn set_up(addresses: &[String; 2], seed: u32, position: Position) -> Self {
        let [mut amber, mut azure] = [
            Socket::open(&addresses[0]).await,
            Socket::open(&addresses[1]).await,
        ];
        let made = amber.ask(Request::Make(Terms::default())).await;
        let (id, invite) = (made.snapshot.unwrap().state.id, made.invite.unwrap());
        let token = azure
            .ask(Request::Follow { id, token: None })
            .await
            .token
            .unwrap();
        let tokens = [made.token.unwrap(), token.clone()];
        azure.ask(Request::Join { id, invite, token }).await;
        let mut sockets = [amber, azure];
        for (socket, token) in sockets.iter_mut().zip(tokens.clone().map(Some)) {
            socket.ask(Request::Follow { id, token }).await;
        }
        let dice = fastrand::Rng::with_seed(seed.into());
        Self {
            id,
            sockets,
            tokens,
            position,
            ply: 0,
            dice,
        }
    }

    /// Returns when the opponent had it.
    async fn play(&mut self) -> Instant {
        let (id, ply, cell) = (
            self.id,
            self.ply,
            self.dice.choice(self.position.legal_moves()).unwrap(),
        );
        let (token, name) = (
            self.tokens[ply % 2].clone(),
            self.position.board().cell_name(cell),
        );
        let [mover, opponent] = self
            .sockets
            .get_disjoint_mut([ply % 2, 1 - ply % 2])
            .unwrap();
        mover
            .send(Request::Act {
                id,
                token,
                act: Act::Move { ply, cell: name },
            })
            .await;
        while !matches!(opponent.hear().await, Push::Changed(it) if it.state.moves.len() > ply) {}
        let arrived = Instant::now();
        mover.reply().await;
        self.position = self.position.play(cell).unwrap().after;
        self.ply += 1;
        arrived
    }

    /// Both players answer the server's pings meanwhile.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> T {
        let ([amber, azure], mut until) = (&mut self.sockets, std::pin::pin!(until));
        loop {
            tokio::select! {
                done = &mut until => return done,
                _ = amber.hear() => {}
                _ = azure.hear() => {}
            }
        }
    }
}

/// Every move's delay, and how long they all took.
async fn crowd(addresses: [String; 2]) -> (Vec<Duration>, Duration) {
    let board = Library::new(&[])
        .board(&Terms::default().board)
        .unwrap()
        .value
        .board
        .clone();
    let (door, begin) = (Arc::new(Semaphore::new(8)), watch::Sender::new(None));
    let mut tables = JoinSet::new();
    for number in 0..MATCHES {
        let place = door.clone().acquire_owned().await.unwrap();
        let (addresses, position, mut begun) =
            (addresses.clone(), board.start(), begin.subscribe());
        tables.spawn(async move {
            let mut table = Table::set_up(&addresses, number, position).await;
            for _ in 0..number % LONGEST_OPENING {
                table.play().await;
            }
            drop(place);
            table.idle(begun.changed()).await.unwrap();
            let start: Instant = begun.borrow().unwrap();
            let due = |turn: u32| start + Duration::from_secs(1) * turn / MOVES_A_SECOND;
            let mut delays = Vec::new();
            for round in 0..MOVES {
                let due = due(round * MATCHES + number);
                table.idle(sleep_until(due)).await;
                delays.push(table.play().await - due);
            }
            let took = start.elapsed();
            table
                .idle(sleep_until(due(MOVES * MATCHES) + Duration::from_secs(1)))
                .await;
            (delays, took)
        });
    }
    drop(door.acquire_many(8).await);
    begin.send_replace(Some(Instant::now() + Duration::from_secs(1)));
    let (delays, took): (Vec<_>, Vec<_>) = tables.join_all().await.into_iter().unzip();
    (delays.concat(), took.into_iter().max().unwrap())
}

fn peak_megabytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let mut after = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    after.nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}

fn main() {
    rlimit::increase_nofile_limit(u64::from(3 * MATCHES)).unwrap();
    for (name, database, instances) in [
        ("SQLite", Database::sqlite(), 1),
        ("PostgreSQL", Database::postgres(), 1),
        (
            "PostgreSQL, each player on another of two instances",
            Database::postgres(),
            2,
        ),
    ] {
        let servers = Vec::from_iter((0..instances).map(|_| Server::start(&database, FLAGS)));
        let addresses = [0, 1].map(|seat| servers[seat % instances].address.clone());
        let (mut delays, took) = rig::block_on(crowd(addresses));
        delays.sort();
        let [median, p99, most] =
            [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
        let (moves, megabytes) = (
            delays.len(),
            servers.iter().map(peak_megabytes).sum::<u64>(),
        );
        let rate = moves as f64 / took.as_secs_f64();
        println!("{name}: {moves} moves at {rate:.0} a second, in {megabytes} MB");
        println!(
            "  to the opponent: median {median:.1?}, 99th percentile {p99:.1?}, longest {most:.1?}"
        );
    }
}
