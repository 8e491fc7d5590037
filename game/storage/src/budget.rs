//! Long work is done in slices, so that a host can draw a frame and take a press between them.

use bloom_matches::Match;

/// How much work one slice may still do. Reading a usual match costs about a thousand.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub usize);

impl Budget {
    pub const UNLIMITED: Self = Self(usize::MAX);
    /// The slice that a press may do before it is answered: reading some sixty matches.
    pub const PRESS: Self = Self(64_000);

    /// The cost of opening a file.
    pub(crate) const FILE: usize = 300;
    /// The cost of writing a file safely.
    pub(crate) const WRITE: usize = 3_000;
    /// The cost of checking a design, which builds a library around it.
    pub(crate) const DESIGN: usize = 5_000;

    pub fn spend(&mut self, cost: usize) {
        self.0 = self.0.saturating_sub(cost);
    }

    /// Spends the cost of replaying a match, in which each move takes time for every cell.
    pub(crate) fn spend_on_replaying(&mut self, played: &Match) {
        let cells = played.position().board().cell_count();
        self.spend((played.steps().len() + 20) * cells / 5);
    }

    /// Spends the cost of copying, encoding or unpacking bytes.
    pub fn spend_on_copying(&mut self, bytes: usize) {
        self.spend(bytes / 20);
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// How far some work has come, from 0 to 99. Only work that has ended is at 100.
pub fn percent(done: usize, all: usize) -> usize {
    (done as u64 * 100 / all.max(1) as u64).min(99) as usize
}
