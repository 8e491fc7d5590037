//! Questions and answers, as a thread or a Web Worker sees them.

use bloom_ai::{Finding, Question, Task};

use crate::{TIERS, ask, ask_for_move, blocks, hexagon, quick, random_game};

#[test]
fn a_question_sent_as_json_finds_the_same_move_as_its_task() {
    for start in [hexagon(4), blocks(5)] {
        let position = random_game(start, 1).nth(15).unwrap();
        for id in TIERS {
            let task = Task::Move(quick(id), u64::MAX);
            let cell = ask_for_move(&position, task.clone());
            assert!(position.legal_moves().contains(&cell));
            assert_eq!(task.run(&position, &|| false), Ok(Finding::Move(cell)));
        }
    }
}

#[test]
fn the_move_follows_the_seed_and_not_the_ticket() {
    let (start, seedling) = (hexagon(4), quick("seedling"));
    let found = |ticket, seed| {
        let question = Question::new(ticket, &start, Task::Move(seedling.clone(), seed));
        question.answer(&|| false).result
    };
    assert!((0..10).all(|seed| found(1, seed) == found(2, seed)));
    assert!((1..10).any(|seed| found(1, seed) != found(1, 0)));
}

#[test]
fn a_question_without_an_answer_says_why() {
    let end = random_game(blocks(2), 1).last().unwrap();
    let result = ask(&end, Task::Move(quick("calm"), 1));
    assert_eq!(result, Err("the game is over".into()));

    let mut blind = quick("calm");
    blind.bloom.depth = 0;
    let result = ask(&hexagon(2), Task::Move(blind, 1));
    assert_eq!(result, Err("bloom.depth must be 1 to 256, not 0".into()));
}
