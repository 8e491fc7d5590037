//! A proxy between a server and the tests' PostgreSQL, which injects faults.

use crate::harness::Database;
use sqlx::postgres::PgConnectOptions;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{os::unix::net::UnixStream, thread};

#[derive(Default)]
struct Faults {
    /// Every connection so far, in order.
    connections: Vec<TcpStream>,
    /// How many of the first connections stay open and carry nothing.
    silenced: usize,
    is_refusing: bool,
    loses_notifications: bool,
}

pub struct Relay {
    /// The database, as it is reached through the relay.
    pub database: Database,
    faults: Arc<Mutex<Faults>>,
}

impl Relay {
    pub fn to(database: &Database) -> Self {
        let options: PgConnectOptions = database.place.parse().unwrap();
        let folder = options.get_socket().expect("it listens on a socket");
        let socket = folder.join(format!(".s.PGSQL.{}", options.get_port()));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, user) = (listener.local_addr().unwrap(), options.get_username());
        let name = options.get_database().unwrap();
        let relay = Self {
            database: Database::at(format!("postgres://{user}@{address}?dbname={name}")),
            faults: Arc::default(),
        };
        let faults = relay.faults.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut known = faults.lock().unwrap();
                if known.is_refusing {
                    continue;
                }
                near.set_nodelay(true).unwrap();
                let far = UnixStream::connect(&socket).unwrap();
                let number = known.connections.len();
                known.connections.push(near.try_clone().unwrap());
                let (near_too, far_too) = (near.try_clone().unwrap(), far.try_clone().unwrap());
                let (faults, faults_too) = (faults.clone(), faults.clone());
                thread::spawn(move || forward(&far_too, &near_too, number, &faults_too));
                thread::spawn(move || {
                    forward(&near, &far, number, &faults);
                    far.shutdown(Shutdown::Both)
                });
            }
        });
        relay
    }

    /// Simulates a failover: the connections so far hang for ever, and new ones work.
    pub fn silence(&self) {
        let mut faults = self.faults.lock().unwrap();
        faults.silenced = faults.connections.len();
    }

    /// Simulates a restart: every connection closes, and so do new ones while `is_refusing`.
    pub fn set_refusing(&self, is_refusing: bool) {
        let mut faults = self.faults.lock().unwrap();
        faults.is_refusing = is_refusing;
        for connection in &faults.connections {
            let _ = connection.shutdown(Shutdown::Both);
        }
    }

    /// Sends the server's notifications to a channel that nobody listens on.
    pub fn lose_notifications(&self) {
        self.faults.lock().unwrap().loses_notifications = true;
    }
}

fn forward(mut from: impl Read, mut to: impl Write, number: usize, faults: &Mutex<Faults>) {
    const NOTIFY: &[u8] = b"pg_notify('b";
    let mut buffer = [0; 16_384];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let (bytes, faults) = (&mut buffer[..length], faults.lock().unwrap());
        let notify = bytes.windows(NOTIFY.len()).position(|it| it == NOTIFY);
        if let Some(start) = notify.filter(|_| faults.loses_notifications) {
            bytes[start + NOTIFY.len() - 1] = b'g';
        }
        let is_silenced = number < faults.silenced;
        drop(faults);
        if !is_silenced && to.write_all(bytes).is_err() {
            return;
        }
    }
}
