//! Which boards are refused, and why.

use bloom_rules::{Board, BoardError, BoardSpec, Game, Grid, Side};

use crate::{hexagon, spec, with_margins};

fn squares(places: impl IntoIterator<Item = (i32, i32)>) -> Result<Board, BoardError> {
    Board::new(spec(Game::Blocks, Grid::Square, places))
}

#[test]
fn size_and_span_have_limits() {
    let rows_of_16 = |count| squares((0..count).map(|index| (index % 16, index / 16)));
    assert_eq!(rows_of_16(1), Err(BoardError::CellCount(1)));
    assert_eq!(rows_of_16(256).unwrap().cell_count(), 256);
    assert_eq!(rows_of_16(257), Err(BoardError::CellCount(257)));
    let line = |length| squares((0..length).map(|column| (column, 0)));
    assert!(line(26).unwrap().parse_cell("z1").is_ok());
    let (columns, rows) = (27, 1);
    assert_eq!(line(27), Err(BoardError::Span { columns, rows }));
}

#[test]
fn extreme_coordinates_do_not_overflow() {
    let (columns, rows) = (1, 1 << 32);
    let span = BoardError::Span { columns, rows };
    assert_eq!(squares([(0, i32::MIN), (0, i32::MAX)]), Err(span));
    let far = squares([(i32::MAX, i32::MIN), (i32::MAX - 1, i32::MIN)]).unwrap();
    assert_eq!(far.cell_name(far.cells().last().unwrap()), "b1");
}

#[test]
fn cells_are_distinct_and_connected() {
    let duplicate = BoardError::Duplicate("b1".into());
    assert_eq!(squares([(0, 0), (1, 0), (1, 0)]), Err(duplicate));
    let diagonal = [(1, 0), (0, 1)];
    let apart = BoardError::Disconnected(Some(["b1".into(), "a2".into()]));
    assert_eq!(squares(diagonal), Err(apart));
    assert!(Board::new(spec(Game::Blocks, Grid::Hex, diagonal)).is_ok());
}

#[test]
fn bloom_needs_a_margin_within_reach() {
    for margin in [0, 7] {
        let refusal = BoardError::Margin { margin, most: 6 };
        assert_eq!(with_margins(2, margin, 1), Err(refusal));
    }
}

#[test]
fn there_must_be_a_first_move() {
    for mut spec in [BoardSpec::bloom_hexagon(1), BoardSpec::blocks_square(2)] {
        for side in Side::BOTH {
            spec.cells
                .iter_mut()
                .for_each(|(_, owner)| *owner = Some(side));
            assert_eq!(Board::new(spec.clone()), Err(BoardError::NoFirstMove));
        }
    }
}

#[test]
fn the_order_of_cells_does_not_matter() {
    let mut spec = hexagon(2).spec();
    spec.cells.reverse();
    assert_eq!(Board::new(spec), Ok(hexagon(2)));
}
