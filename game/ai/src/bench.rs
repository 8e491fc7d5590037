//! A fixed search, to time and to fingerprint the engine.

use bloom_rules::{Board, BoardSpec};

use crate::{Limits, Player, Strategy, Thinker};

/// Searches fixed positions of both games to fixed depths, and returns the nodes that it took.
///
/// The count changes only when the search or `strategy` does. The strategy's budget is ignored.
pub fn bench(strategy: &Strategy) -> u64 {
    let boards = [
        (BoardSpec::bloom_hexagon(4), 5),
        (BoardSpec::bloom_hexagon(5), 4),
        (BoardSpec::blocks_square(5), 7),
        (BoardSpec::blocks_square(8), 4),
    ];
    let searcher = Player::Tier(strategy.clone());
    let mut thinker = Thinker::new(0);
    let mut nodes = 0;
    for (spec, depth) in boards {
        let mut position = Board::new(spec).expect("these boards are valid").start();
        let limits = Limits {
            depth: Some(depth),
            nodes: None,
        };
        for move_number in 0..40 {
            // Random moves keep the positions the same when the search changes.
            let mut think =
                |player| thinker.think(&position, player, limits, &|| false, &mut |_| {});
            if move_number % 5 == 0 {
                nodes += think(&searcher).nodes;
            }
            match think(&Player::Random).best {
                Some(cell) => position = position.play(cell).expect("the move is legal").after,
                None => break,
            }
        }
    }
    nodes
}
