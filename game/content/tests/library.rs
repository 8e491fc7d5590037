//! The built-in files, and a user's laid over them.

use bloom_content::board::BoardFile;
use bloom_content::files::{DataFile, built_in};
use bloom_content::library::{DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, Entry, Library};
use bloom_content::schema::{read, write};
use bloom_rules::Game;

const RING: &str = include_str!("samples/v1.board");

fn file(path: &str, text: &'static str) -> DataFile {
    DataFile {
        origin: format!("mine/{path}"),
        ..DataFile::new(path, text.as_bytes())
    }
}

fn ids<T>(entries: &[Entry<T>]) -> Vec<&str> {
    entries.iter().map(|entry| &*entry.id).collect()
}

#[test]
fn every_built_in_file_reads_and_the_defaults_exist() {
    let library = Library::new(&[]);
    assert_eq!(library.problems(), []);
    assert_eq!(Library::new(&built_in()).problems(), []);
    assert!(library.tier(DEFAULT_TIER).is_ok() && library.theme(DEFAULT_THEME).is_ok());
    let classic = &library.board(DEFAULT_BOARD).unwrap().value.board;
    assert_eq!(
        classic.start().to_string(),
        "x..../....../......./......../........./......../......./....../....o x"
    );
}

#[test]
fn boards_come_by_game_and_size_and_tiers_weakest_first() {
    let library = Library::new(&[]);
    let in_order = |mut all: Vec<&str>, known: &str| {
        let known: Vec<&str> = known.split(' ').collect();
        all.retain(|id| known.contains(id));
        assert_eq!(all, known);
    };
    in_order(
        ids(library.boards()),
        "small medium classic large blocks-4 blocks-hex blocks-5 blocks-8",
    );
    in_order(ids(library.tiers()), "seedling calm sharp ruthless oracle");
}

#[test]
fn a_built_in_board_saved_untouched_keeps_its_bytes() {
    let mut boards = built_in();
    boards.retain(|file| file.extension() == "board");
    assert!(boards.len() >= 8);
    for file in boards {
        let board: BoardFile = read(&file.origin, &file.bytes).unwrap();
        assert_eq!(write(&board).as_bytes(), &*file.bytes, "{}", file.origin);
    }
}

#[test]
fn each_game_has_a_demo_that_ends_in_a_cascade() {
    let library = Library::new(&[]);
    // What the captions say: a capture, a tie, a cascade; and a claim, a spill, a cascade.
    for (game, waves) in [(Game::Bloom, [1, 0, 4]), (Game::Blocks, [0, 1, 6])] {
        let mut guides = library.guides().iter().map(|entry| &entry.value);
        let guide = guides.find(|guide| guide.game() == game).unwrap();
        let (_, played) = guide.demo().unwrap();
        let found = played.iter().map(|played| played.waves.len());
        assert_eq!(Vec::from_iter(found), waves);
        let mut captions = guide.moves.iter().map(|(_, caption)| caption);
        assert!(captions.all(|caption| caption.chars().count() <= 50));
        assert!(
            write(guide).chars().all(|c| c <= '\u{ff}'),
            "the font has only Latin-1"
        );
    }
}

#[test]
fn a_good_file_replaces_or_adds_from_any_folder() {
    let library = Library::new(&[
        file("boards/small.board", RING),
        file("é/My Ring.BOARD", RING),
    ]);
    assert_eq!(library.problems(), []);
    assert_eq!(library.board("small").unwrap().value.name, "Ring");
    assert_eq!(library.board("MY RING").unwrap().id, "my ring");
}

#[test]
fn a_bad_file_is_named_and_the_built_in_one_stays() {
    let library = Library::new(&[file("boards/small.board", "(version: 7)")]);
    let problem = library.problems()[0].to_string();
    assert!(problem.starts_with("mine/boards/small.board:1:2: version"));
    assert_eq!(library.board("small").unwrap().value.board.cell_count(), 19);
}

#[test]
fn every_unused_file_is_reported() {
    for (path, cause) in [
        ("boards/ring.baord", "did you mean `board`?"),
        ("boards/ring.board.txt", "unknown extension `txt`"),
        ("boards/ring", "unknown extension"),
        (
            "old/Twin.board",
            "mine/boards/twin.board already has the id `twin`",
        ),
        ("tiers/human.tier", "means another player"),
    ] {
        let library = Library::new(&[file("boards/twin.board", RING), file(path, RING)]);
        let [problem] = library.problems() else {
            panic!("{path}: {:?}", library.problems())
        };
        assert!(problem.file.ends_with(path), "{problem}");
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn an_unknown_id_lists_the_choices() {
    let error = Library::new(&[]).tier("clam").unwrap_err().to_string();
    let start = "there is no tier `clam`: the choices are seedling, ";
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn the_browser_can_find_every_built_in_file_that_a_scene_or_a_theme_names() {
    let files = built_in();
    let registry = files.iter().find(|file| file.path == "resources.registry");
    let registry = str::from_utf8(&registry.unwrap().bytes).unwrap();
    for file in &files {
        if let Some(path) = file.path.strip_suffix(".meta") {
            let id = str::from_utf8(&file.bytes).unwrap().split('"').nth(1);
            let entry = format!("\"{}\": \"data/{path}\"", id.unwrap());
            assert!(registry.contains(&entry), "{path}");
        }
    }
    for file in bloom_content::files::built_in() {
        for path in bloom_content::references::files_named_by(&file) {
            assert!(registry.contains(&format!("\"data/{path}\"")), "{path}");
        }
    }
}
