//! Exact results.

use bloom_ai::{Limits, Player, Score, Thinker};
use bloom_rules::{Board, BoardSpec, Position, Side};

use crate::{blocks, hexagon, random_game, strategy, think};

fn margin(position: &Position) -> i32 {
    Thinker::new(1)
        .solve(position, &|| false, &mut |_| {})
        .margin
        .unwrap()
}

fn minimax(position: &Position) -> i32 {
    position.final_margin().unwrap_or_else(|| {
        let margin = |cell| -minimax(&position.play(cell).unwrap().after);
        position
            .legal_moves()
            .into_iter()
            .map(margin)
            .max()
            .unwrap()
    })
}

#[test]
fn the_small_boards_have_their_known_results() {
    assert_eq!(margin(&hexagon(2)), 1);
    assert_eq!(margin(&blocks(2)), -1);
    assert_eq!(margin(&blocks(3)), -1);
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
            let solution = Thinker::new(seed).solve(&position, &|| false, &mut |_| {});
            assert_eq!(solution.margin, Some(minimax(&position)), "{position}");
            let reached = solution
                .best
                .map(|cell| -minimax(&position.play(cell).unwrap().after));
            assert_eq!(
                reached.or(position.final_margin()),
                solution.margin,
                "{position}"
            );
        }
    }
}

#[test]
fn oracle_is_perfect_from_eighteen_empty_cells_whatever_its_budget() {
    let position = random_game(hexagon(4), 2)
        .find(|it| it.legal_moves().len() == 18)
        .unwrap();
    let mut oracle = strategy("oracle");
    oracle.bloom.nodes = 1;
    oracle.bloom.mistakes.percent = 100;
    oracle.bloom.mistakes.size = 9000;
    let mut score = None;
    let thought = Thinker::new(1).think(
        &position,
        &Player::Tier(oracle),
        Limits::default(),
        &|| false,
        &mut |report| score = Some(report.score),
    );
    let best = margin(&position);
    assert_eq!(score, Some(Score::Exact(best)));
    assert_eq!(
        -margin(&position.play(thought.best.unwrap()).unwrap().after),
        best
    );
}

#[test]
fn a_brimful_board_is_settled_in_one_depth() {
    let text = "BcCcB/cDdDc/CdDdC/cDdDc/BcCcB x";
    let position = blocks(5).board().parse_position(text).unwrap();
    let thought = think(
        &mut Thinker::new(1),
        &position,
        &Player::Tier(strategy("oracle")),
    );
    assert_eq!(thought.nodes, position.legal_moves().len() as u64);
    assert_eq!(
        position.play(thought.best.unwrap()).unwrap().after.winner(),
        Some(Side::Amber)
    );
}

#[test]
fn where_ties_flip_the_budget_holds_until_three_moves_later() {
    let board = Board::with_chain_margin(BoardSpec::bloom_hexagon(4), 0).unwrap();
    let mut oracle = strategy("oracle");
    oracle.bloom.nodes = 100;
    let oracle = Player::Tier(oracle);
    for (empty, is_bound) in [(16, true), (15, false)] {
        let position = random_game(board.start(), 2).find(|it| it.legal_moves().len() == empty);
        let thought = think(&mut Thinker::new(1), &position.unwrap(), &oracle);
        assert_eq!(thought.nodes <= 100, is_bound);
    }
}
