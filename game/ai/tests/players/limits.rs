//! Budgets, stopping and settings out of range.

use std::cell::Cell;

use bloom_ai::{Limits, Player, Strategy, Thinker};

use crate::{blocks, hexagon, quick, random_game, strategy, think};

#[test]
fn a_node_limit_is_met_exactly_with_a_legal_move() {
    let endgame = random_game(hexagon(4), 1).nth(43).unwrap();
    for position in [hexagon(4), endgame, blocks(12)] {
        for id in ["seedling", "oracle"] {
            let player = Player::Tier(strategy(id));
            for nodes in [0, 1, 10, 1024, 5000] {
                let limits = Limits {
                    depth: None,
                    nodes: Some(nodes),
                };
                let chosen =
                    Thinker::new(nodes).think(&position, &player, limits, &|| false, &mut |_| {});
                assert_eq!(chosen.nodes, nodes);
                assert!(position.legal_moves().contains(&chosen.best.unwrap()));
            }
        }
    }
}

#[test]
fn a_tier_spends_fewer_nodes_on_a_larger_board() {
    let oracle = Player::Tier(quick("oracle"));
    let nodes = [4, 5, 8].map(|radius| think(1, &hexagon(radius), &oracle).0.nodes);
    assert_eq!(nodes, [10_000, 5000, 2500]);
}

#[test]
fn a_search_ends_at_the_poll_that_says_stop() {
    for position in [hexagon(4), blocks(16)] {
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) >= 9;
        let solution = Thinker::new(1).solve(&position, &[], &stop, &mut |_| {});
        assert_eq!(solution.margin, None);
        assert_eq!((solution.nodes, polls.get()), (10 * 1024, 10));
        assert!(position.legal_moves().contains(&solution.best.unwrap()));
    }
}

#[test]
fn nobody_moves_in_a_finished_game() {
    for start in [hexagon(2), blocks(3)] {
        let end = random_game(start, 1).last().unwrap();
        let oracle = Player::Tier(strategy("oracle"));
        for player in [Player::Random, Player::Coin, oracle] {
            assert_eq!(think(1, &end, &player).0.best, None);
        }
        let solution = Thinker::new(1).solve(&end, &[], &|| false, &mut |_| {});
        assert_eq!((solution.margin, solution.best), (end.final_margin(), None));
    }
}

#[test]
fn a_setting_out_of_range_is_named() {
    let refusal = |change: fn(&mut Strategy)| {
        let mut strategy = Strategy::default();
        change(&mut strategy);
        strategy.validate().unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|it| it.bloom.depth = 0),
        "bloom.depth must be 1 to 256, not 0"
    );
    assert_eq!(
        refusal(|it| it.blocks.nodes = u64::MAX),
        "blocks.nodes must be 1 to 1000000000, not 18446744073709551615"
    );
    assert_eq!(
        refusal(|it| it.bloom.exact_from = 21),
        "bloom.exact_from must be 0 to 20, not 21"
    );
    assert_eq!(
        refusal(|it| it.blocks.mistakes.percent = 101),
        "blocks.mistakes.percent must be 0 to 100, not 101"
    );
    assert_eq!(
        refusal(|it| it.blocks.weights.loot = -1001),
        "blocks.weights.loot must be -1000 to 1000, not -1001"
    );
}
