//! Plays the computer's moves, and reads what a move did.

use crate::monitor::Monitor;
use bloom_ai::{Limits, Player, Thinker};
use bloom_rules::{Played, Position, Side};

/// Plays a player's move, unless the game is over or the job is cancelled.
pub fn play_move(
    position: &Position,
    player: &Player,
    thinker: &mut Thinker,
    monitor: &Monitor,
) -> Option<Played> {
    let stop = || monitor.is_cancelled();
    let thought = thinker.think(position, player, Limits::default(), &stop, &mut |_| {});
    position.play(thought.best.filter(|_| !stop())?).ok()
}

/// Plays to the end, and returns the winner unless it is cancelled. `on_move` gets each move with
/// the position before it.
pub fn play_to_end(
    mut position: Position,
    players: [&Player; 2],
    seed: u64,
    monitor: &Monitor,
    mut on_move: impl FnMut(&Position, &Played),
) -> Option<Side> {
    let mut thinker = Thinker::new(seed);
    while position.winner().is_none() {
        let player = players[position.turn().index()];
        let played = play_move(&position, player, &mut thinker, monitor)?;
        on_move(&position, &played);
        position = played.after;
    }
    position.winner()
}

/// Returns how many enemy cells a move took.
pub fn cells_taken(before: &Position, played: &Played) -> u32 {
    let enemy = played.side.other();
    (before.count(enemy) - played.after.count(enemy)) as u32
}

/// Whether a move set off two waves or more.
pub fn is_cascade(played: &Played) -> bool {
    played.waves.len() >= 2
}
