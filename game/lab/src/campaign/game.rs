//! Plays one game of a stage's match, with a computer in the player's seat.

use super::MatchTrial;
use crate::monitor::Monitor;
use bloom_ai::{Limits, Mistakes, Player, Strategy, Thinker};
use bloom_rules::{Cell, Side};

/// A player that notices every move would play one game over and over, so it varies this many of its
/// first moves.
const VARIED_MOVES: usize = 2;
/// A varied move is any within half a cell of the best.
const VARIATION: Mistakes = Mistakes {
    percent: 100,
    size: 50,
};
/// The swap rule's decisions don't count their nodes. They take about this many for each pair of cells.
const SWAP_NODES: u64 = 16;

/// How a game went for the player.
pub struct GameResult {
    pub has_won: bool,
    /// The gap between the final scores.
    pub margin: usize,
    pub own_moves: usize,
    /// Both sides' moves.
    pub moves: Vec<Cell>,
    /// The nodes that both sides searched.
    pub nodes: u64,
}

fn varied(strategy: &Strategy) -> Strategy {
    let mut varied = strategy.clone();
    if varied.bloom.notices == 100 {
        varied.bloom.mistakes = VARIATION;
    }
    if varied.blocks.notices == 100 {
        varied.blocks.mistakes = VARIATION;
    }
    varied
}

/// Plays from the board's start to the end, unless the job is cancelled.
pub fn play(
    trial: &MatchTrial,
    player: &Strategy,
    seed: u64,
    monitor: &Monitor,
) -> Option<GameResult> {
    let (mut thinker, stop) = (Thinker::new(seed), || monitor.is_cancelled());
    let (mut position, mut side) = (trial.board.start(), trial.side);
    let (mut moves, mut own_moves, mut nodes) = (Vec::new(), 0, 0);
    if trial.has_swap_rule {
        let [first, second] = match side {
            Side::Amber => [player, &trial.opponent],
            Side::Azure => [&trial.opponent, player],
        };
        let cell = thinker.open_evenly(&position, first, &stop)?;
        position = position.play(cell).ok()?.after;
        moves.push(cell);
        own_moves += usize::from(side == Side::Amber);
        nodes += SWAP_NODES * (trial.board.cell_count() as u64).pow(2);
        if position.winner().is_none() && thinker.takes_amber(&position, second, &stop) {
            side = side.other();
        }
    }
    let [opening, player, opponent] =
        [varied(player), player.clone(), trial.opponent.clone()].map(Player::Tier);
    while position.winner().is_none() {
        let is_own_turn = position.turn() == side;
        let mover = match is_own_turn {
            true if own_moves < VARIED_MOVES => &opening,
            true => &player,
            false => &opponent,
        };
        let chosen = thinker.think(&position, mover, Limits::default(), &stop, &mut |_| {});
        let cell = chosen.best.filter(|_| !stop())?;
        position = position.play(cell).ok()?.after;
        moves.push(cell);
        own_moves += usize::from(is_own_turn);
        nodes += chosen.nodes;
    }
    Some(GameResult {
        has_won: position.winner() == Some(side),
        margin: position.score(side).abs_diff(position.score(side.other())),
        own_moves,
        moves,
        nodes,
    })
}
