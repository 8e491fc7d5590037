//! Lets the computer play.

use crate::Watch;
use bloom_ai::{Limits, Player, Thinker};
use bloom_rules::{Played, Position, Side};

/// A player's move, unless the game is over or the measurement cancelled.
pub fn one_move(
    position: &Position,
    player: &Player,
    thinker: &mut Thinker,
    watch: &Watch,
) -> Option<Played> {
    let stop = || watch.cancelled();
    let thought = thinker.think(position, player, Limits::default(), &stop, &mut |_| {});
    position.play(thought.best.filter(|_| !stop())?).ok()
}

/// Plays to the end, showing each move to `see`, and gives the winner unless it is cancelled.
pub fn finish(
    mut position: Position,
    players: [&Player; 2],
    seed: u64,
    watch: &Watch,
    mut see: impl FnMut(&Position, &Played),
) -> Option<Side> {
    let mut thinker = Thinker::new(seed);
    while position.winner().is_none() {
        let played = one_move(
            &position,
            players[position.turn().index()],
            &mut thinker,
            watch,
        )?;
        see(&position, &played);
        position = played.after;
    }
    position.winner()
}
