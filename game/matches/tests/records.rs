//! Records as they are written, and as people pass them on.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use bloom_content::{diagnostic::Diagnostic, files::DataFile, library::Library};
use bloom_matches::link::{packed::unpack, record_fragment};
use bloom_matches::{Match, Step, record::Record, seats::PlayerKind};
use bloom_rules::{Position, Side};
use flate2::{Compression, read::ZlibEncoder};
use std::io::Read;

const SAMPLE: &str = include_str!("../../content/tests/samples/v1.record");

fn parse(text: &str) -> Result<Record, Diagnostic> {
    Ok(Record::read("file", text.as_bytes())?)
}

fn calm() -> PlayerKind {
    PlayerKind::Tier("calm".into())
}

fn final_position(record: &Record) -> Position {
    let game = Match::from_record(record.clone(), None).unwrap();
    game.position().clone()
}

#[test]
fn a_version_1_record_reads_and_is_written_the_same() {
    let record = parse(SAMPLE).unwrap();
    assert_eq!(record.seats, [PlayerKind::Human, calm()]);
    assert_eq!((&*record.id, record.seed), ("small", u64::MAX));
    let end = final_position(&record);
    assert_eq!(end.to_string(), "o../.o../..o../..../.xx o");
    assert_eq!(record.to_string(), SAMPLE);
}

#[test]
fn a_match_on_any_board_survives_its_record_at_any_length() {
    for entry in Library::new(&[]).boards() {
        let mut record = Record {
            id: entry.id.clone(),
            board: entry.value.clone(),
            seats: [PlayerKind::Tier("my tier".into()), PlayerKind::Human],
            seed: 0,
            has_swap_rule: false,
            steps: Vec::new(),
        };
        assert_eq!(parse(&record.to_string()).as_ref(), Ok(&record));
        let mut position = entry.value.board.start();
        while let Some(&cell) = position.legal_moves().last() {
            position = position.play(cell).unwrap().after;
            record.steps.push(Step::Move(cell));
        }
        assert_eq!(parse(&record.to_string()).as_ref(), Ok(&record));
        assert_eq!(final_position(&record), position);
    }
}

#[test]
fn a_record_that_was_passed_on_reads_the_same() {
    for text in [
        SAMPLE.to_uppercase(),
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        format!("\n# From a friend\n  {}", SAMPLE.replace('\n', " \n\n\t")),
        SAMPLE.replace(' ', " \u{a0}\t"),
        SAMPLE.trim_end().replace("c3 c2 ", "\nc3,\nc2, "),
    ] {
        assert_eq!(parse(&text), parse(SAMPLE), "{text}");
    }
}

#[test]
fn a_mistake_is_located_and_explained() {
    for (from, to, expected) in [
        (
            "b5",
            "c3",
            "15:13: move 3 (c3) is illegal: c3 already belongs to",
        ),
        (
            "c2",
            "a1",
            "15:10: move 2 (a1) is illegal: \"a1\" is not a cell",
        ),
        ("record 1", "record 4", "1:14: version: 4 is newer"),
        ("bloom-record", "hello", "1:1: this is not a record"),
        (
            "grid hex",
            "grid hax",
            "5:6: unknown grid `hax`: did you mean `hex`?",
        ),
        ("margin 1", "margin 9", "6:8: margin: the margin must be"),
        (". . o - -", ". . o -", "11:9: rows: row 5 has 4 marks"),
        ("azure calm", "azure", "13:6: `azure` needs a value"),
        (
            "seed 1",
            "seed 2",
            "14:6: `28446744073709551615` is not a whole number",
        ),
        (
            "seed",
            "sead",
            "14:1: expected a line that starts with `seed`",
        ),
        ("end", "end\nb3", "17:1: there is more after `end`"),
    ] {
        let problem = parse(&SAMPLE.replace(from, to)).unwrap_err().to_string();
        assert!(
            problem.starts_with(&format!("file:{expected}")),
            "{to}: {problem}"
        );
    }
}

#[test]
fn a_record_cut_anywhere_is_never_taken_for_a_shorter_match() {
    for end in 0..SAMPLE.trim_end().len() {
        assert!(parse(&SAMPLE[..end]).is_err(), "{end}");
    }
    let problem = parse(&SAMPLE.replace(" b5\nend", "")).unwrap_err();
    assert!(problem.cause.contains("cut short"));
}

#[test]
fn a_built_in_board_gives_a_readable_link() {
    let mut record = parse(SAMPLE).unwrap();
    record.seats[0] = PlayerKind::Tier("a&b c".into());
    assert_eq!(
        record_fragment(&record, &Library::new(&[])),
        "board=small&amber=a%26b+c&azure=calm&seed=18446744073709551615&moves=c3,c2,b5"
    );
}

#[test]
fn any_other_board_travels_in_the_link() {
    let board = include_str!("../../content/tests/samples/v1.board");
    let overlaid = Library::new(&[DataFile {
        path: "small.board".into(),
        origin: "small.board".into(),
        bytes: board.replace("name: \"", "name: \"My ").into_bytes().into(),
    }]);
    let sample = parse(SAMPLE).unwrap();
    let own = Record {
        board: overlaid.board("small").unwrap().value.clone(),
        steps: Vec::new(),
        ..sample.clone()
    };
    let renamed = parse(&SAMPLE.replace("small", "ufo").replace("Small", "UFO")).unwrap();
    for record in [sample, own, renamed] {
        let link = record_fragment(&record, &overlaid);
        let value = link.strip_prefix("record=").unwrap();
        assert!(value.len() < 250, "{value}");
        let is_url_safe = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        assert!(value.chars().all(is_url_safe));
        assert_eq!(unpack(value), Ok(record));
    }
}

#[test]
fn a_version_1_link_reads_and_no_truncation_of_it_does() {
    let link = include_str!("../../content/tests/samples/v1.link");
    let value = link.strip_prefix("record=").unwrap();
    assert_eq!(unpack(value), Ok(parse(SAMPLE).unwrap()));
    for end in 0..value.len() / 4 * 4 - 8 {
        assert!(unpack(&value[..end]).is_err(), "{end}");
    }
}

#[test]
fn a_link_of_over_a_megabyte_is_refused_even_if_it_is_packed() {
    let mut record = parse(SAMPLE).unwrap();
    record.id = "long".into();
    record.steps = vec![record.steps[0]; 400_000];
    let link = record_fragment(&record, &Library::default());
    for value in [&link["record=".len()..], &"A".repeat(1_000_001)] {
        assert_eq!(unpack(value).unwrap_err().id(), "record-link-too-large");
    }
}

#[test]
fn a_player_is_told_in_a_whole_sentence() {
    let told = |bytes: &[u8], line| {
        let rejection = Record::read("file", bytes).unwrap_err();
        assert_eq!(rejection.problems[0].line, line, "{}", rejection.message);
        rejection.message.to_string()
    };
    let changed = |from, to, line| told(SAMPLE.replace(from, to).as_bytes(), line);
    assert_eq!(told(b" \n", 1), "The record is empty.");
    assert_eq!(
        told(&vec![b' '; 1_000_001], 0),
        "The record holds more than 1 MB."
    );
    assert_eq!(
        told(b"\x89PNG", 1),
        "This is not a record: it isn't plain text."
    );
    assert_eq!(
        told(b"hello", 1),
        "This is not a record, which starts with `bloom-record`."
    );
    assert_eq!(
        changed("\nend", "", 15),
        "The record is cut short: copy all of it, down to `end`."
    );
    assert_eq!(
        changed("record 1", "record 4", 1),
        "This record needs a newer version of the game."
    );
    assert_eq!(
        changed("game bloom", "game go", 4),
        "The record is of an unknown game, `go`."
    );
    assert_eq!(
        changed("margin 1", "margin 9", 6),
        "The record's board can't be played on: the margin must be 1 to 6, not 9."
    );
    assert_eq!(
        changed("c2", "c3", 15),
        "Move 2 (c3) can't be played: that cell is taken."
    );
    assert_eq!(
        changed("c2", "z9", 15),
        "Move 2 (z9) can't be played: the board has no such cell."
    );
    assert_eq!(
        unpack("abc").unwrap_err().to_string(),
        "The link is damaged or cut short: copy all of it again."
    );
}

#[test]
fn dashes_move_numbers_and_quote_marks_change_nothing() {
    let sample = SAMPLE.replace("small", "blocks-4");
    let quoted = |mark| {
        sample
            .lines()
            .map(|line| format!("{mark}{line}\n{mark}\n"))
            .collect()
    };
    let numbered = |moves| sample.replace("c3 c2 b5", moves);
    for text in [
        sample.replace('-', "\u{2013}"),
        sample.replace('-', "\u{2014}"),
        sample.replace('-', "\u{2212}"),
        numbered("1. c3 c2 2. b5"),
        numbered("1.c3 1...c2 2.b5"),
        numbered("\n1) c3\n2) c2\n3)b5"),
        quoted("> "),
        quoted(">> "),
        quoted("> > "),
        quoted(">"),
    ] {
        assert_eq!(parse(&text), Ok(parse(&sample).unwrap()), "{text}");
    }
    let problem = parse(&numbered("1. c3 c2 2.c3")).unwrap_err();
    assert_eq!((problem.line, problem.column), (15, 18));
    assert!(problem.cause.starts_with("move 3 (c3)"));
}

#[test]
fn an_id_is_refused_unless_it_can_be_written_and_read_again() {
    for (old, id) in [
        ("small", "record-long-board-id"),
        ("calm", "record-long-tier-id"),
    ] {
        let with = |letter: &str, count| {
            let text = SAMPLE.replace(old, &letter.repeat(count));
            Record::read("file", text.as_bytes())
        };
        for (letter, count) in [("a", 605), ("a", 640), ("\u{1f331}", 640)] {
            let record = with(letter, count).unwrap();
            assert_eq!(parse(&record.to_string()), Ok(record));
        }
        assert!(parse(&with("\u{1b}", 640).unwrap().to_string()).is_ok());
        // The third grows in lower case, and a save spells the fourth in seven bytes.
        for (letter, count) in [("a", 641), ("a", 3999), ("\u{130}", 400), ("\u{301}", 600)] {
            assert_eq!(with(letter, count).unwrap_err().message.id(), id);
        }
    }
}

/// Packs a record as old links do, which may end in `_` or `-`.
fn unguarded_link_value(record: &Record) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(record.to_string().as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .unwrap();
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

#[test]
fn a_link_survives_a_chat() {
    let library = Library::default();
    let mut record = parse(&SAMPLE.replace("small", "mine")).unwrap();
    let mut repaired = 0;
    for seed in 0..600 {
        record.seed = seed;
        // The last letter comes from the sum of the text's bytes.
        record.id = format!("mine{}", "a".repeat(seed as usize % 64));
        let link = record_fragment(&record, &library);
        let value = &link["record=".len()..];
        assert!(!value.ends_with(['_', '-']), "{value}");
        let unguarded = unguarded_link_value(&record);
        let clipped = unguarded.trim_end_matches(['_', '-']);
        repaired += usize::from(clipped != unguarded);
        for value in [value, &unguarded, clipped] {
            for trailing_text in ["", " see you", " ok", ").", " à bientôt!"] {
                let read = unpack(&format!("{value}{trailing_text}"));
                assert_eq!(read.as_ref(), Ok(&record), "{value}{trailing_text}");
            }
        }
    }
    assert!(repaired > 0);
}

const WITH_EVERY_OPTION: &str = include_str!("../../content/tests/samples/v2.record");

#[test]
fn a_record_with_every_option_reads_and_is_written_the_same_and_so_is_its_link() {
    let whole = parse(WITH_EVERY_OPTION).unwrap();
    let board = &whole.board.board;
    assert_eq!((board.chain_margin(), board.head_start()), (0, -4));
    assert!(whole.has_swap_rule && whole.is_swapped());
    assert_eq!(whole.resigned(), Some(Side::Azure));
    assert_eq!(whole.to_string(), WITH_EVERY_OPTION);
    let game = Match::from_record(whole.clone(), None).unwrap();
    assert_eq!(game.seats().recorded(), [calm(), PlayerKind::Human]);

    let link = record_fragment(&whole, &Library::new(&[]));
    let value = link.strip_prefix("record=").unwrap();
    assert_eq!(unpack(value), Ok(whole));
}

#[test]
fn a_mistaken_option_is_located_and_explained() {
    for (from, to, expected) in [
        ("head -4", "head 3", "17:6: "),
        ("chain-margin 0", "chain-margin 7", "7:14: "),
        ("swap 1", "swap 0", "move 2 (swap) is illegal"),
        ("swap c2", "c2 swap", "move 3 (swap) is illegal"),
        ("resigned azure", "resigned me", "18:10: "),
    ] {
        let problem = parse(&WITH_EVERY_OPTION.replace(from, to)).unwrap_err();
        assert!(problem.to_string().contains(expected), "{to}: {problem}");
    }
}

const WITH_TERRAIN: &str = include_str!("../../content/tests/samples/v3.record");

#[test]
fn a_record_carries_its_terrain_however_a_chat_has_written_the_marks() {
    let whole = parse(WITH_TERRAIN).unwrap();
    assert_eq!(
        (whole.board.board.points(), whole.board.board.can_tie()),
        (8, true)
    );
    assert_eq!(whole.to_string(), WITH_TERRAIN);
    let link = record_fragment(&whole, &Library::new(&[]));
    assert_eq!(
        unpack(link.strip_prefix("record=").unwrap()).as_ref(),
        Ok(&whole)
    );
    for passed_on in [
        WITH_TERRAIN.replace('*', "\\*").replace('~', "\\~"),
        WITH_TERRAIN
            .replace('~', "\u{223c}")
            .replace('^', "\u{2c6}"),
    ] {
        assert_eq!(parse(&passed_on).as_ref(), Ok(&whole));
    }
    let problem = parse(&WITH_TERRAIN.replace("^ . .", "^ .")).unwrap_err();
    assert!(problem.to_string().contains("10:9: "), "{problem}");
}

#[test]
fn boards_that_differ_only_in_terrain_give_their_matches_different_ids() {
    let id = |text: &str| {
        let game = Match::from_record(parse(text).unwrap(), None).unwrap();
        bloom_matches::MatchId::candidates(&game).next()
    };
    assert_ne!(id(WITH_TERRAIN), id(&WITH_TERRAIN.replace('*', ".")));
}
