//! The checks that a [`BoardSpec`] must pass to become a board.

use crate::notation::coord_name;
use crate::{Board, BoardSpec, Grid};

/// Why a board is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board needs 2 to {max} cells, and this has {0}", max = Board::MAX_CELLS)]
    CellCount(usize),
    #[error(
        "a board spans at most {max} columns and {max} rows, and this spans {columns} and {rows}",
        max = Board::MAX_SPAN
    )]
    Span { columns: u64, rows: u64 },
    #[error("cell {0} is listed twice")]
    Duplicate(String),
    /// No path joins the two named cells. The cells of an oversized board have no names.
    #[error("the board is not connected{}", no_path(.0))]
    Disconnected(Option<[String; 2]>),
    #[error("only Bloom has terrain")]
    NoTerrain,
    #[error("terrain must lie on the board's cells, one kind on each")]
    StrayTerrain,
    /// The margin is 0, or more than a cell has neighbours.
    #[error("the margin must be 1 to {most}, not {margin}")]
    Margin { margin: u8, most: u8 },
    #[error("there is no legal first move")]
    NoFirstMove,
    /// The chain margin is more than a cell has neighbours.
    #[error("the chain margin must be 0 to {most}, not {margin}")]
    ChainMargin { margin: u8, most: u8 },
    #[error("a head start is an even number from -{most} to {most}, not {cells}")]
    HeadStart { cells: i32, most: i32 },
    #[error("only Bloom has a head start")]
    NoHeadStart,
}

fn no_path(cells: &Option<[String; 2]>) -> String {
    match cells {
        Some([first, other]) => format!(": no path joins {first} and {other}"),
        None => String::new(),
    }
}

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

    /// Checks a margin for the waves after the first. It may be 0, at which ties flip.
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
    /// Every reason to refuse this spec. [`Board::new`] gives the first.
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
        let unreachable = sorted.first_unreachable();
        if has_names && let Some(index) = unreachable {
            let names = [0, index].map(|index| name(sorted.cells[index].0));
            errors.push(BoardError::Disconnected(Some(names)));
        }
        errors.extend(sorted.terrain_error());
        if self.starts_finished() {
            errors.push(BoardError::NoFirstMove);
        }
        if !has_names && unreachable.is_some() {
            errors.push(BoardError::Disconnected(None));
        }
        errors.extend(self.grid.check_chain_margin(self.chain_margin).err());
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

    /// The index of the first cell that no path joins to cell 0. The cells must be sorted.
    fn first_unreachable(&self) -> Option<usize> {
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

    /// The fault in the terrain, if it has one. The spec must be sorted.
    fn terrain_error(&self) -> Option<BoardError> {
        if !self.terrain.is_empty() && !self.game.has_terrain() {
            return Some(BoardError::NoTerrain);
        }
        let is_doubled = self.terrain.windows(2).any(|pair| pair[0].0 == pair[1].0);
        let is_stray = self.terrain.iter().any(|&(at, _)| self.find(at).is_none());
        (is_doubled || is_stray).then_some(BoardError::StrayTerrain)
    }

    fn starts_finished(&self) -> bool {
        let mut owners = self.cells.iter().map(|&(_, owner)| owner);
        let first = self.cells[0].1;
        owners.all(|owner| owner.is_some() && (self.game.is_won_by_count() || owner == first))
    }
}
