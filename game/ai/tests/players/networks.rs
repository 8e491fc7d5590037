//! Oracle's networks, the search that they guide, and tiers that overlook moves.

use bloom_ai::{Player, Score, Strategy, Thinker};
use bloom_rules::{Cell, Position};

use crate::{after, blocks, hexagon, quick, random_game, solved_margin, strategy, think};

#[test]
fn a_result_that_the_guided_search_calls_certain_is_the_true_one() {
    let (oracle, mut proofs) = (Player::Tier(quick("oracle")), [0; 2]);
    for position in (0..60).flat_map(|seed| random_game(blocks(3), seed).skip(4)) {
        let (chosen, Some(report)) = think(1, &position, &oracle) else {
            continue;
        };
        if let Score::Exact(margin) = report.score {
            assert_eq!(margin, solved_margin(&position), "{position}");
            assert_eq!(
                -solved_margin(&after(&position, chosen.best.unwrap())),
                margin
            );
            proofs[usize::from(margin > 0)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count > 50), "{proofs:?}");
}

#[test]
fn the_solver_finds_the_same_margin_in_fewer_nodes_with_oracles_network() {
    let (networks, mut nodes) = (strategy("oracle").networks, [0; 2]);
    for position in (0..8).map(|seed| random_game(hexagon(4), seed).nth(45).unwrap()) {
        let [with, without] = [&networks[..], &[]]
            .map(|it| Thinker::new(1).solve(&position, it, &|| false, &mut |_| {}));
        assert_eq!(with.margin, without.margin);
        nodes = [nodes[0] + with.nodes, nodes[1] + without.nodes];
    }
    assert!(nodes[0] < nodes[1], "{nodes:?}");
}

#[test]
fn any_weights_of_the_right_number_play_and_a_wrong_number_is_named() {
    let mut extreme = quick("oracle");
    for network in &mut extreme.networks {
        let lists = [
            &mut network.cells,
            &mut network.moves,
            &mut network.hidden,
            &mut network.output,
        ];
        for list in lists {
            *list = list
                .iter()
                .map(|&weight| if weight < 0 { i16::MIN } else { i16::MAX })
                .collect();
        }
    }
    for start in [hexagon(8), blocks(16)] {
        let (chosen, _) = think(1, &start, &Player::Tier(extreme.clone()));
        assert!(start.legal_moves().contains(&chosen.best.unwrap()));
    }
    extreme.networks[1].moves = [1].into_iter().collect();
    assert_eq!(
        extreme.validate().unwrap_err().to_string(),
        "networks[1].moves must have 32 numbers, not 1"
    );
}

/// Counts cells one move ahead, among this percentage of its moves.
fn glancing(notices: u32) -> Player {
    let mut strategy = Strategy::default();
    (strategy.bloom.depth, strategy.bloom.notices) = (1, notices);
    Player::Tier(strategy)
}

#[test]
fn a_tier_that_notices_little_overlooks_a_capture_more_often() {
    let lone_seed = "...../....../......./......../....o..../......../......./....../..... x";
    let position: Position = hexagon(4).board().parse_position(lone_seed).unwrap();
    let captures = |cell: Cell| !position.play(cell).unwrap().waves.is_empty();
    let found = |notices| {
        let moves = (0..300).map(|seed| think(seed, &position, &glancing(notices)).0.best.unwrap());
        moves.filter(|&cell| captures(cell)).count()
    };
    let found = [10, 25, 100].map(found);
    assert!(
        30 < found[0] && found[0] < found[1] && found[1] < 300,
        "{found:?}"
    );
    assert_eq!(found[2], 300);
}

#[test]
fn however_little_a_tier_notices_it_compares_two_moves() {
    let position = hexagon(1).board().parse_position(".o/xxx/x. x").unwrap();
    let best = think(0, &position, &glancing(100)).0.best;
    assert!((0..40).all(|seed| think(seed, &position, &glancing(0)).0.best == best));
}

#[test]
fn a_tier_that_has_overlooked_moves_calls_no_loss_certain() {
    let won = blocks(3).board().parse_position("BCB/bAA/aab x").unwrap();
    let mut strategy = quick("oracle");
    strategy.blocks.notices = 0;
    let player = Player::Tier(strategy);
    let scores = Vec::from_iter((0..30).map(|seed| think(seed, &won, &player).1.unwrap().score));
    assert!(scores.contains(&Score::Exact(1)) && !scores.contains(&Score::Exact(-1)));
}
