//! Painting a board, and listing what is wrong with it.

use bloom_content::board::{BoardFile, Brush, Draft, Symmetry};
use bloom_content::schema::{Schema, read_unchecked};
use bloom_rules::{Coord, Game, Grid, Terrain};
use fastrand::Rng;

fn rows(text: &str) -> Vec<String> {
    text.split('/').map(str::to_owned).collect()
}

fn file(game: Game, grid: Grid, rows: Vec<String>) -> BoardFile {
    let plain = br#"(version: 1, name: "Mine", game: Bloom, grid: Hex, rows: [])"#;
    let mut file: BoardFile = read_unchecked("", plain).unwrap();
    (file.game, file.grid, file.rows) = (game, grid, rows);
    file
}

#[test]
fn a_draft_keeps_its_places_and_its_rows_are_trimmed() {
    let draft = Draft::from_rows(&rows("---/-X./-o-")).unwrap();
    assert_eq!(draft.cells().next().unwrap().0, Coord { column: 1, row: 1 });
    assert_eq!(draft.rows(Grid::Hex), ["x .", " o -"]);
    assert_eq!(draft.rows(Grid::Square), ["x .", "o -"]);
    assert_eq!(Draft::from_rows(&[]), Ok(Draft::default()));
    assert_eq!(Draft::default().rows(Grid::Hex), [""; 0]);
    let unknown_mark = Draft::from_rows(&rows("../.?")).unwrap_err();
    assert_eq!(unknown_mark.field, "rows[1]");
}

#[test]
fn a_stroke_lands_on_every_image() {
    use {Brush::*, Grid::*, Symmetry::*};
    let (hexagon, square, notched) = ("-../.../..-", ".../.../...", "....../.....-");
    for (before, grid, symmetry, brush, (column, row), after) in [
        (hexagon, Hex, None, Amber, (1, 0), "-x./.../..-"),
        (hexagon, Hex, Mirror, Amber, (1, 0), "-xo/.../..-"),
        (hexagon, Hex, HalfTurn, Azure, (1, 0), "-o./.../.x-"),
        (hexagon, Hex, Full, Amber, (1, 0), "-xo/o.x/xo-"),
        (hexagon, Hex, Full, Amber, (1, 1), "-../.x./..-"),
        (hexagon, Hex, Mirror, Cell, (-1, 1), "--..-/...../-..--"),
        ("../.-", Hex, Mirror, Amber, (0, 0), "xo/.-"),
        ("../..", Hex, HalfTurn, Amber, (0, 0), "x./.o"),
        (square, Square, Mirror, Amber, (0, 0), "x.o/.../..."),
        (square, Square, Mirror, Azure, (1, 0), ".o./.../..."),
        (square, Square, Full, Erase, (0, 0), "-.-/.../-.-"),
        ("../..", Square, Full, Amber, (0, 0), "xo/ox"),
        ("../.-", Square, Full, Cell, (0, 0), "../.."),
        ("xo", Square, HalfTurn, Cell, (0, 0), ".."),
        (notched, Square, Mirror, Amber, (0, 0), "x....o/.....-"),
        ("", Hex, Full, Amber, (-4, 7), "x"),
    ] {
        let about = Draft::from_rows(&rows(before)).unwrap();
        let mut draft = about.clone();
        draft.paint(Coord { column, row }, brush, symmetry, grid, &about);
        let painted = draft.rows(grid).join("/").replace(' ', "");
        assert_eq!(painted, after, "{before} {symmetry}");
    }
}

#[test]
fn a_symmetric_shape_stays_so_wherever_it_lies() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..400 {
        let grid = rng.choice([Grid::Hex, Grid::Square]).unwrap();
        let symmetry = rng.choice(Symmetry::ALL).unwrap();
        let mut place = || Coord {
            column: rng.i32(-9..9),
            row: rng.i32(-9..9),
        };
        let (mut about, mut draft) = (Draft::default(), Draft::default());
        for _ in 0..3 {
            about.paint(place(), Brush::Cell, Symmetry::None, grid, &draft);
        }
        for _ in 0..4 {
            draft.paint(place(), Brush::Cell, symmetry, grid, &about);
            about = draft.clone();
        }
        for (at, _) in about.cells() {
            draft.paint(at, Brush::Cell, symmetry, grid, &about);
        }
        assert_eq!(draft, about, "{symmetry} on {grid:?}");
    }
}

#[test]
fn every_fault_is_listed_at_once() {
    let wide = "x".repeat(27) + "-o";
    for (text, causes) in [
        ("x.o", &[][..]),
        ("x.-.o", &["not connected: no path joins a1 and d1"]),
        ("-", &["2 to 256 cells"]),
        (&wide, &["spans", "no legal first move", "not connected"]),
        (
            "..?/../.../...",
            &["row 1 has the unknown", "row 2 has 2 marks"],
        ),
    ] {
        let mut board = file(Game::Bloom, Grid::Square, rows(text));
        let faults = board.faults();
        assert_eq!(faults.len(), causes.len(), "{faults:?}");
        for (fault, cause) in faults.iter().zip(causes) {
            assert!(fault.cause.contains(cause), "{fault}");
        }
        board.name = String::new();
        board.margin = 5;
        assert_eq!(board.faults()[2..], faults);
    }
}

#[test]
fn terrain_is_painted_with_its_images_keeps_the_pieces_and_goes_with_its_cell() {
    let mut board = file(Game::Bloom, Grid::Square, rows("x../.../..o"));
    let mut paint = |column, row, brush| {
        let (about, at) = (board.draft().unwrap(), Coord { column, row });
        let mut draft = about.clone();
        draft.paint(at, brush, Symmetry::HalfTurn, Grid::Square, &about);
        board.set_draft(&draft);
        [&board.rows, &board.terrain].map(|rows| rows.join("/").replace(' ', ""))
    };
    assert_eq!(
        paint(0, 0, Brush::Terrain(Terrain::Rich)),
        ["x../.../..o", "*../.../..*"]
    );
    assert_eq!(paint(2, 0, Brush::Terrain(Terrain::Dry))[1], "*.~/.../~.*");
    assert_eq!(paint(2, 0, Brush::Erase), ["x.-/.../-.o", "*.-/.../-.*"]);
    assert_eq!(paint(2, 0, Brush::Cell)[1], "*../.../..*");
    assert_eq!(
        paint(0, 0, Brush::Terrain(Terrain::Plain)),
        ["x../.../..o", ""]
    );
}

#[test]
fn terrain_that_does_not_fit_its_board_is_located_and_explained() {
    for (game, terrain, field, cause) in [
        (
            Game::Bloom,
            "...",
            "terrain",
            "has 1 rows, and the board has 2",
        ),
        (Game::Bloom, ".../..", "terrain[1]", "has 2 marks"),
        (
            Game::Bloom,
            ".#./..-",
            "terrain[0]",
            "write . for plain, * for rich, ~ for dry",
        ),
        (
            Game::Bloom,
            ".../..*",
            "terrain[1]",
            "mark 3, where the board has no cell",
        ),
        (
            Game::Bloom,
            "-../..-",
            "terrain[0]",
            "mark 1, where the board has a cell",
        ),
        (Game::Blocks, "~../..-", "terrain", "only Bloom has terrain"),
    ] {
        let mut board = file(game, Grid::Square, rows("x../.o-"));
        board.terrain = rows(terrain);
        let fault = board.check().unwrap_err();
        assert!(
            fault.field == field && fault.cause.contains(cause),
            "{fault}"
        );
        assert_eq!(board.faults(), [fault]);
    }
}

#[test]
fn the_faults_agree_with_the_check() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..3000 {
        let (width, height) = (rng.usize(..4), rng.usize(..4));
        let mut mark = || rng.choice(['.', 'x', 'o', '-']).unwrap();
        let row = |_| (0..width).map(|_| mark()).collect();
        let rows = (0..height).map(row).collect();
        let game = rng.choice([Game::Bloom, Game::Blocks]).unwrap();
        let mut board = file(game, rng.choice([Grid::Hex, Grid::Square]).unwrap(), rows);
        board.margin = rng.choice([0, 1, 1, 1, 5]).unwrap();
        let first = board.faults().into_iter().next();
        assert_eq!(first, board.check().err(), "{board:?}");
    }
}
