//! Turns a strategy and its limits into a search, and hands that on to the solver.

use bloom_rules::packed::{Blocks, Bloom, Layout, State, Visitor};
use bloom_rules::{Game, Position};

use crate::dice::Dice;
use crate::judge::{BlocksJudge, BloomJudge, Judge, LearntJudge};
use crate::meter::Meter;
use crate::search::{Budget, Finding, Search};
use crate::solver::{Solver, hardness, typical_nodes};
use crate::{Limits, Progress, Score, Solution, Strategy, Style};

/// The search before a proof takes about one part in this many of its nodes. It gives a first
/// guess, and a move in case the proof is cut short.
const WARM_UP_SHARE: u64 = 16;

pub(crate) struct Task<'a> {
    pub position: &'a Position,
    pub strategy: &'a Strategy,
    pub limits: Limits,
    pub dice: &'a mut Dice,
    pub stop: &'a dyn Fn() -> bool,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl Visitor for Task<'_> {
    type Output = Solution;

    fn bloom<const W: usize>(mut self, layout: &Layout<W>, state: Bloom<W>) -> Solution {
        let (style, board) = (&self.strategy.bloom, self.position.board());
        let empty = state.moves(layout).size() as u32;
        let hardness = hardness(layout, empty);
        let (mut budget, mut meter) = self.budget::<W, _>(style, hardness);
        let solves = budget.selective && budget.slack == 0 && (1..=budget.depth).contains(&empty);
        if solves && typical_nodes(hardness) <= meter.limit() {
            budget.enough = typical_nodes(hardness) / WARM_UP_SHARE;
        }
        let mut found = match self.strategy.patterns_for(board) {
            Some(patterns) => {
                let judge = LearntJudge::new(layout, board, patterns);
                let root = judge.root(self.position, state);
                self.search(Search::new(layout, judge, budget, &mut meter), root)
            }
            None => {
                let judge = BloomJudge::new(layout, style.weights);
                self.search(Search::new(layout, judge, budget, &mut meter), state)
            }
        };
        if solves && !meter.has_halted() {
            self.prove(layout, state, &mut found, &mut meter);
        }
        self.conclude(found, &meter)
    }

    fn blocks<const W: usize>(mut self, layout: &Layout<W>, state: Blocks<W>) -> Solution {
        let style = &self.strategy.blocks;
        let judge = BlocksJudge::new(layout, style.weights);
        let (budget, mut meter) = self.budget::<W, _>(style, judge.moves_left(&state));
        let found = self.search(Search::new(layout, judge, budget, &mut meter), state);
        self.conclude(found, &meter)
    }
}

impl<'a> Task<'a> {
    fn budget<const W: usize, Weights>(
        &mut self,
        style: &Style<Weights>,
        hardness: u32,
    ) -> (Budget, Meter<'a>) {
        let endgame = hardness <= style.exact_from;
        let (depth, nodes) = match self.limits {
            Limits {
                depth: None,
                nodes: None,
            } if !endgame => (style.depth, style.nodes.div_ceil(W as u64)),
            Limits { depth, nodes } => (depth.unwrap_or(u32::MAX), nodes.unwrap_or(u64::MAX)),
        };
        let careless = !endgame && self.dice.chance(style.mistakes.percent);
        // Only Bloom has a solver to make a selective search's ending perfect.
        let has_solver = self.position.board().game() == Game::Bloom;
        let budget = Budget {
            depth,
            slack: if careless {
                style.mistakes.size as i32
            } else {
                0
            },
            endgame,
            selective: style.selective && (has_solver || !endgame),
            ..Budget::FULL
        };
        (budget, Meter::new(nodes, self.stop))
    }

    fn search<const W: usize, J: Judge<W>>(
        &mut self,
        search: Search<W, J>,
        root: J::Node,
    ) -> Finding {
        search.choose(root, self.dice, &mut |progress| {
            let score = progress.score.with_head_start(self.position);
            (self.progress)(Progress { score, ..progress });
        })
    }

    fn prove<const W: usize>(
        &mut self,
        layout: &Layout<W>,
        state: Bloom<W>,
        found: &mut Finding,
        meter: &mut Meter,
    ) {
        let guess = found
            .score
            .map_or(0, |score| score.hundredths(Game::Bloom) / 100);
        let Ok(margin) = Solver::new(layout, meter).solve(state, &mut found.ranking, guess) else {
            return;
        };
        found.score = Some(Score::Exact(margin));
        (self.progress)(Progress {
            depth: found.ranking.len() as u32,
            nodes: meter.nodes(),
            best: found.ranking[0],
            score: Score::Exact(margin).with_head_start(self.position),
        });
    }

    fn conclude(&self, found: Finding, meter: &Meter) -> Solution {
        Solution {
            margin: match found.score {
                Some(Score::Exact(margin)) => Some(margin + self.position.movers_head_start()),
                _ => self.position.final_margin(),
            },
            best: found.ranking.first().copied(),
            nodes: meter.nodes(),
        }
    }
}
