//! What the side to move could take from the other, for a player who is learning to look ahead.

use bloom_rules::{Cell, Position, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Threats {
    /// The side that threatens.
    pub by: Side,
    /// Every cell that one of its moves would take.
    pub cells: Vec<Cell>,
    /// The move that takes the most, and what the cells that it takes count for.
    pub worst: Option<(Cell, usize)>,
}

impl Threats {
    /// The threats of the side that is to move in `position`.
    pub fn of(position: &Position) -> Self {
        let (board, by) = (position.board(), position.turn());
        let prey = Vec::from_iter(
            board
                .cells()
                .filter(|&it| position.tile(it).owner == Some(by.other())),
        );
        let (mut cells, mut worst) = (Vec::new(), None::<(Cell, usize)>);
        for played in position.every_move() {
            let is_taken = |&cell: &Cell| played.after.tile(cell).owner == Some(by);
            let taken = prey.iter().copied().filter(is_taken);
            let points = board.points_of(taken.clone());
            if points > worst.map_or(0, |(_, most)| most) {
                worst = Some((played.cell, points));
            }
            cells.extend(taken);
        }
        cells.sort();
        cells.dedup();
        Self { by, cells, worst }
    }
}
