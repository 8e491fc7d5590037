//! Two windows, or two tabs, that import one export at the same time.

use crate::{exports::export, player::Player};
use bloom_content::{Library, Match, MatchStore, MemoryStore, Seat, Seats, Store};
use bloom_disk::FolderStore;
use std::{cell::Cell, rc::Rc, sync::Barrier, thread};

/// An export of this many matches, of which each three have one start.
fn export_of(matches: usize) -> String {
    let board = Library::shipped_board("small").unwrap();
    let mut player = Player::at_menu();
    let mut store = MatchStore::new(Box::new(player.store.clone()));
    for index in 0..matches {
        let seats = Seats::new([Seat::Human, Seat::Human], None);
        let mut played = Match::new(board.clone(), seats, index as u64 / 3);
        let cell = played.position().legal_moves()[index % 3];
        played.play(cell).unwrap();
        played.played_at = index as i64;
        store.save(&mut played).unwrap();
    }
    export(&mut player)
}

fn import(store: impl Store + 'static, export: &str) {
    let mut store = MatchStore::new(Box::new(store));
    store.import(export.as_bytes(), true).unwrap();
    store.flush().unwrap();
}

fn matches_in(store: impl Store + 'static) -> usize {
    MatchStore::new(Box::new(store)).all().matches.len()
}

/// A store with no lock, in which another tab imports everything just before one read or write.
#[derive(Debug)]
struct Overtaken {
    store: MemoryStore,
    export: String,
    /// The reads and writes that are left before that.
    countdown: Rc<Cell<isize>>,
}

impl Overtaken {
    fn count(&self) {
        if self.countdown.replace(self.countdown.get() - 1) == 0 {
            import(self.store.clone(), &self.export);
        }
    }
}

impl Store for Overtaken {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.count();
        self.store.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.count();
        self.store.write(name, bytes)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.store.list(folder)
    }

    fn place(&self, name: &str) -> String {
        self.store.place(name)
    }
}

#[test]
fn a_tab_with_no_lock_adds_no_copy_wherever_another_overtakes_it() {
    let export = export_of(4);
    for moment in 0.. {
        let (store, countdown) = (MemoryStore::default(), Rc::new(Cell::new(moment)));
        let overtaken = Overtaken {
            store: store.clone(),
            export: export.clone(),
            countdown: countdown.clone(),
        };
        import(overtaken, &export);
        assert_eq!(matches_in(store), 4, "overtaken at step {moment}");
        if countdown.get() >= 0 {
            break;
        }
    }
}

#[test]
fn tabs_that_hear_of_each_others_writes_only_afterwards_write_the_same_files() {
    let (export, tabs) = (export_of(6), [(); 2].map(|()| MemoryStore::default()));
    tabs.iter().for_each(|tab| import(tab.clone(), &export));
    let [first, second] =
        tabs.map(|tab| Vec::from_iter(tab.names().into_iter().map(|name| (tab.read(&name), name))));
    assert_eq!(first, second);
}

#[test]
fn three_hundred_matches_stay_three_hundred_in_two_windows_and_in_two_tabs() {
    fn after_both(store: impl Store + Clone + Sync + 'static, export: &str) -> usize {
        let start = Barrier::new(2);
        thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| {
                    start.wait();
                    import(store.clone(), export);
                });
            }
        });
        matches_in(store)
    }
    let (export, folder) = (export_of(300), tempfile::tempdir().unwrap());
    assert_eq!(after_both(MemoryStore::default(), &export), 300);
    assert_eq!(
        after_both(FolderStore::new(folder.path().into()), &export),
        300
    );
}

#[test]
fn an_import_that_waits_for_room_adds_no_copy_of_what_another_tab_has_stored_meanwhile() {
    let export = export_of(3);
    let mut waiting = Player::at_menu();
    waiting.store.fail_writes(true);
    waiting.import("bloom.matches", &export);
    waiting.store.fail_writes(false);
    let mut other = waiting.next_run();
    other.follow("board=small&azure=human&seed=0&moves=c3");
    other.import("bloom.matches", &export);
    waiting.send(bloom_session::Intent::StoreChanged);
    assert_eq!(waiting.stored().len(), 4);
}
