//! The solver's exact results, and when a tier turns to it.

use bloom_ai::{Player, Score, Thinker};
use bloom_rules::{Board, BoardSpec, Position, Side};

use crate::{after, blocks, hexagon, random_game, solved_margin, strategy, think};

fn with_empty_cells(start: Position, empty: usize) -> Position {
    let found = random_game(start, 2).find(|it| it.legal_moves().len() == empty);
    found.unwrap()
}

fn minimax(position: &Position) -> i32 {
    position.final_margin().unwrap_or_else(|| {
        let margin = |cell| -minimax(&after(position, cell));
        let margins = position.legal_moves().into_iter().map(margin);
        margins.max().unwrap()
    })
}

#[test]
fn the_small_boards_have_their_known_results() {
    assert_eq!(solved_margin(&hexagon(2)), 1);
    assert_eq!(solved_margin(&blocks(2)), -1);
    assert_eq!(solved_margin(&blocks(3)), -1);
}

#[test]
fn the_solver_agrees_with_minimax_over_whole_positions() {
    for seed in 0..8 {
        for (start, moves) in [
            (hexagon(3), 29),
            (hexagon(5), 84),
            (blocks(2), 1),
            (blocks(3), 9),
        ] {
            let position = random_game(start, seed).take(moves + 1).last().unwrap();
            let solution = Thinker::new(seed).solve(&position, &[], &|| false, &mut |_| {});
            assert_eq!(solution.margin, Some(minimax(&position)), "{position}");
            let reached = solution.best.map(|cell| -minimax(&after(&position, cell)));
            let reached = reached.or(position.final_margin());
            assert_eq!(reached, solution.margin, "{position}");
        }
    }
}

#[test]
fn oracle_is_perfect_from_eighteen_empty_cells_whatever_its_budget() {
    let position = with_empty_cells(hexagon(4), 18);
    let mut oracle = strategy("oracle");
    oracle.bloom.nodes = 1;
    oracle.bloom.mistakes.percent = 100;
    oracle.bloom.mistakes.size = 9000;
    let (chosen, last) = think(1, &position, &Player::Tier(oracle));
    let best = solved_margin(&position);
    assert_eq!(last.unwrap().score, Score::Exact(best));
    let next = after(&position, chosen.best.unwrap());
    assert_eq!(-solved_margin(&next), best);
}

#[test]
fn a_brimful_board_is_settled_in_one_depth() {
    let text = "BcCcB/cDdDc/CdDdC/cDdDc/BcCcB x";
    let position = blocks(5).board().parse_position(text).unwrap();
    let (chosen, _) = think(1, &position, &Player::Tier(strategy("oracle")));
    assert_eq!(chosen.nodes, position.legal_moves().len() as u64);
    let next = after(&position, chosen.best.unwrap());
    assert_eq!(next.winner(), Some(Side::Amber));
}

#[test]
fn where_ties_flip_the_budget_holds_until_three_moves_later() {
    let mut spec = BoardSpec::bloom_hexagon(4);
    spec.chain_margin = 0;
    let board = Board::new(spec).unwrap();
    let mut oracle = strategy("oracle");
    oracle.bloom.nodes = 100;
    let oracle = Player::Tier(oracle);
    for (empty, is_bound) in [(16, true), (15, false)] {
        let (chosen, _) = think(1, &with_empty_cells(board.start(), empty), &oracle);
        assert_eq!(chosen.nodes <= 100, is_bound);
    }
}
