//! The counts that decide the fate of the enemy cells around a new seed.

use crate::packed::{CellSet, Layout, Observer, State, StateVisitor};
use crate::{Board, Cell, Position};

/// An enemy cell that a new seed touches, counted in the wave in which it falls, or after the last
/// wave if it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub cell: Cell,
    /// The mover's cells that touch the enemy cell.
    pub attackers: usize,
    /// The enemy's own cells that touch the enemy cell.
    pub defenders: usize,
    /// How many attackers the cell's terrain is worth: 1 if it is dry, unless the margin is 0 anyway,
    /// and -1 if it is sheltered.
    pub terrain_bonus: i32,
    /// Whether the move flips the enemy cell.
    pub falls: bool,
}

impl Position {
    /// The contests of a move on `cell`, in reading order. An illegal move has none, and nor has a
    /// game that captures without counting.
    pub fn contests(&self, cell: Cell) -> Vec<Contest> {
        if !self.legal_moves().contains(&cell) {
            return Vec::new();
        }
        self.run(Contests(self.board(), cell))
    }
}

struct Contests<'a>(&'a Board, Cell);

impl StateVisitor for Contests<'_> {
    type Output = Vec<Contest>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Vec<Contest> {
        let Contests(board, seed) = self;
        let mut counter = Counter {
            board,
            layout,
            is_first_wave: true,
            around_seed: layout.neighbours(seed),
            contests: Vec::new(),
        };
        state.resolve(layout, seed, &mut counter);
        counter.contests.sort_by_key(|contest| contest.cell);
        counter.contests
    }
}

struct Counter<'a, const W: usize> {
    board: &'a Board,
    layout: &'a Layout<W>,
    is_first_wave: bool,
    around_seed: CellSet<W>,
    contests: Vec<Contest>,
}

impl<const W: usize> Observer<W> for Counter<'_, W> {
    fn counted(&mut self, falling: CellSet<W>, state: &impl State<W>) {
        let falls = !falling.is_empty();
        let decided = if falls { falling } else { state.theirs() };
        // A cell that holds has at least withstood the first wave.
        let plain = match self.is_first_wave || !falls {
            true => self.board.margin(),
            false => self.board.chain_margin(),
        };
        self.is_first_wave = false;
        for cell in decided & self.around_seed {
            let around = self.layout.neighbours(cell);
            self.contests.push(Contest {
                cell,
                attackers: (around & state.mine()).count(),
                defenders: (around & state.theirs()).count(),
                terrain_bonus: i32::from(plain) - i32::from(self.board.terrain(cell).margin(plain)),
                falls,
            });
        }
    }
}
