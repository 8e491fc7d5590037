//! Many stored matches. Work is counted in reads of their files, and not timed.

use crate::prelude::*;
use bloom_content::diagnostic::Diagnostic;
use bloom_disk::FolderStore;
use bloom_matches::seats::{PlayerKind, Seats};
use bloom_matches::{Match, StageId, file};
use bloom_rules::{Game, Side};
use bloom_session::{Session, SessionConfig};
use bloom_storage::{Storage, budget::Budget, export, parcel};
use std::{any::Any, cell::Cell, rc::Rc};

/// A store that counts how often a match's or a board's file is read.
#[derive(Debug)]
struct Counting<S>(S, Rc<Cell<usize>>);

impl<S: Store> Store for Counting<S> {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        let counts = name.ends_with(".match") || name.ends_with(".board");
        (self.1).set(self.1.get() + usize::from(counts));
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Diagnostic> {
        self.0.list(folder)
    }

    fn stamps(&self, folder: &str) -> Result<Vec<(String, u64)>, Diagnostic> {
        self.0.stamps(folder)
    }

    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }

    fn lock(&self, name: &str) -> Result<Box<dyn Any>, Diagnostic> {
        self.0.lock(name)
    }
}

/// How many reads of matches some work takes, in a new run.
fn reads_in(store: impl Store + 'static, work: impl FnOnce(&mut Storage)) -> usize {
    let reads = Rc::new(Cell::new(0));
    work(&mut Storage::new(Counting(store, reads.clone())));
    reads.get()
}

fn session_on(store: impl Store + 'static) -> Session {
    let config = SessionConfig {
        host: Host::DESKTOP.at(date()),
        storage: Storage::new(store),
        languages: Vec::new(),
        seed: 1,
    };
    Session::new(Library::new(&[]), config).unwrap()
}

/// A match that Calm has resigned. Its number gives its date, and three moves that no other has.
fn won(number: usize, seed: u64) -> Match {
    let seats = Seats::new([PlayerKind::Human, PlayerKind::from("calm")], None);
    let mut played = Match::new(Library::shipped_board("classic").unwrap(), seats, seed);
    for choice in [number / 100, number / 10 % 10, number % 10] {
        played
            .play(played.position().legal_moves()[choice])
            .unwrap();
    }
    played.resign(Side::Azure);
    played.played_at = number as i64;
    played
}

fn fill(store: impl Store + 'static, count: usize) {
    let mut matches = Storage::new(store).matches;
    for number in 0..count {
        matches.save(&mut won(number, number as u64)).unwrap();
    }
}

fn player_with(count: usize) -> Player {
    let store = MemoryStore::default();
    fill(store.clone(), count);
    Player::on_store(&store)
}

/// An export of matches that share their board, seats and seed.
pub fn export_of_one_start(count: usize) -> String {
    let header =
        format!(r#"{{"bloom-matches":2,"matches":{count},"settings":{{}},"designs":{{}}}}"#);
    let lines = (0..count).map(|number| file::write(&won(number, 7)));
    header + "\n" + &String::from_iter(lines)
}

fn wins(storage: &Storage) -> u32 {
    storage.matches.complete_listing().tally()[Game::Bloom]["calm"].wins
}

#[test]
fn a_later_run_reads_only_the_matches_that_have_changed_whoever_changed_them() {
    let folder = tempfile::tempdir().unwrap();
    let store = FolderStore::new(folder.path().into());
    fill(store.clone(), 100);
    let reads_for = |expected| reads_in(store.clone(), |it| assert_eq!(wins(it), expected));
    assert_eq!((reads_for(100), reads_for(100)), (100, 0));

    let names = store.list("matches").unwrap();
    let path = |index: usize| folder.path().join(&names[index]);
    let text = std::fs::read_to_string(path(0)).unwrap();
    std::fs::write(path(0), text.replace(r#""rated":true"#, r#""rated":false"#)).unwrap();
    std::fs::write(path(1), "torn").unwrap();
    std::fs::remove_file(path(2)).unwrap();
    assert_eq!(reads_for(97), 2);

    store.write("index/1.index", b"[[").unwrap();
    assert_eq!((reads_for(97), reads_for(97)), (99, 1));
}

#[test]
fn without_an_index_the_list_opens_at_once_and_shows_its_progress() {
    let mut player = player_with(900);
    let first_listing = |storage: &mut Storage| drop(storage.matches.listing());
    assert!(reads_in(player.store.clone(), first_listing) < 150);
    player.press("Matches");
    assert_starts(player.text("Remark"), "Reading your matches…");
    assert!(!player.session.is_resting());
    player.finish_work();
    assert_contains(player.text("Page"), "900");
    assert_eq!(reads_in(player.store.clone(), first_listing), 0);
    assert_contains(&player.tally()[0], "900");
}

#[test]
fn a_match_that_finds_no_room_takes_that_of_the_index() {
    let mut player = player_with(50);
    player.press("Matches");
    assert_eq!(player.store.list("index").unwrap().len(), 1);
    player.store.fail_writes(true);
    assert!(player.storage().matches.save(&mut won(50, 50)).is_err());
    assert!(player.store.list("index").unwrap().is_empty());
}

#[test]
fn importing_matches_of_one_start_takes_a_few_reads_for_each_and_so_does_doing_it_again() {
    let (store, export) = (MemoryStore::default(), export_of_one_start(400));
    for added in [400, 0] {
        let reads = reads_in(store.clone(), |storage| {
            let imported = export::import(storage, export.as_bytes(), true).unwrap();
            assert_eq!((imported.matches, wins(storage)), (added, 400));
        });
        assert!(reads < 5 * 400, "{reads} reads");
    }
}

#[test]
fn a_long_import_shows_its_progress_and_once_stopped_can_be_completed() {
    let (mut player, export) = (Player::at_menu(), export_of_one_start(300));
    player.session.import("bloom.matches", export.as_bytes());
    assert_eq!(player.text("Headline"), "Importing…");
    let at_first = player.text("Remark");
    player.wait(0.05);
    assert_ne!(player.text("Remark"), at_first);
    player.press("Back");
    player.wait(1.0);
    let kept = player.storage().matches.all();
    assert!((1..300).contains(&kept.matches.len()) && kept.damaged.is_empty());
    assert_eq!(player.screen(), Screen::Menu);

    player.session.import("bloom.matches", export.as_bytes());
    player.wait_until(|player| player.screen() == Screen::Matches);
    assert_eq!(
        player.notice(),
        format!("Added {} matches.", 300 - kept.matches.len())
    );
    assert_eq!(player.stored().len(), 300);
}

#[test]
fn a_long_export_saves_nothing_if_it_is_cancelled_and_everything_otherwise() {
    let mut player = player_with(300);
    player.press("Matches Export");
    assert_eq!(player.text("Headline"), "Exporting…");
    player.press("Back");
    player.wait(1.0);
    assert!(player.requests.is_empty());
    let mut other = Player::at_menu();
    other.import("bloom.matches", player.export());
    assert_eq!(player.screen(), Screen::Matches);
    assert_eq!(other.stored(), player.stored());
}

#[test]
fn a_parcel_is_packed_in_slices_with_every_match_even_before_there_is_an_index() {
    let store = MemoryStore::default();
    fill(store.clone(), 300);
    let matches = Storage::new(store).matches;
    let (mut packer, mut slices) = (parcel::Packer::new(&Default::default(), ""), 1);
    while !packer.advance(&matches, &mut { Budget::PRESS }) {
        slices += 1;
    }
    assert!(slices > 3);
    let export = parcel::unpack(&packer.finish().parts).unwrap();
    let imported = export::import(&mut Storage::new(MemoryStore::default()), &export, true);
    assert_eq!(imported.map(|it| (it.matches, it.unreadable)), Ok((300, 0)));
}

#[test]
fn without_an_index_the_map_waits_in_view_for_the_earlier_wins() {
    let mut player = player_with(900);
    player.press("Map");
    assert_starts(player.text("Remark"), "Reading your matches…");
    player.press("Back");
    assert_eq!(player.screen(), Screen::Menu);
    player.press("Map");
    player.finish_work();
    assert_eq!(player.screen(), Screen::Map);
    assert!(player.has_announced("Calm"));
}

#[test]
fn the_menu_reads_no_older_matches_to_offer_a_stages_match() {
    let mut player = player_with(100);
    player.press("Matches");
    player.finish_work();
    let mut unfinished = won(100, 100).branch(1, 100);
    unfinished.played_at = 100;
    unfinished.notes.stage = Some(StageId {
        campaign: "any".into(),
        stage: "any".into(),
    });
    player.storage().matches.save(&mut unfinished).unwrap();
    let reads = Rc::new(Cell::new(0));
    let session = session_on(Counting(player.store.clone(), reads.clone()));
    assert!(session.panel().is_enabled(Control::named("Continue")));
    assert!(reads.get() < 10, "{reads:?}");
}

#[test]
fn the_list_of_packs_reads_only_the_designs_on_view() {
    let (store, reads) = (MemoryStore::default(), Rc::new(Cell::new(0)));
    let board = built_in_text("boards/small.board");
    for number in 0..100 {
        let name = format!("data/{number}.board");
        store.write(&name, board.as_bytes()).unwrap();
    }
    store.write("data/0.board", b"torn").unwrap();
    let mut player = Player::at_menu();
    player.session = session_on(Counting(store, reads.clone()));
    player.press("More Packs");
    assert_contains(player.text("Page"), "100");
    assert_eq!(player.row_names()[..2], ["0", "Small"]);
    player.press("Row1");
    assert_eq!(player.text("PackContents"), "It can't be read");
    player.press("Remove");
    assert_contains(player.text("Page"), "99");
    assert!(reads.get() < 30, "{reads:?}");
}

#[test]
fn linking_a_device_shows_its_progress_at_once() {
    let site = r#"(version: 1, address: "", server: "https://example.org")"#;
    let site = data_file("own.site", site);
    let store = MemoryStore::default();
    fill(store.clone(), 300);
    let mut player = Player::new(Host::DESKTOP, &[site], store);
    player.press("Matches Profile LinkDevice");
    assert_eq!(player.text("Headline"), "Link a device");
    assert_contains(player.text("Remark"), "%");
    player.finish_work();
    assert_eq!(player.screen(), Screen::Link);
}

#[test]
fn the_events_within_a_frame_do_no_long_work() {
    let mut player = player_with(900);
    player.press("Matches Export");
    let at_first = player.text("Remark");
    for event in 1..10 {
        player.session.advance_without_work(f64::from(event) / 1e3);
        player.point(Mouse, Move, Vec2::ZERO);
    }
    assert_eq!(player.text("Remark"), at_first);
    player.wait(0.05);
    assert_ne!(player.text("Remark"), at_first);
}

#[test]
fn what_arrives_during_a_long_import_waits_for_it_and_is_then_opened_in_order() {
    let (mut player, export) = (Player::at_menu(), export_of_one_start(300));
    player.session.import("bloom.matches", export.as_bytes());
    player.session.import("winter.zip", &zip(&winter()));
    player.session.follow_link("board=small&azure=human");
    assert_eq!(player.text("Headline"), "Importing…");
    player.wait_until(|player| player.screen() == Screen::Match);
    assert_eq!(player.stored().len(), 300);
    assert_eq!(player.store.list("packs").unwrap().len(), 1);
}
