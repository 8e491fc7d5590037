//! Saving a design over the file that it came from.

use bloom_content::{
    BoardFile, KeyMap, Schema, Theme, TierFile, built_in, read, read_unchecked, rewrite, write,
};
use bloom_rules::{Game, Grid};
use fastrand::Rng;

const TIER: &str = include_str!("samples/v1.tier");
const BOARD: &str = r#"// Mine (é)
BoardFile(
  name : "Mine", /* short */ version: 1,
  game: Bloom, grid: Square,
  rows: [
    "x . .", // top
    // middle
    ". . .",
    ". . o" // bottom
  ] // no margin
)"#;

fn open<T: Schema>(bytes: impl AsRef<[u8]>) -> T {
    read_unchecked("file", bytes.as_ref()).unwrap()
}

fn edited<T: Schema>(old: &str, edit: impl FnOnce(&mut T)) -> String {
    let mut value = open(old);
    edit(&mut value);
    String::from_utf8(rewrite(old.as_bytes(), &value)).unwrap()
}

/// The ways in which other editors save a text.
fn savings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', "\r").into(),
        text.replace(": ", ":\u{a0}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn an_unfinished_design_opens_but_a_newer_one_does_not() {
    let even = BOARD.replace("x . .", "x . -");
    assert!(read::<BoardFile>("file", even.as_bytes()).is_err());
    assert_eq!(open::<BoardFile>(&even).rows[0], "x . -");
    let newer = read_unchecked::<BoardFile>("file", BOARD.replace("n: 1", "n: 2").as_bytes());
    assert!(newer.unwrap_err().cause.contains("2 is newer"));
}

#[test]
fn a_design_saved_untouched_keeps_every_byte() {
    for old in savings(BOARD) {
        assert_eq!(rewrite(&old, &open::<BoardFile>(&old)), old);
    }
}

#[test]
fn only_what_changed_is_replaced() {
    type Edit = fn(&mut BoardFile);
    let cases: [(Edit, &str, &str); 8] = [
        (
            |board| board.name = "\"Yours\"".into(),
            "\"Mine\"",
            r#""\"Yours\"""#,
        ),
        (|board| board.grid = Grid::Hex, "Square", "Hex"),
        (
            |board| board.margin = 2,
            "] // no margin",
            "], // no margin\n  margin: 2,",
        ),
        (|board| board.rows[1] = ". - .".into(), ". . .", ". - ."),
        (
            |board| board.rows.insert(0, "-".into()),
            "\"x",
            "\"-\",\n    \"x",
        ),
        (
            |board| board.rows.insert(1, "-".into()),
            "top",
            "top\n    \"-\",",
        ),
        (
            |board| board.rows.push("-".into()),
            " // bottom",
            ", // bottom\n    \"-\",",
        ),
        (|board| drop(board.rows.remove(1)), "    \". . .\",\n", ""),
    ];
    for (edit, from, to) in cases {
        let expected = BOARD.replace(from, to);
        assert_eq!(edited(BOARD, edit), expected);
        // New text has ordinary spaces.
        let alike = savings(BOARD)
            .into_iter()
            .zip(savings(&expected))
            .enumerate();
        for (_, (old, new)) in alike.filter(|&(index, _)| index != 2 || !to.contains(": ")) {
            assert_eq!(rewrite(&old, &open::<BoardFile>(&expected)), new, "{to}");
        }
    }
}

#[test]
fn a_value_deep_in_a_theme_changes_one_line() {
    let night = built_in()
        .into_iter()
        .find(|file| file.path == "themes/night.theme")
        .unwrap();
    let old = format!("// Mine\n{}", str::from_utf8(&night.bytes).unwrap());
    let new = edited(&old, |theme: &mut Theme| theme.post.bloom.knee = 0.125);
    let changed = new.lines().zip(old.lines()).filter(|(new, old)| new != old);
    assert_eq!(
        changed.map(|(new, _)| new.trim()).collect::<Vec<_>>(),
        ["knee: 0.125,"]
    );
}

#[test]
fn a_list_of_tuples_is_patched_within_its_line() {
    let old = r#"(version: 1, bindings: [(Undo, ["Z"]), /* rare */ (Redo, ["Y"])])"#;
    let new = old.replace(r#""Z""#, r#""Z", "U","#);
    assert_eq!(
        rewrite(old.as_bytes(), &open::<KeyMap>(&new)),
        new.as_bytes()
    );
}

#[test]
fn what_does_not_read_is_written_afresh() {
    let board: BoardFile = open(BOARD);
    for old in [
        &b""[..],
        b"\xff\xfe(",
        &BOARD.as_bytes()[..60],
        TIER.as_bytes(),
    ] {
        assert_eq!(rewrite(old, &board), write(&board).as_bytes());
    }
}

#[test]
fn any_run_of_edits_reads_back_and_keeps_the_comments() {
    let mut dice = Rng::with_seed(16);
    let words = ["", ". x", ". x", "// \"", "/* ),", "é\n\\", "]:"];
    for round in 0..300 {
        let text = [
            BOARD,
            "/* short */(version:1,name:\"\",game:Bloom,grid:Hex,rows:[\"\",\"\"])// no margin",
        ][round % 2];
        let mut bytes = dice.choice(savings(text)).unwrap();
        let mut board: BoardFile = open(&bytes);
        for _ in 0..8 {
            for _ in 0..dice.usize(1..4) {
                let (word, at) = (
                    dice.choice(words).unwrap().to_owned(),
                    dice.usize(..=board.rows.len()),
                );
                match dice.u8(..8) {
                    0 => board.name = word,
                    1 => board.margin = dice.u8(..3),
                    2 => board.game = dice.choice([Game::Bloom, Game::Blocks]).unwrap(),
                    3 => board.rows.truncate(at),
                    4 => drop(board.rows.drain(..at)),
                    _ => board.rows.insert(at, word),
                }
            }
            bytes = rewrite(&bytes, &board);
            assert_eq!(open::<BoardFile>(&bytes), board);
            let shown = String::from_utf8_lossy(&bytes).replace('\0', "");
            assert!(
                shown.contains("/* short */") && shown.contains("// no margin"),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_weight_that_was_left_out_is_added() {
    let old = write(&open::<TierFile>(TIER));
    let kept: Vec<_> = old.lines().filter(|line| !line.contains("prey")).collect();
    let old = format!("// Mine\n{}", kept.join("\n"));
    let new = edited(&old, |tier: &mut TierFile| {
        tier.strategy.bloom.weights.prey = 7
    });
    assert_eq!(new.replace("                prey: 7,\n", ""), old);
    assert_eq!(open::<TierFile>(new).strategy.bloom.weights.prey, 7);
}

#[test]
fn an_optional_field_comes_and_goes_without_touching_the_rest() {
    let old = "// Mine.\n(\n  version: 1, name: \"A\", game: Bloom, grid: Hex,\n  rows: [\"x.o\"], // Short.\n)";
    let plain: bloom_content::BoardDesign = read("", old.as_bytes()).unwrap();
    let (mut chained, mut dressed) = (plain.clone(), plain.clone());
    (chained.chain_margin, dressed.theme) = (Some(0), "reef".into());
    let there = rewrite(old.as_bytes(), &chained);
    assert_eq!(rewrite(&there, &plain), old.as_bytes());
    assert_eq!(rewrite(&there, &dressed), rewrite(old.as_bytes(), &dressed));
}
