//! Questions and answers, as a thread or a Web Worker sees them.

use bloom_ai::{Answer, Question};

use crate::{TIERS, blocks, hexagon, quick, random_game};

#[test]
fn a_question_and_its_answer_survive_json() {
    for start in [hexagon(4), blocks(5)] {
        let position = random_game(start, 1).nth(15).unwrap();
        for id in TIERS {
            let question = Question::new(7, &position, &quick(id), u64::MAX);
            let answer = question.answer(&|| false);
            assert_eq!(answer.ticket, 7);
            assert!(
                position
                    .legal_moves()
                    .contains(answer.cell.as_ref().unwrap())
            );

            let received: Question =
                serde_json::from_str(&serde_json::to_string(&question).unwrap()).unwrap();
            let reply = serde_json::to_string(&received.answer(&|| false)).unwrap();
            assert_eq!(serde_json::from_str::<Answer>(&reply).unwrap(), answer);
        }
    }
}

#[test]
fn the_move_follows_the_seed_and_not_the_ticket() {
    let (start, seedling) = (hexagon(4), quick("seedling"));
    let cell = |ticket, seed| {
        Question::new(ticket, &start, &seedling, seed)
            .answer(&|| false)
            .cell
    };
    assert!((0..10).all(|seed| cell(1, seed) == cell(2, seed)));
    assert!((1..10).any(|seed| cell(1, seed) != cell(1, 0)));
}

#[test]
fn a_question_without_an_answer_says_why() {
    let end = random_game(blocks(2), 1).last().unwrap();
    let answer = Question::new(1, &end, &quick("calm"), 1).answer(&|| false);
    assert_eq!(answer.cell, Err("the game is over".into()));

    let mut blind = quick("calm");
    blind.bloom.depth = 0;
    let answer = Question::new(1, &hexagon(2), &blind, 1).answer(&|| false);
    assert_eq!(
        answer.cell,
        Err("bloom.depth must be 1 to 256, not 0".into())
    );
}
