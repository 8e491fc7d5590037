//! Two windows, or two tabs, that import one export at the same time.

use crate::prelude::*;
use bloom_content::diagnostic::Diagnostic;
use bloom_disk::FolderStore;
use bloom_matches::Match;
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_storage::{Storage, export};
use std::{any::Any, cell::Cell, rc::Rc, sync::Barrier, thread};

/// An export of this many matches. Every three in a row share a seed, and so a start.
fn export_of(matches: usize) -> String {
    let board = Library::shipped_board("small").unwrap();
    let mut player = Player::at_menu();
    let mut store = player.storage().matches;
    for index in 0..matches {
        let seats = Seats::new([PlayerKind::Human, PlayerKind::Human], None);
        let mut played = Match::new(board.clone(), seats, index as u64 / 3);
        let cell = played.position().legal_moves()[index % 3];
        played.play(cell).unwrap();
        played.played_at = index as i64;
        store.save(&mut played).unwrap();
    }
    player.export()
}

fn import(store: impl Store + 'static, export: &str) {
    let mut storage = Storage::new(store);
    export::import(&mut storage, export.as_bytes(), true).unwrap();
    storage.matches.flush().unwrap();
}

fn matches_in(store: impl Store + 'static) -> usize {
    Storage::new(store).matches.all().matches.len()
}

/// A store with no lock, in which another tab imports everything just before one read or write.
#[derive(Debug)]
struct Overtaken {
    store: MemoryStore,
    export: String,
    /// How many reads and writes are left before the other tab's import.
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
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        self.count();
        self.store.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.count();
        self.store.write(name, bytes)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic> {
        self.store.list(folder)
    }

    fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        self.store.remove(name)
    }

    fn lock(&self, _: &str) -> Result<Box<dyn Any>, Diagnostic> {
        Ok(Box::new(()))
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
    waiting.send(Intent::StoreChanged);
    assert_eq!(waiting.stored().len(), 4);
}
