//! A script that plays over HTTP, and a game that listens on a socket.

use crate::rig::{Database, Server};
use bloom_content::{
    NamedBoard,
    online::{Id, Push, Refusal, Reply, Request, Snapshot, State},
};
use bloom_rules::Position;
use serde_json::{Value, json};
use std::{
    io::Read,
    net::TcpStream,
    process::Command,
    thread::{self, sleep},
    time::{Duration, Instant},
};
use tungstenite::{Message, WebSocket};

/// Generous, because it only bounds a failure.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Runs a test on both databases at once, since most of it is waiting.
pub fn on_both(test: impl Fn(&Database) + Sync) {
    thread::scope(|scope| {
        for (name, database) in [
            ("SQLite", Database::sqlite()),
            ("PostgreSQL", Database::postgres()),
        ] {
            let (named, test) = (thread::Builder::new().name(name.into()), &test);
            named.spawn_scoped(scope, move || test(&database)).unwrap();
        }
    });
}

#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

pub fn legal_cells(state: &State) -> Vec<String> {
    let board = NamedBoard::read("board", state.board_file.as_bytes())
        .unwrap()
        .board;
    let play = |position: Position, name: &String| {
        position
            .play(board.parse_cell(name).unwrap())
            .unwrap()
            .after
    };
    let position = state.moves.iter().fold(board.start(), play);
    position
        .legal_moves()
        .iter()
        .map(|&cell| board.cell_name(cell))
        .collect()
}

/// A status and a body, unless the server has gone. With a body it posts.
pub fn try_call(
    address: &str,
    path: &str,
    headers: &[(&str, &str)],
    body: Option<&[u8]>,
) -> Option<(u16, Value)> {
    let request = ureq::http::Request::builder()
        .method(body.map_or("GET", |_| "POST"))
        .uri(format!("http://{address}{path}"));
    let request = headers.iter().fold(request, |request, &(name, value)| {
        request.header(name, value)
    });
    let config = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false);
    let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
    let mut response = match body {
        Some(body) => agent.run(request.body(body).unwrap()),
        None => agent.run(request.body(()).unwrap()),
    }
    .ok()?;
    let text = response.body_mut().read_to_string().ok()?;
    let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
    Some((response.status().as_u16(), body))
}

/// A match, with its maker as amber.
#[derive(Clone)]
pub struct Seats {
    pub id: Id,
    pub invite: String,
    /// Azure's is empty until they join.
    pub tokens: [String; 2],
}

impl Seats {
    pub fn path(&self, below: &str) -> String {
        format!("/api/matches/{}{below}", self.id)
    }

    pub fn try_play(&self, address: &str, ply: usize, cell: &str) -> Option<(u16, Value)> {
        let body = json!({ "ply": ply, "cell": cell }).to_string();
        let bearer = format!("Bearer {}", self.tokens[ply % 2]);
        try_call(
            address,
            &self.path("/moves"),
            &[("authorization", &bearer)],
            Some(body.as_bytes()),
        )
    }
}

impl Server {
    pub fn get(&self, path: &str) -> (u16, Value) {
        try_call(&self.address, path, &[], None).expect("the server answers")
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        let (bearer, body) = (format!("Bearer {token}"), body.to_string());
        let answer = try_call(
            &self.address,
            path,
            &[("authorization", &bearer)],
            Some(body.as_bytes()),
        );
        answer.expect("the server answers")
    }

    pub fn make(&self, terms: Value) -> Seats {
        let (status, made) = self.post("/api/matches", "", terms);
        assert_eq!(status, 201, "{made}");
        let text = |key: &str| made[key].as_str().unwrap().to_owned();
        Seats {
            id: text("id").parse().unwrap(),
            invite: text("invite"),
            tokens: [text("token"), String::new()],
        }
    }

    /// A match that both have joined.
    pub fn seat_two(&self, terms: Value) -> Seats {
        let mut seats = self.make(terms);
        let (status, joined) =
            self.post(&seats.path("/join"), "", json!({ "invite": seats.invite }));
        assert_eq!(status, 200, "{joined}");
        seats.tokens[1] = joined["token"].as_str().unwrap().into();
        seats
    }

    /// A match in which amber's clock has just begun to run.
    pub fn timed(&self, seconds: u32) -> Seats {
        let seats = self.seat_two(json!({ "clock": { "seconds": seconds } }));
        self.play_any(&seats);
        self.play_any(&seats);
        seats
    }

    pub fn health(&self) -> u16 {
        self.get("/health").0
    }

    /// The lines of its log that tell of trouble.
    pub fn complaints(&self) -> Vec<String> {
        let log = self.log();
        let lines = log
            .lines()
            .filter(|line| !line.contains(r#""level":"INFO""#));
        lines.map(String::from).collect()
    }

    pub fn signal(&self, name: &str) {
        let mut kill = Command::new("sh");
        kill.args(["-c", "kill -$0 $1", name, &self.child.id().to_string()]);
        assert!(kill.status().unwrap().success());
    }

    pub fn state(&self, seats: &Seats) -> State {
        serde_json::from_value(self.get(&seats.path("")).1).unwrap()
    }

    /// The player to move plays their first legal cell.
    pub fn play_any(&self, seats: &Seats) -> State {
        let state = self.state(seats);
        let answer = seats.try_play(&self.address, state.moves.len(), &legal_cells(&state)[0]);
        serde_json::from_value(answer.unwrap().1).unwrap()
    }

    pub fn act(&self, seats: &Seats, seat: usize, act: Value) -> (u16, Value) {
        self.post(&seats.path("/acts"), &seats.tokens[seat], act)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn try_socket(&self) -> Option<Socket> {
        let opened =
            tungstenite::client(format!("ws://{}/api/socket", self.address), self.connect());
        opened.ok().map(|(socket, _)| Socket(socket))
    }

    /// A socket that follows a match, as a seat's player or as a watcher.
    pub fn follow(&self, seats: &Seats, seat: Option<usize>) -> (Socket, Snapshot) {
        let (mut socket, token) = (
            self.try_socket().unwrap(),
            seat.map(|seat| seats.tokens[seat].clone()),
        );
        let reply = socket.ask(&Request::Follow {
            id: seats.id,
            token,
        });
        (socket, reply.unwrap().snapshot.unwrap())
    }
}

/// All that comes until the server hangs up.
pub fn read_to_the_end(mut stream: &TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The first push that `pick` takes, or nothing once the socket has closed.
    pub fn hear<T>(&mut self, pick: impl Fn(Push) -> Option<T>) -> Option<T> {
        let start = Instant::now();
        loop {
            let message = self.0.read();
            assert!(start.elapsed() < PATIENCE, "it never came");
            if let Message::Text(text) = message.ok()?
                && let Some(picked) = pick(serde_json::from_str(&text).unwrap())
            {
                return Some(picked);
            }
        }
    }

    pub fn ask(&mut self, request: &impl serde::Serialize) -> Result<Reply, Refusal> {
        self.0
            .send(serde_json::to_string(request).unwrap().into())
            .unwrap();
        let answer = self.hear(|push| match push {
            Push::Done(reply) => Some(Ok(reply)),
            Push::Refused(refusal) => Some(Err(refusal)),
            _ => None,
        });
        answer.expect("the socket stays open")
    }

    pub fn until(&mut self, is_so: impl Fn(&Snapshot) -> bool) -> Snapshot {
        let change = self.hear(|push| match push {
            Push::Changed(snapshot) if is_so(&snapshot) => Some(snapshot),
            _ => None,
        });
        change.expect("the socket stays open")
    }

    pub fn until_closed(&mut self) {
        self.hear(|_| None::<()>);
    }
}
