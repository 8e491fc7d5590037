//! Terrain, and boards with an even number of cells.

use bloom_rules::{Board, BoardError, BoardSpec, Coord, Game, Grid, Side, Terrain};

use crate::{play, spec};

const CENTRE: Coord = Coord { column: 0, row: 0 };

fn with_centre(kind: Terrain) -> Board {
    let mut spec = BoardSpec::bloom_hexagon(2);
    spec.terrain.push((CENTRE, kind));
    Board::new(spec).unwrap()
}

#[test]
fn a_dry_cell_flips_on_a_tie_and_a_sheltered_one_takes_two_more() {
    let flips = |position| {
        Terrain::ALL.map(|kind| {
            let position = with_centre(kind).parse_position(position).unwrap();
            !play(&position, "b3").waves.is_empty()
        })
    };
    assert_eq!(
        flips(".../..../..oo./..../... x"),
        [false, false, true, false]
    );
    assert_eq!(
        flips(".../..../..o../..../... x"),
        [true, true, true, false]
    );
    assert_eq!(flips(".../..../..ox./..../... x"), [true; 4]);
}

#[test]
fn a_rich_cell_counts_three_and_can_outweigh_a_majority() {
    let board = with_centre(Terrain::Rich);
    let end = board.parse_position("xxx/xxxx/xxoxo/oooo/ooo o").unwrap();
    assert_eq!(Side::BOTH.map(|side| end.count(side)), [10, 9]);
    assert_eq!(Side::BOTH.map(|side| end.score(side)), [10, 11]);
    assert_eq!(
        (end.winner(), end.final_margin()),
        (Some(Side::Azure), Some(1))
    );
    assert_eq!((board.points(), board.largest_head_start()), (21, 20));
}

#[test]
fn a_level_score_goes_to_azure_whoever_is_to_move() {
    let board = Board::new(spec(
        Game::Bloom,
        Grid::Hex,
        (0..4).map(|column| (column, 0)),
    ))
    .unwrap();
    assert!(board.can_tie() && !with_centre(Terrain::Rich).can_tie());
    assert_eq!(board.largest_head_start(), 2);
    for end in ["xxoo x", "xxoo o"] {
        let end = board.parse_position(end).unwrap();
        assert_eq!(
            (end.winner(), end.final_margin()),
            (Some(Side::Azure), Some(0))
        );
    }
}

#[test]
fn terrain_lies_on_the_cells_of_a_bloom_board() {
    let refusal = |mut spec: BoardSpec, terrain: &[_]| {
        spec.terrain = terrain.to_vec();
        Board::new(spec).unwrap_err()
    };
    let (dry, far) = ((CENTRE, Terrain::Dry), Coord { column: 9, row: 9 });
    assert_eq!(
        refusal(BoardSpec::blocks_square(3), &[dry]),
        BoardError::NoTerrain
    );
    for stray in [(far, Terrain::Dry), (CENTRE, Terrain::Rich)] {
        let refused = refusal(BoardSpec::bloom_hexagon(2), &[dry, stray]);
        assert_eq!(refused, BoardError::StrayTerrain);
    }
    assert_eq!(with_centre(Terrain::Plain), crate::hexagon(2));
}
