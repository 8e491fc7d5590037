//! The built-in files, and a user's laid over them.

use bloom_content::{
    BoardDesign, DEFAULT_BOARD, DEFAULT_THEME, DEFAULT_TIER, DataFile, Entry, Library, built_in,
    read, write,
};
use bloom_rules::Game;

const RING: &str = include_str!("samples/v1.board");

fn file(path: &str, text: &'static str) -> DataFile {
    DataFile {
        path: path.into(),
        origin: format!("mine/{path}"),
        bytes: text.as_bytes().into(),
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
    assert_eq!(
        library
            .board(DEFAULT_BOARD)
            .unwrap()
            .value
            .board
            .start()
            .to_string(),
        "x..../....../......./......../........./......../......./....../....o x"
    );
}

#[test]
fn boards_come_by_game_and_size_and_tiers_weakest_first() {
    let library = Library::new(&[]);
    let in_order = |all: Vec<&str>, known: &str| {
        let known: Vec<&str> = known.split(' ').collect();
        assert_eq!(
            all.into_iter()
                .filter(|id| known.contains(id))
                .collect::<Vec<_>>(),
            known
        );
    };
    in_order(
        ids(library.boards()),
        "small medium classic large blocks-4 blocks-hex blocks-5 blocks-8",
    );
    in_order(ids(library.tiers()), "seedling calm sharp ruthless oracle");
}

#[test]
fn a_built_in_board_saved_untouched_keeps_its_bytes() {
    let boards: Vec<_> = built_in()
        .into_iter()
        .filter(|file| file.extension() == "board")
        .collect();
    assert!(boards.len() >= 8);
    for file in boards {
        let board: BoardDesign = read(&file.origin, &file.bytes).unwrap();
        assert_eq!(write(&board).as_bytes(), &*file.bytes, "{}", file.origin);
    }
}

#[test]
fn each_game_has_a_demo_that_ends_in_a_cascade() {
    let library = Library::new(&[]);
    // What the captions say: a capture, a tie, a cascade; and a claim, a spill, a cascade.
    for (game, waves) in [(Game::Bloom, [1, 0, 4]), (Game::Blocks, [0, 1, 6])] {
        let guide = &library
            .guides()
            .iter()
            .find(|entry| entry.value.game() == game)
            .unwrap()
            .value;
        let (_, played) = guide.demo().unwrap();
        assert_eq!(
            played
                .iter()
                .map(|played| played.waves.len())
                .collect::<Vec<_>>(),
            waves
        );
        assert!(
            guide
                .moves
                .iter()
                .all(|(_, caption)| caption.chars().count() <= 50)
        );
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
    assert!(
        library.problems()[0]
            .to_string()
            .starts_with("mine/boards/small.board:1:2: version")
    );
    assert_eq!(library.board("small").unwrap().value.board.cell_count(), 19);
}

#[test]
fn no_file_vanishes_in_silence() {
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
        assert!(
            problem.file.ends_with(path) && problem.cause.contains(cause),
            "{problem}"
        );
    }
}

#[test]
fn an_unknown_id_lists_the_choices() {
    let error = Library::new(&[]).tier("clam").unwrap_err().to_string();
    assert!(
        error.starts_with("there is no tier `clam`: the choices are seedling, "),
        "{error}"
    );
}

#[test]
fn the_browser_can_find_every_built_in_file_that_a_scene_or_a_theme_names() {
    let files = bloom_content::built_in();
    let text = |path: &str| {
        let file = files.iter().find(|file| file.path == path);
        String::from_utf8_lossy(&file.expect(path).bytes).into_owned()
    };
    let registry = text("resources.registry");
    for path in files
        .iter()
        .filter_map(|file| file.path.strip_suffix(".meta"))
    {
        let meta = text(&format!("{path}.meta"));
        let id = meta.split('"').nth(1).unwrap();
        assert!(
            registry.contains(&format!("\"{id}\": \"data/{path}\"")),
            "{path}"
        );
    }
    for theme in Library::new(&[]).themes() {
        let theme = &theme.value;
        for path in [
            theme.scene_files(),
            theme.picture_files(),
            theme.sound_files(),
        ]
        .concat()
        {
            assert!(registry.contains(&format!("\"data/{path}\"")), "{path}");
        }
    }
}
