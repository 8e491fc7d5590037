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
fn the_stronger_the_tier_the_surer_it_is_to_take_the_best_first_move_and_none_takes_the_worst() {
    let start = hexagon(4);
    let taken_in_100 = |id, name| {
        let (position, tier) = (
            after(&start, start.board().parse_cell(name).unwrap()),
            quick(id),
        );
        let takes = |&seed: &u64| Thinker::new(seed).takes_amber(&position, &tier, &|| false);
        (0..100).filter(takes).count()
    };
    assert!((55..90).contains(&taken_in_100("ruthless", "e2")));
    assert_eq!(taken_in_100("oracle", "e2"), 100);
    assert_eq!(
        ["ruthless", "oracle"].map(|id| taken_in_100(id, "e5")),
        [0, 0]
    );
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
