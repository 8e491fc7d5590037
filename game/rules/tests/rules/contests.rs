//! The resolver's contests, against a recount from the waves.

use bloom_rules::{Cell, Played, Position};

use crate::{blocks, hexagon, play, with_margins};

type Count = (Cell, usize, usize, bool);

fn recount(before: &Position, played: &Played, enemy: Cell) -> Count {
    let waves = played.waves.iter();
    let earlier = waves.take_while(|wave| !wave.cells.contains(&enemy));
    let won: Vec<Cell> = earlier.flat_map(|wave| wave.cells.clone()).collect();
    let owner = |cell: Cell| match cell == played.cell || won.contains(&cell) {
        true => Some(played.side),
        false => before.tile(cell).owner,
    };
    let around = before.board().neighbours(enemy);
    let count = |side| around.iter().filter(|&&at| owner(at) == Some(side)).count();
    let falls = played.after.tile(enemy).owner == Some(played.side);
    (enemy, count(played.side), count(played.side.other()), falls)
}

#[test]
fn each_enemy_beside_the_seed_is_counted_when_its_fate_is_decided() {
    let mut late_falls = 0;
    for (radius, margin) in [(2, 1), (4, 1), (4, 2), (7, 1)] {
        let board = with_margins(radius, margin, margin).unwrap();
        let mut position = board.start();
        for turn in 0..board.cell_count() - 2 {
            let legal = position.legal_moves();
            for &cell in &legal {
                let played = position.play(cell).unwrap();
                let expected: Vec<Count> = (board.neighbours(cell).iter())
                    .filter(|&&at| position.tile(at).owner == Some(played.side.other()))
                    .map(|&enemy| recount(&position, &played, enemy))
                    .collect();
                let found: Vec<Count> = (position.contests(cell).iter())
                    .map(|it| (it.cell, it.attackers, it.defenders, it.falls))
                    .collect();
                assert_eq!(found, expected, "{position}");
                let is_late = |it: &&Count| it.3 && !played.waves[0].cells.contains(&it.0);
                late_falls += found.iter().filter(is_late).count();
            }
            position = position.play(legal[turn * 37 % legal.len()]).unwrap().after;
        }
    }
    assert!(late_falls > 0);
}

#[test]
fn illegal_moves_and_spills_have_no_contests() {
    let board = hexagon(2);
    let position = board.start().replay(["c2", "c3"]).unwrap().remove(1).after;
    assert_eq!(position.contests(board.parse_cell("c2").unwrap()), []);
    assert_eq!(position.contests(hexagon(7).cells().last().unwrap()), []);
    let position = play(&blocks(2).start(), "a1").after;
    assert_eq!(position.contests(blocks(2).parse_cell("b1").unwrap()), []);
}
