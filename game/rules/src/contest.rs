//! The counts that decide the fate of the enemy cells around a new seed.

use crate::packed::{CellSet, Layout, Observer, State, StateVisitor};
use crate::{Cell, Position};

/// An enemy cell that a new seed touches, counted in the wave in which it falls, or after the last
/// wave if it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub cell: Cell,
    /// The mover's cells that touch the enemy cell.
    pub attackers: usize,
    /// The enemy's own cells that touch the enemy cell.
    pub defenders: usize,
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
        self.run(Contests(cell))
    }
}

struct Contests(Cell);

impl StateVisitor for Contests {
    type Output = Vec<Contest>;

    fn run<const W: usize, S: State<W>>(self, layout: &Layout<W>, state: S) -> Vec<Contest> {
        let mut counter = Counter {
            layout,
            around_seed: layout.neighbours(self.0),
            contests: Vec::new(),
        };
        state.resolve(layout, self.0, &mut counter);
        counter.contests.sort_by_key(|contest| contest.cell);
        counter.contests
    }
}

struct Counter<'a, const W: usize> {
    layout: &'a Layout<W>,
    around_seed: CellSet<W>,
    contests: Vec<Contest>,
}

impl<const W: usize> Observer<W> for Counter<'_, W> {
    fn counted(&mut self, falling: CellSet<W>, state: &impl State<W>) {
        let falls = !falling.is_empty();
        let decided = if falls { falling } else { state.theirs() };
        for cell in decided & self.around_seed {
            let around = self.layout.neighbours(cell);
            self.contests.push(Contest {
                cell,
                attackers: (around & state.mine()).count(),
                defenders: (around & state.theirs()).count(),
                falls,
            });
        }
    }
}
