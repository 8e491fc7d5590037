//! A line from a server to the tests' PostgreSQL, on which things can go wrong.

use crate::rig::Database;
use sqlx::postgres::PgConnectOptions;
use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    os::unix::net::UnixStream,
    sync::{Arc, Mutex},
    thread,
};

#[derive(Default)]
struct Faults {
    /// Every connection so far, in order.
    connections: Vec<TcpStream>,
    /// So many of the first carry nothing any more, and stay open.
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
        let folder = options
            .get_socket()
            .expect("the tests' PostgreSQL has a socket");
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
                let (far, number) = (
                    UnixStream::connect(&socket).unwrap(),
                    known.connections.len(),
                );
                known.connections.push(near.try_clone().unwrap());
                let (near_too, far_too) = (near.try_clone().unwrap(), far.try_clone().unwrap());
                let (faults, faults_too) = (faults.clone(), faults.clone());
                thread::spawn(move || carry(&far_too, &near_too, number, &faults_too));
                thread::spawn(move || {
                    carry(&near, &far, number, &faults);
                    far.shutdown(Shutdown::Both)
                });
            }
        });
        relay
    }

    /// As at a failover: the connections so far hang for ever, and new ones work.
    pub fn silence(&self) {
        let mut faults = self.faults.lock().unwrap();
        faults.silenced = faults.connections.len();
    }

    /// As at a restart: every connection closes, and so do new ones until it is over.
    pub fn set_refusing(&self, is_refusing: bool) {
        let mut faults = self.faults.lock().unwrap();
        faults.is_refusing = is_refusing;
        for connection in &faults.connections {
            let _ = connection.shutdown(Shutdown::Both);
        }
    }

    /// What the server tells the other instances reaches nobody, and all else works.
    pub fn lose_notifications(&self) {
        self.faults.lock().unwrap().loses_notifications = true;
    }
}

fn carry(mut from: impl Read, mut to: impl Write, number: usize, faults: &Mutex<Faults>) {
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
