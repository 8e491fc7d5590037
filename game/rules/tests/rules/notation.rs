//! Cells and positions as text.

use bloom_rules::{Coord, NotationError, Side};

use crate::{blocks, hexagon};

#[test]
fn the_classic_board_has_its_known_names() {
    let board = hexagon(4);
    let start = "x..../....../......./......../........./......../......./....../....o x";
    assert_eq!(board.start().to_string(), start);
    for (name, row) in [("e1", -4), ("E5", 0), ("e9", 4)] {
        let cell = board.cell_at(Coord { column: 0, row });
        assert_eq!(board.parse_cell(name).ok(), cell);
    }
}

#[test]
fn a_bad_cell_name_is_quoted_harmlessly() {
    let board = hexagon(4);
    for name in ["", "e", "a1", "e10", "e+5", "é5"] {
        let unknown = NotationError::UnknownCell(name.into());
        assert_eq!(board.parse_cell(name), Err(unknown));
    }
    let message = board.parse_cell("\x1b[2J").unwrap_err().to_string();
    assert_eq!(message, r#""\u{1b}[2J" is not a cell of this board"#);
}

#[test]
fn a_bad_position_names_the_place_and_the_cause() {
    let shape = "a position is its rows, a space, and the side to move: x or o";
    let mark = "'é' at b2 is not one of: A to Z, a to z or a dot";
    let overfull = "b1 is overfull, which only a won position allows";
    for (text, message) in [
        ("../..", shape),
        ("../.. y", shape),
        ("../../.. x", "the position has 3 rows, and the board has 2"),
        ("../... x", "row 2 has 3 cells, and the board's has 2"),
        ("../.é x", mark),
        (".C/.. x", overfull),
    ] {
        let error = blocks(2).parse_position(text).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
    let error = hexagon(1).parse_position("A./.../.. x").unwrap_err();
    assert_eq!(error.to_string(), "'A' at b1 is not one of: x, o or a dot");
}

#[test]
fn a_won_position_may_be_overfull() {
    let position = blocks(2).parse_position("AH/AZ o").unwrap();
    assert_eq!(position.winner(), Some(Side::Amber));
    assert_eq!(position.legal_moves(), []);
    assert_eq!(position.to_string(), "AH/AZ o");
}
