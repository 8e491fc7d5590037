//! The chain margin and the head start.

use bloom_rules::{BoardError, Side};

use crate::{blocks, hexagon, play, with_margins};

#[test]
fn a_tie_flips_in_a_later_wave_at_chain_margin_0_and_never_in_the_first() {
    let waves = |position, name| {
        [1, 0].map(|chain_margin| {
            let board = with_margins(2, 1, chain_margin).unwrap();
            let position = board.parse_position(position).unwrap();
            play(&position, name).waves.len()
        })
    };
    let three_in_a_row = ".../..../xooo./..../... x";
    assert_eq!(waves(three_in_a_row, "b2"), [1, 3]);
    let tied_at_once = ".../..../.ooo./..../... x";
    assert_eq!(waves(tied_at_once, "a3"), [0, 0]);
}

#[test]
fn a_head_start_is_added_to_one_sides_count_and_can_turn_the_result() {
    let full = "xxx/xxxx/xxxoo/oooo/ooo o";
    for (cells, scores, winner, margin) in [
        (0, [10, 9], Side::Amber, -1),
        (2, [10, 11], Side::Azure, 1),
        (-4, [14, 9], Side::Amber, -5),
    ] {
        let board = hexagon(2).with_head_start(cells).unwrap();
        let end = board.parse_position(full).unwrap();
        assert_eq!(Side::BOTH.map(|side| end.score(side)), scores);
        assert_eq!(end.winner(), Some(winner));
        assert_eq!(end.final_margin(), Some(margin));
        assert_eq!(board == hexagon(2), cells == 0);
    }
}

#[test]
fn a_head_start_that_allows_a_draw_or_no_contest_is_refused() {
    for cells in [1, -3, 20, -20, i32::MIN] {
        let refusal = BoardError::HeadStart { cells, most: 18 };
        assert_eq!(hexagon(2).with_head_start(cells), Err(refusal));
    }
    assert_eq!(blocks(4).with_head_start(2), Err(BoardError::NoHeadStart));
}
