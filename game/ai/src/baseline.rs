//! Players that do not look ahead, to measure the tiers against.

use bloom_rules::{Cell, Position};

use crate::dice::Dice;

pub(crate) fn random(position: &Position, dice: &mut Dice) -> Option<Cell> {
    dice.pick(&position.legal_moves())
}

pub(crate) fn coin(position: &Position, dice: &mut Dice) -> Option<Cell> {
    let mut moves = position.legal_moves();
    if dice.chance(50) {
        let room = |cell: &Cell| {
            position.board().neighbours(*cell).len() - usize::from(position.tile(*cell).pips)
        };
        let least = moves.iter().map(room).min()?;
        moves.retain(|cell| room(cell) == least);
    }
    dice.pick(&moves)
}
