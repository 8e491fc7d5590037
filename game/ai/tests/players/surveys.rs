//! Surveys of every move, and the scales that their scores are shown on.

use bloom_ai::{Answer, Question, Score, Thinker};
use bloom_rules::{Game, Position};

use crate::{blocks, hexagon, random_game, strategy};

fn survey(position: &Position, nodes: u64) -> Answer {
    Question::survey(1, position, &strategy("oracle"), nodes).answer(&|| false)
}

#[test]
fn every_move_gets_a_worth_however_small_the_budget() {
    for (start, nodes) in [(hexagon(4), 0), (blocks(16), 0), (blocks(5), 5_000)] {
        let position = random_game(start, 1).nth(15).unwrap();
        let question = Question::survey(1, &position, &strategy("seedling"), nodes);
        let json = serde_json::to_string(&question).unwrap();
        let received: Question = serde_json::from_str(&json).unwrap();
        for answer in [received.answer(&|| false), received.answer(&|| true)] {
            let cells: Vec<_> = answer.worths.iter().map(|&(cell, _)| cell).collect();
            assert_eq!(cells, position.legal_moves());
            let game = position.board().game();
            let worths = answer.worths.iter();
            let best = worths.min_by_key(|(_, worth)| -worth.hundredths(game));
            assert_eq!(answer.cell, Ok(best.unwrap().0));
            let json = serde_json::to_string(&answer).unwrap();
            assert_eq!(serde_json::from_str::<Answer>(&json).unwrap(), answer);
        }
    }
}

#[test]
fn near_the_end_every_worth_is_the_solvers() {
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
            let after = position.play(cell).unwrap().after;
            let solution = Thinker::new(0).solve(&after, &|| false, &mut |_| {});
            assert_eq!(worth, Score::Exact(-solution.margin.unwrap()), "{position}");
        }
    }
}

#[test]
fn the_best_move_keeps_its_worth_in_the_next_position() {
    // Enough for two moves ahead but not for three: amber looks two ahead, and then azure one.
    let position = random_game(hexagon(4), 3).nth(10).unwrap();
    let top = |answer: &Answer| {
        let worths = answer.worths.iter();
        worths.map(|(_, worth)| worth.hundredths(Game::Bloom)).max()
    };
    let amber = survey(&position, 3_000);
    let after = position.play(amber.cell.clone().unwrap()).unwrap().after;
    assert_eq!(top(&amber), top(&survey(&after, 3_000)).map(|top| -top));
}

#[test]
fn a_finished_game_has_no_survey() {
    let end = random_game(blocks(2), 1).last().unwrap();
    assert_eq!(survey(&end, 1_000), Answer::failed(1, "the game is over"));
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
        assert!(
            scores
                .map(|score| score.hundredths(board.game()))
                .is_sorted_by(|a, b| a < b)
        );
    }
    assert_eq!(Exact(-1).lead(blocks(5).board()), -1.0);
}
