//! The swap rule's two decisions, on a board whose first moves have known results.

use bloom_ai::{Question, Thinker};
use bloom_rules::{Cell, Position};
use std::collections::HashSet;

use crate::{TIERS, blocks, hexagon, quick, strategy};

fn after(start: &Position, cell: Cell) -> Position {
    start.play(cell).unwrap().after
}

fn azures_margin(position: &Position) -> i32 {
    let solution = Thinker::new(1).solve(position, &|| false, &mut |_| {});
    solution.margin.unwrap()
}

#[test]
fn oracle_takes_amber_exactly_where_amber_wins() {
    let (start, oracle) = (hexagon(2), strategy("oracle"));
    let mut decisions = HashSet::new();
    for cell in start.legal_moves() {
        let position = after(&start, cell);
        let answer = Question::swap(1, &position, &oracle, 1).answer(&|| false);
        assert_eq!(answer.takes_amber(), azures_margin(&position) < 0);
        decisions.insert(answer.takes_amber());
    }
    assert_eq!(decisions.len(), 2);
}

#[test]
fn a_strong_tier_takes_the_best_first_move_on_classic_and_leaves_the_worst() {
    let start = hexagon(4);
    for (name, is_taken) in [("e2", true), ("e5", false)] {
        let position = after(&start, start.board().parse_cell(name).unwrap());
        for id in ["ruthless", "oracle"] {
            let takes = Thinker::new(1).takes_amber(&position, &quick(id), &|| false);
            assert_eq!(takes, is_taken, "{id} after {name}");
        }
    }
}

#[test]
fn every_tier_opens_in_several_ways_in_both_games_and_a_seed_repeats_it() {
    for start in [hexagon(4), blocks(5)] {
        for id in TIERS {
            let tier = quick(id);
            let open = |seed| {
                Question::opening(1, &start, &tier, seed)
                    .answer(&|| false)
                    .cell
                    .unwrap()
            };
            let cells: HashSet<_> = (0..12).map(open).collect();
            assert!(cells.len() > 1, "{id}");
            assert!(cells.iter().all(|cell| start.legal_moves().contains(cell)));
            assert_eq!(open(3), open(3));
        }
    }
}
