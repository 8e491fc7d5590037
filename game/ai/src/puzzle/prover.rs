//! Answers one question for either game: can the side to move force a lead of so many points,
//! so many moves from now? A win of Blocky Blocks is a lead of every cell.

use bloom_rules::Position;
use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};

use crate::hash::{hash, mix};

/// The nodes within which a puzzle must be proved and graded: about a second's work.
pub const PUZZLE_NODES: u64 = 20_000_000;

const TABLE_SLOTS: usize = 1 << 16;

/// The budget ran out before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of nodes")]
pub struct OutOfNodes;

/// An exact search with a budget. It remembers its answers, so it must stay with one board.
#[derive(Clone, Debug)]
pub struct Prover {
    nodes_left: u64,
    /// Each slot holds a query's hash, with its answer in the lowest bit.
    table: Vec<u64>,
}

impl Prover {
    /// A prover that resolves at most `nodes` moves in all.
    pub fn new(nodes: u64) -> Prover {
        Prover {
            nodes_left: nodes,
            table: vec![0; TABLE_SLOTS],
        }
    }

    /// Replaces what is left of the budget.
    pub fn allow(&mut self, nodes: u64) {
        self.nodes_left = nodes;
    }

    /// Whether the side to move can be `lead` points ahead after `plies` moves, or at an earlier
    /// end.
    pub(super) fn forces(
        &mut self,
        position: &Position,
        lead: i32,
        plies: u32,
    ) -> Result<bool, OutOfNodes> {
        position.visit(Query {
            prover: self,
            lead,
            plies,
        })
    }

    /// The largest lead that the side to move [forces](Self::forces).
    pub(super) fn lead(&mut self, position: &Position, plies: u32) -> Result<i32, OutOfNodes> {
        let points = position.board().points() as i32;
        let (mut forced, mut beyond) = (-points, points + 1);
        while beyond - forced > 1 {
            let middle = forced + (beyond - forced) / 2;
            match self.forces(position, middle, plies)? {
                true => forced = middle,
                false => beyond = middle,
            }
        }
        Ok(forced)
    }

    fn spend_node(&mut self) -> Result<(), OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        Ok(())
    }
}

struct Query<'a> {
    prover: &'a mut Prover,
    lead: i32,
    plies: u32,
}

impl Visitor for Query<'_> {
    type Output = Result<bool, OutOfNodes>;

    fn bloom<const W: usize>(self, layout: &Layout<W>, state: Bloom<W>) -> Self::Output {
        self.answer(layout, state, |state| hash(&[state.mine(), state.theirs()]))
    }

    fn blocks<const W: usize>(self, layout: &Layout<W>, state: Blocks<W>) -> Self::Output {
        self.answer(layout, state, |state| {
            let [ones, twos, fours, sign] = state.fill().planes();
            hash(&[state.mine(), state.theirs(), ones, twos, fours, sign])
        })
    }
}

impl Query<'_> {
    fn answer<const W: usize, S: State<W>>(
        self,
        layout: &Layout<W>,
        state: S,
        hash: fn(&S) -> u64,
    ) -> Result<bool, OutOfNodes> {
        let mut search = ProverSearch {
            prover: self.prover,
            layout,
            hash,
            move_stack: Vec::new(),
        };
        search.forces(state, self.lead, self.plies)
    }
}

struct ProverSearch<'a, const W: usize, S> {
    prover: &'a mut Prover,
    layout: &'a Layout<W>,
    hash: fn(&S) -> u64,
    /// The positions after each move, with their leads, for every ply under way.
    move_stack: Vec<(i32, S)>,
}

impl<const W: usize, S: State<W>> ProverSearch<'_, W, S> {
    fn forces(&mut self, state: S, lead: i32, plies: u32) -> Result<bool, OutOfNodes> {
        if plies == 0 || state.final_margin(self.layout).is_some() {
            return Ok(lead_in(self.layout, &state) >= lead);
        }
        if plies == 1 {
            return self.forces_at_once(state, lead);
        }
        let question = u64::from(plies) << 32 | u64::from(lead.cast_unsigned());
        let key = mix((self.hash)(&state), question);
        let slot = (key >> 32) as usize % TABLE_SLOTS;
        let known = self.prover.table[slot];
        if known >> 1 == key >> 1 {
            return Ok(known & 1 == 1);
        }
        let answer = self.try_moves(state, lead, plies)?;
        self.prover.table[slot] = key & !1 | u64::from(answer);
        Ok(answer)
    }

    fn forces_at_once(&mut self, state: S, lead: i32) -> Result<bool, OutOfNodes> {
        for cell in state.moves(self.layout) {
            self.prover.spend_node()?;
            if -lead_in(self.layout, &state.play(self.layout, cell)) >= lead {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether any move forces `lead`. The biggest captures are tried first.
    fn try_moves(&mut self, state: S, lead: i32, plies: u32) -> Result<bool, OutOfNodes> {
        let first = self.move_stack.len();
        for cell in state.moves(self.layout) {
            self.prover.spend_node()?;
            let after = state.play(self.layout, cell);
            self.move_stack.push((lead_in(self.layout, &after), after));
        }
        self.move_stack[first..].sort_by_key(|&(their_lead, _)| their_lead);
        let mut is_forced = false;
        for index in first..self.move_stack.len() {
            if !self.forces(self.move_stack[index].1, 1 - lead, plies - 1)? {
                is_forced = true;
                break;
            }
        }
        self.move_stack.truncate(first);
        Ok(is_forced)
    }
}

fn lead_in<const W: usize>(layout: &Layout<W>, state: &impl State<W>) -> i32 {
    layout.lead(state.mine(), state.theirs())
}
