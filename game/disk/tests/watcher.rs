//! Polling a folder for changes.

use bloom_disk::{Watcher, stamp};
use std::sync::mpsc::{RecvTimeoutError::Disconnected, channel};
use std::{fs, time::Duration};

const TIMEOUT: Duration = Duration::from_secs(30);

#[test]
fn a_watcher_reports_a_change_and_a_retry_once_each_and_stops_when_dropped() {
    let root = tempfile::tempdir().unwrap();
    let (path, (sender, wakes)) = (root.path().join("data"), channel());
    let watched = path.clone();
    let watcher = Watcher::start(move || stamp(&watched), move || sender.send(()).unwrap());
    assert!(!watcher.take_change());

    watcher.retry_later();
    wakes.recv_timeout(TIMEOUT).unwrap();
    assert!(watcher.take_change() && !watcher.take_change());

    fs::create_dir(path).unwrap();
    wakes.recv_timeout(TIMEOUT).unwrap();
    assert!(watcher.take_change() && !watcher.take_change());

    drop(watcher);
    assert_eq!(wakes.recv_timeout(TIMEOUT), Err(Disconnected));
}
