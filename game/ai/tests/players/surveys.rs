//! Surveys of every move, and the scales that their scores are shown on.

use bloom_ai::{Finding, Score, Survey, Task};
use bloom_rules::{Game, Position};

use crate::{after, ask, blocks, hexagon, random_game, solved_margin, strategy};

fn task(tier: &str, nodes: u64, may_be_swapped: bool) -> Task {
    Task::Survey {
        strategy: strategy(tier),
        nodes,
        may_be_swapped,
    }
}

fn expect_survey(result: Result<Finding, String>) -> Survey {
    match result {
        Ok(Finding::Survey(survey)) => survey,
        other => panic!("no survey: {other:?}"),
    }
}

fn survey(position: &Position, nodes: u64) -> Survey {
    expect_survey(ask(position, task("oracle", nodes, false)))
}

#[test]
fn every_move_gets_a_worth_however_small_the_budget() {
    for (start, nodes) in [(hexagon(4), 0), (blocks(16), 0), (blocks(5), 5_000)] {
        let position = random_game(start, 1).nth(15).unwrap();
        let task = task("seedling", nodes, false);
        let stopped = task.run(&position, &|| true);
        for survey in [ask(&position, task), stopped].map(expect_survey) {
            let cells: Vec<_> = survey.worths.iter().map(|&(cell, _)| cell).collect();
            assert_eq!(cells, position.legal_moves());
            let game = position.board().game();
            let worths = survey.worths.iter();
            let best = worths.min_by_key(|(_, worth)| -worth.hundredths(game));
            assert_eq!(survey.best, best.unwrap().0);
        }
    }
}

#[test]
fn near_the_end_every_worth_matches_the_solver() {
    for (start, played) in [
        (hexagon(2), 9),
        (hexagon(2), 10),
        (blocks(2), 0),
        (blocks(3), 7),
    ] {
        let position = random_game(start, 2).nth(played).unwrap();
        let worths = survey(&position, 300_000).worths;
        assert!(worths.len() > 1);
        for (cell, worth) in worths {
            let margin = -solved_margin(&after(&position, cell));
            assert_eq!(worth, Score::Exact(margin), "{position}");
        }
    }
}

#[test]
fn the_best_move_keeps_its_worth_in_the_next_position() {
    // Enough for two moves ahead but not for three: amber looks two ahead, and then azure one.
    let position = random_game(hexagon(4), 3).nth(10).unwrap();
    let top = |survey: &Survey| {
        let worths = survey.worths.iter();
        worths.map(|(_, worth)| worth.hundredths(Game::Bloom)).max()
    };
    let amber = survey(&position, 3_000);
    let next = after(&position, amber.best);
    assert_eq!(top(&amber), top(&survey(&next, 3_000)).map(|top| -top));
}

#[test]
fn before_a_swap_the_best_estimate_is_the_evenest_move() {
    let best = |head_start, may_be_swapped| {
        let board = hexagon(3).board().with_head_start(head_start).unwrap();
        expect_survey(ask(&board.start(), task("oracle", 100_000, may_be_swapped))).best
    };
    // Far behind, amber needs its strongest move. Far ahead, that is the last one to offer.
    assert_ne!(best(-12, true), best(12, true));
    assert_eq!(best(-12, false), best(12, false));
}

#[test]
fn both_scales_keep_the_order_of_scores() {
    use Score::{Estimate, Exact};
    let in_bloom = [
        Exact(-61),
        Estimate(-150),
        Exact(1),
        Estimate(101),
        Exact(61),
    ];
    let in_blocks = [
        Exact(-1),
        Estimate(i32::MIN),
        Estimate(0),
        Estimate(900),
        Exact(1),
    ];
    for (start, scores) in [(hexagon(4), in_bloom), (blocks(5), in_blocks)] {
        let board = start.board();
        let leads = scores.map(|score| score.lead(board));
        assert!(leads.is_sorted_by(|a, b| a < b) && leads.iter().all(|lead| lead.abs() <= 1.0));
        let hundredths = scores.map(|score| score.hundredths(board.game()));
        assert!(hundredths.is_sorted_by(|a, b| a < b));
    }
    assert_eq!(Exact(-1).lead(blocks(5).board()), -1.0);
}
