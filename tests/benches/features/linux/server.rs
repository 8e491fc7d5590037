//! `bloom-server`'s rows, over HTTP on loopback and with SQLite. A request's time is a median.

use super::inputs::{self, MATCH_LENGTHS};
use super::program;
use super::table::{Job, Rows, Sample};
use bloom_content::schema;
use bloom_tests::{Owned, peak_megabytes};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How many requests make a median.
const REQUESTS: usize = 21;

pub struct Server {
    /// Its address, which ends in a slash.
    pub url: String,
    agent: ureq::Agent,
    child: Owned,
    _folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(program("bloom-server"));
        command
            .args(
                "--listen 127.0.0.1:0 --database bloom.sqlite --matches-per-hour 10000".split(' '),
            )
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = Owned(command.spawn().unwrap());
        let mut lines = BufReader::new(child.0.stdout.as_mut().unwrap()).lines();
        let line = lines.next().expect("the server didn't start").unwrap();
        let url = line.split(' ').find(|word| word.starts_with("http"));
        Self {
            url: format!("{}/", url.expect(&line).trim_end_matches('/')),
            agent: ureq::Agent::config_builder()
                .proxy(None)
                .build()
                .new_agent(),
            child,
            _folder: folder,
        }
    }

    /// Sends a POST with a body, or else a GET. The server must accept it.
    fn call(&self, path: &str, token: &Value, body: Option<Value>) -> Value {
        let url = format!("{}api/{path}", self.url);
        let bearer = format!("Bearer {}", token.as_str().unwrap_or_default());
        let response = match body {
            Some(body) => self
                .agent
                .post(url)
                .header("authorization", bearer)
                .send(body.to_string()),
            None => self.agent.get(url).header("authorization", bearer).call(),
        };
        serde_json::from_reader(response.expect(path).into_body().into_reader()).unwrap()
    }

    /// Makes a match and joins it. Returns its path, and the seats' tokens.
    fn start_match(&self, terms: Value, key: &Value) -> (String, [Value; 2]) {
        let made = self.call("matches", &Value::Null, Some(terms));
        let path = format!("matches/{}", made["id"].as_str().unwrap());
        let invite = json!({ "invite": made["invite"], "key": key });
        let joined = self.call(&format!("{path}/join"), &Value::Null, Some(invite));
        (path, [made["token"].clone(), joined["token"].clone()])
    }

    /// Sends `count` requests, and takes the median of the last few.
    fn time(&self, count: usize, mut request: impl FnMut(usize)) -> Sample {
        let timed = |number| {
            let start = Instant::now();
            request(number);
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..count).map(timed).collect();
        let last = &mut times[count - REQUESTS..];
        last.sort();
        Sample {
            time: last[REQUESTS / 2],
            is_unfinished: false,
            megabytes: peak_megabytes(self.child.0.id()).unwrap(),
        }
    }
}

/// The first moves of a long match of Blocky Blocks, and those around its 800th.
pub fn moves(rows: &mut Rows) {
    let count = rows.input_of([1, 800], "moves of Blocks") + REQUESTS - 1;
    let (played, board) = inputs::blocks_match(MATCH_LENGTHS[1]);
    let (server, cells) = (Server::start(), played.record().move_words());
    let terms = json!({ "board_file": schema::write(&board), "side": "amber" });
    let (path, tokens) = server.start_match(terms, &Value::Null);
    let moves_in = |state: Value| state["moves"].as_array().unwrap().len();
    let moving = server.time(count, |ply| {
        let body = json!({ "ply": ply, "cell": cells[ply] });
        let state = server.call(&format!("{path}/moves"), &tokens[ply % 2], Some(body));
        assert_eq!(moves_in(state), ply + 1);
    });
    rows.add("move", Job::Press, moving);
    let reading = server.time(REQUESTS, |_| {
        assert_eq!(moves_in(server.call(&path, &Value::Null, None)), count);
    });
    rows.add("read the match", Job::Linear, reading);
}

/// A player with many matches. The server lets one address join at most 300 in a burst.
pub fn matches(rows: &mut Rows) {
    let (count, server) = (rows.input(25, "matches of a player"), Server::start());
    let key = &server.call("keys", &Value::Null, Some(json!({})))["key"];
    let making = server.time(count, |_| {
        server.start_match(json!({ "board": "classic", "side": "amber" }), key);
    });
    rows.add("make a match and join it", Job::Press, making);
    let listing = server.time(REQUESTS, |_| {
        assert_eq!(
            server.call("player", key, None)["matches"]
                .as_array()
                .unwrap()
                .len(),
            count
        );
    });
    rows.add("list them", Job::Linear, listing);
}
