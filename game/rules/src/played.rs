//! Checked play, with a record of everything that the move did.

use crate::packed::{CellSet, Layout, Observer, State, StateVisitor};
use crate::{Cell, Position, Side, Tile};

/// A move and all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub side: Side,
    pub cell: Cell,
    /// The played cell's tile right after the drop, before any wave.
    pub placed: Tile,
    pub waves: Vec<Wave>,
    /// The position after the last wave.
    pub after: Position,
}

/// Changes that happen together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// The cells flipped (Bloom) or spilling (Blocky Blocks), in reading order.
    pub cells: Vec<Cell>,
    /// Every tile that the wave changed, as it stands after it.
    pub changes: Vec<(Cell, Tile)>,
    /// Each pip's journey, from and to; empty in Bloom.
    pub transfers: Vec<(Cell, Cell)>,
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    /// The cell is of another, larger board.
    #[error("that cell is not on this board")]
    OffBoard,
    #[error("{cell} already belongs to {owner}")]
    Taken { cell: String, owner: Side },
}

impl Played {
    /// The cells that were the other side's `before` this move, and are the mover's after it.
    pub fn captured_cells(&self, before: &Position) -> Vec<Cell> {
        let changes_sides = |&cell: &Cell| {
            before.tile(cell).owner == Some(self.side.other())
                && self.after.tile(cell).owner == Some(self.side)
        };
        before.board().cells().filter(changes_sides).collect()
    }
}

impl Position {
    /// Plays `cell` for the side to move. This position stays as it is, so it also serves a
    /// preview.
    pub fn play(&self, cell: Cell) -> Result<Played, IllegalMove> {
        if cell.index() >= self.board().cell_count() {
            return Err(IllegalMove::OffBoard);
        }
        self.run(Play { before: self, cell })
    }

    /// Plays each legal move from this position, in reading order.
    pub fn every_move(&self) -> impl Iterator<Item = Played> {
        let cells = self.legal_moves().into_iter();
        cells.filter_map(|cell| self.play(cell).ok())
    }
}

struct Play<'a> {
    before: &'a Position,
    cell: Cell,
}

impl StateVisitor for Play<'_> {
    type Output = Result<Played, IllegalMove>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Self::Output {
        let Play { before, cell } = self;
        let (board, side) = (before.board(), before.turn());
        if state.final_margin(layout).is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(owner) = before.tile(cell).owner
            && !state.moves(layout).contains(cell)
        {
            return Err(IllegalMove::Taken {
                cell: board.cell_name(cell),
                owner,
            });
        }
        let mut recorder = Recorder {
            before,
            layout,
            tiles: board.cells().map(|cell| before.tile(cell)).collect(),
            placed: Tile::default(),
            transfers: Vec::new(),
            waves: Vec::new(),
        };
        state.resolve(layout, cell, &mut recorder);
        Ok(Played {
            side,
            cell,
            placed: recorder.placed,
            waves: recorder.waves,
            after: Position::new(board.clone(), side.other(), recorder.tiles),
        })
    }
}

struct Recorder<'a, const W: usize> {
    before: &'a Position,
    layout: &'a Layout<W>,
    tiles: Vec<Tile>,
    placed: Tile,
    /// The transfers of the wave under way.
    transfers: Vec<(Cell, Cell)>,
    waves: Vec<Wave>,
}

impl<const W: usize> Recorder<'_, W> {
    /// Updates `tiles` to match `state`, and returns what changed.
    fn update_tiles(&mut self, state: &impl State<W>) -> Vec<(Cell, Tile)> {
        let (board, mover) = (self.before.board(), self.before.turn());
        let mut changes = Vec::new();
        for (cell, known) in board.cells().zip(&mut self.tiles) {
            let owner = (state.mine().contains(cell).then_some(mover))
                .or(state.theirs().contains(cell).then_some(mover.other()));
            let tile = board.tile(cell, owner, state.pips(self.layout, cell));
            if *known != tile {
                *known = tile;
                changes.push((cell, tile));
            }
        }
        changes
    }
}

impl<const W: usize> Observer<W> for Recorder<'_, W> {
    fn placed(&mut self, cell: Cell, state: &impl State<W>) {
        self.update_tiles(state);
        self.placed = self.tiles[cell.index()];
    }

    fn spilled(&mut self, from: Cell, onto: CellSet<W>) {
        self.transfers.extend(onto.map(|to| (from, to)));
    }

    fn wave(&mut self, cells: CellSet<W>, state: &impl State<W>) {
        let changes = self.update_tiles(state);
        let transfers = std::mem::take(&mut self.transfers);
        self.waves.push(Wave {
            cells: cells.collect(),
            changes,
            transfers,
        });
    }
}
