//! Saving a design over the file that it came from.

use bloom_content::schema::{Schema, read, read_unchecked, rewrite, write};
use bloom_content::{board::BoardFile, keys::KeyMap, text, theme::Theme, tier::TierFile};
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

/// A text in the encodings, line endings and spaces that other editors save.
fn encodings(text: &str) -> [Vec<u8>; 6] {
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
    let ragged = BOARD.replace("x . .", "x .");
    assert!(read::<BoardFile>("file", ragged.as_bytes()).is_err());
    assert_eq!(open::<BoardFile>(&ragged).rows[0], "x .");
    let newer = read_unchecked::<BoardFile>("file", BOARD.replace("n: 1", "n: 2").as_bytes());
    assert!(newer.unwrap_err().cause.contains("2 is newer"));
}

#[test]
fn a_design_saved_untouched_keeps_every_byte() {
    for old in encodings(BOARD) {
        assert_eq!(rewrite(&old, &open::<BoardFile>(&old)), old);
    }
}

#[test]
fn only_what_changed_is_replaced() {
    let check = |edit: fn(&mut BoardFile), from: &str, to: &str| {
        let expected = BOARD.replace(from, to);
        assert_eq!(edited(BOARD, edit), expected);
        // A changed UTF-16 file becomes plain UTF-8, and new text has ordinary spaces.
        let mut saved = encodings(&expected);
        saved[3..5].fill(expected.replace('\n', "\r\n").into_bytes());
        let pairs = encodings(BOARD).into_iter().zip(saved).enumerate();
        for (_, (old, new)) in pairs.filter(|&(index, _)| index != 2 || !to.contains(": ")) {
            assert_eq!(rewrite(&old, &open::<BoardFile>(&expected)), new, "{to}");
        }
    };
    check(|it| it.name = "\"A\"".into(), "\"Mine\"", r#""\"A\"""#);
    check(|it| it.grid = Grid::Hex, "Square", "Hex");
    let with_margin = "], // no margin\n  margin: 2,";
    check(|it| it.margin = 2, "] // no margin", with_margin);
    check(|it| it.rows[1] = ". - .".into(), ". . .", ". - .");
    check(|it| it.rows.insert(0, "-".into()), "\"x", "\"-\",\n    \"x");
    check(|it| it.rows.insert(1, "-".into()), "top", "top\n    \"-\",");
    let with_last_row = ", // bottom\n    \"-\",";
    check(|it| it.rows.push("-".into()), " // bottom", with_last_row);
    check(|it| drop(it.rows.remove(1)), "    \". . .\",\n", "");
}

#[test]
fn a_value_deep_in_a_theme_changes_one_line() {
    let night = include_str!("../../../data/themes/night.theme");
    let old = format!("// Mine\n{night}");
    let new = edited(&old, |theme: &mut Theme| theme.post.bloom.knee = 0.125);
    let changed = new.lines().zip(old.lines()).filter(|(new, old)| new != old);
    let changed = Vec::from_iter(changed.map(|(new, _)| new.trim()));
    assert_eq!(changed, ["knee: 0.125,"]);
}

#[test]
fn a_list_of_tuples_is_patched_within_its_line() {
    let old = r#"(version: 1, bindings: [(Undo, ["Z"]), /* rare */ (Redo, ["Y"])])"#;
    let new = old.replace(r#""Z""#, r#""Z", "U","#);
    assert_eq!(edited(old, |keys: &mut KeyMap| *keys = open(&new)), new);
}

#[test]
fn a_file_that_does_not_parse_is_written_afresh() {
    let board: BoardFile = open(BOARD);
    let cut_short = &BOARD.as_bytes()[..60];
    for old in [b"", &b"\xff\xfe("[..], cut_short, TIER.as_bytes()] {
        assert_eq!(rewrite(old, &board), write(&board).as_bytes());
    }
}

#[test]
fn any_run_of_edits_reads_back_and_keeps_the_comments() {
    let mut rng = Rng::with_seed(16);
    let words = ["", ". x", ". x", "// \"", "/* ),", "é\n\\", "]:"];
    for round in 0..300 {
        let source = [
            BOARD,
            "/* short */(version:1,name:\"\",game:Bloom,grid:Hex,rows:[\"\",\"\"])// no margin",
        ][round % 2];
        let mut bytes = rng.choice(encodings(source)).unwrap();
        let mut board: BoardFile = open(&bytes);
        for _ in 0..8 {
            for _ in 0..rng.usize(1..4) {
                let word = rng.choice(words).unwrap().to_owned();
                let at = rng.usize(..=board.rows.len());
                match rng.u8(..8) {
                    0 => board.name = word,
                    1 => board.margin = rng.u8(..3),
                    2 => board.game = rng.choice([Game::Bloom, Game::Blocks]).unwrap(),
                    3 => board.rows.truncate(at),
                    4 => drop(board.rows.drain(..at)),
                    _ => board.rows.insert(at, word),
                }
            }
            bytes = rewrite(&bytes, &board);
            assert_eq!(open::<BoardFile>(&bytes), board);
            let shown = text::decode(&bytes).0;
            assert!(shown.contains("/* short */"), "{shown}");
            assert!(shown.contains("// no margin"), "{shown}");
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
    let plain: BoardFile = read("", old.as_bytes()).unwrap();
    let (mut chained, mut themed) = (plain.clone(), plain.clone());
    (chained.chain_margin, themed.theme) = (Some(0), "reef".into());
    let with_chain = rewrite(old.as_bytes(), &chained);
    assert_eq!(rewrite(&with_chain, &plain), old.as_bytes());
    let with_theme = rewrite(old.as_bytes(), &themed);
    assert_eq!(rewrite(&with_chain, &themed), with_theme);
}
