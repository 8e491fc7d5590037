//! Players that do not look ahead, to measure the tiers against.

use bloom_rules::{Cell, Position};

use crate::rng::PortableRng;

/// Picks any legal move.
pub(crate) fn random(position: &Position, rng: &mut PortableRng) -> Option<Cell> {
    rng.pick(&position.legal_moves())
}

/// Tosses a coin between any legal move and one nearest to spilling.
pub(crate) fn coin(position: &Position, rng: &mut PortableRng) -> Option<Cell> {
    let mut moves = position.legal_moves();
    if rng.chance(50) {
        let room = |cell: &Cell| {
            position.board().neighbours(*cell).len() - usize::from(position.tile(*cell).pips)
        };
        let least = moves.iter().map(room).min()?;
        moves.retain(|cell| room(cell) == least);
    }
    rng.pick(&moves)
}
