//! The swap rule's two decisions, on a board whose first moves have known results.

use bloom_ai::{Finding, Task, Thinker};
use std::collections::HashSet;

use crate::{TIERS, after, ask, ask_for_move, blocks, hexagon, quick, solved_margin, strategy};

#[test]
fn oracle_takes_amber_exactly_where_amber_wins() {
    let (start, oracle) = (hexagon(2), strategy("oracle"));
    let mut decisions = HashSet::new();
    for cell in start.legal_moves() {
        let position = after(&start, cell);
        let takes_amber = solved_margin(&position) < 0;
        let found = ask(&position, Task::Swap(oracle.clone(), 1));
        assert_eq!(found, Ok(Finding::Swap(takes_amber)));
        decisions.insert(takes_amber);
    }
    assert_eq!(decisions.len(), 2);
}

#[test]
fn stronger_tiers_take_over_the_best_first_move_more_often_and_never_the_worst() {
    let start = hexagon(4);
    let taken_in_100 = |id, name| {
        let position = after(&start, start.board().parse_cell(name).unwrap());
        let tier = quick(id);
        let takes = |&seed: &u64| Thinker::new(seed).takes_amber(&position, &tier, &|| false);
        (0..100).filter(takes).count()
    };
    assert!((55..90).contains(&taken_in_100("ruthless", "e2")));
    assert_eq!(taken_in_100("oracle", "e2"), 100);
    assert_eq!(taken_in_100("ruthless", "e5"), 0);
    assert_eq!(taken_in_100("oracle", "e5"), 0);
}

#[test]
fn every_tier_opens_in_several_ways_in_both_games_and_a_seed_repeats_it() {
    for start in [hexagon(4), blocks(5)] {
        for id in TIERS {
            let tier = quick(id);
            let open = |seed| ask_for_move(&start, Task::EvenOpening(tier.clone(), seed));
            let cells: HashSet<_> = (0..12).map(open).collect();
            assert!(cells.len() > 1, "{id}");
            assert!(cells.iter().all(|cell| start.legal_moves().contains(cell)));
            assert_eq!(open(3), open(3));
        }
    }
}
