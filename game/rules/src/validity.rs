//! What keeps a described board from being played.

use crate::notation::coord_name;
use crate::{Board, BoardError, BoardSpec, Grid};

impl Grid {
    /// Checks that a cell of this grid can be outnumbered by `margin`.
    pub fn check_margin(self, margin: u8) -> Result<(), BoardError> {
        let most = self.steps().len() as u8;
        if (1..=most).contains(&margin) {
            Ok(())
        } else {
            Err(BoardError::Margin { margin, most })
        }
    }

    /// As [`Grid::check_margin`], for the waves after the first, in which a tie may be enough.
    pub fn check_chain_margin(self, margin: u8) -> Result<(), BoardError> {
        let most = self.steps().len() as u8;
        if margin <= most {
            Ok(())
        } else {
            Err(BoardError::ChainMargin { margin, most })
        }
    }
}

impl BoardSpec {
    /// Every reason to refuse it. [`Board::new`] gives the first.
    pub fn errors(&self) -> Vec<BoardError> {
        let mut errors = self.size_errors();
        let has_names = errors.is_empty();
        errors.extend(self.grid.check_margin(self.margin).err());
        let count = self.cells.len();
        if count < 2 {
            return errors;
        }
        let mut sorted = self.clone();
        sorted.sort();
        let name = |coord| coord_name(coord, self.lowest());
        let repeat = sorted.cells.windows(2).find(|pair| pair[0].0 == pair[1].0);
        if has_names && let Some(pair) = repeat {
            errors.push(BoardError::Duplicate(name(pair[0].0)));
        }
        sorted.cells.dedup_by_key(|&mut (coord, _)| coord);
        let cut_off = sorted.first_cut_off();
        if has_names && let Some(index) = cut_off {
            let [first, other] = [0, index].map(|index| name(sorted.cells[index].0));
            errors.push(BoardError::Disconnected(first, other));
        }
        if self.game.is_won_by_count() && count.is_multiple_of(2) {
            errors.push(BoardError::EvenCellCount(count));
        }
        if self.starts_finished() {
            errors.push(BoardError::NoFirstMove);
        }
        if !has_names && cut_off.is_some() {
            errors.push(BoardError::Split);
        }
        errors
    }

    fn size_errors(&self) -> Vec<BoardError> {
        let mut errors = Vec::new();
        if !(2..=Board::MAX_CELLS).contains(&self.cells.len()) {
            errors.push(BoardError::CellCount(self.cells.len()));
        }
        let lowest = self.lowest();
        let (mut columns, mut rows) = (0, 0);
        for (coord, _) in &self.cells {
            columns = columns.max(u64::from(coord.column.abs_diff(lowest.column)) + 1);
            rows = rows.max(u64::from(coord.row.abs_diff(lowest.row)) + 1);
        }
        if columns.max(rows) > Board::MAX_SPAN {
            errors.push(BoardError::Span { columns, rows });
        }
        errors
    }

    /// The index of the first of the sorted cells that no path joins to the very first.
    fn first_cut_off(&self) -> Option<usize> {
        let mut reached = vec![false; self.cells.len()];
        let mut pending = vec![0];
        while let Some(index) = pending.pop() {
            if !reached[index] {
                reached[index] = true;
                pending.extend(self.around(self.cells[index].0));
            }
        }
        reached.iter().position(|&is_reached| !is_reached)
    }

    fn starts_finished(&self) -> bool {
        let mut owners = self.cells.iter().map(|&(_, owner)| owner);
        let first = self.cells[0].1;
        owners.all(|owner| owner.is_some() && (self.game.is_won_by_count() || owner == first))
    }
}
