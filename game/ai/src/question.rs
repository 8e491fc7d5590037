//! The messages between a match and whatever thinks for it: a thread, a Web Worker, a test.

use bloom_rules::{Board, BoardSpec, Cell, IllegalMove, Position, Side};
use serde::{Deserialize, Serialize};

use crate::dice::mix;
use crate::proof::{prove, prove_every_move, prove_opening};
use crate::search::{Scale, Survey};
use crate::survey::survey;
use crate::swap::with_swap_in_mind;
use crate::{Challenge, Flaw, Limits, PUZZLE_NODES, Player, Prover, Score, Strategy, Thinker};

/// A request for a move, a proof or the worth of every move, complete in itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Comes back in the [`Answer`], so that a late one can be told from the awaited one.
    pub ticket: u64,
    board: BoardSpec,
    #[serde(default)]
    chain_margin: Option<u8>,
    #[serde(default)]
    head_start: i32,
    position: String,
    strategy: Strategy,
    match_seed: u64,
    /// The budget, if this is a survey.
    #[serde(default)]
    survey_nodes: Option<u64>,
    /// The budget, if this is a proof.
    #[serde(default)]
    proof_nodes: Option<u64>,
    /// Whether that proof is of every move, and not only of the best.
    #[serde(default)]
    proves_every_move: bool,
    /// Whether a survey or a proof is of a first move that the other player may take over.
    #[serde(default)]
    may_be_swapped: bool,
    /// The swap rule's decision, if this is one.
    #[serde(default)]
    swap: Option<SwapStep>,
    /// The solver and its target, if this is a puzzle.
    #[serde(default)]
    puzzle: Option<(Side, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum SwapStep {
    Open,
    Judge,
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's ticket.
    pub ticket: u64,
    /// The move, or why there is none.
    pub cell: Result<Cell, String>,
    /// For a [survey](Question::survey), or [proofs](Question::proofs) that succeeded, every legal
    /// move in reading order, with its worth to the mover. For a [proof](Question::proof) that
    /// succeeded, the best move alone. Otherwise empty.
    #[serde(default)]
    pub worths: Vec<(Cell, Score)>,
}

impl Answer {
    /// The answer to a question that could not be thought about.
    pub fn failed(ticket: u64, cause: impl Into<String>) -> Answer {
        Answer {
            ticket,
            cell: Err(cause.into()),
            worths: Vec::new(),
        }
    }

    /// For [`Question::swap`]: whether the second player takes amber.
    pub fn takes_amber(&self) -> bool {
        matches!(self.worths[..], [(_, Score::Estimate(worth))] if worth < 0)
    }
}

impl Question {
    /// Asks what `strategy` plays in `position`.
    pub fn new(ticket: u64, position: &Position, strategy: &Strategy, match_seed: u64) -> Question {
        Question {
            ticket,
            board: position.board().spec(),
            chain_margin: Some(position.board().chain_margin()),
            head_start: position.board().head_start(),
            position: position.to_string(),
            strategy: strategy.clone(),
            match_seed,
            survey_nodes: None,
            proof_nodes: None,
            proves_every_move: false,
            may_be_swapped: false,
            swap: None,
            puzzle: None,
        }
    }

    /// Asks for the best move and the worth of every move, all searched equally deep within
    /// `nodes`. Of `strategy`, only the weights and patterns count.
    pub fn survey(ticket: u64, position: &Position, strategy: &Strategy, nodes: u64) -> Question {
        Question {
            survey_nodes: Some(nodes),
            ..Question::new(ticket, position, strategy, 0)
        }
    }

    /// Asks for the result under best play. If `nodes` are enough, the answer's one worth is the
    /// best move with its [`Score::Exact`]. If not, it has any legal move and no worths, and it
    /// comes at once where the end is plainly too far off.
    pub fn proof(ticket: u64, position: &Position, nodes: u64) -> Question {
        Question {
            proof_nodes: Some(nodes),
            ..Question::new(ticket, position, &Strategy::default(), 0)
        }
    }

    /// Asks for the [`Score::Exact`] of every move. It may take several times the `nodes` of a
    /// [proof](Question::proof). If that is too few, the answer has any legal move and no worths.
    pub fn proofs(ticket: u64, position: &Position, nodes: u64) -> Question {
        Question {
            proves_every_move: true,
            ..Question::proof(ticket, position, nodes)
        }
    }

    /// Has a survey or a proof value first moves under the swap rule, if `may_be_swapped`: each is
    /// worth what its player is left with once the other has chosen a side.
    #[must_use]
    pub fn before_a_swap(self, may_be_swapped: bool) -> Question {
        Question {
            may_be_swapped,
            ..self
        }
    }

    /// Asks for amber's first move under the swap rule, as [`Thinker::open_evenly`].
    pub fn opening(
        ticket: u64,
        start: &Position,
        strategy: &Strategy,
        match_seed: u64,
    ) -> Question {
        Question {
            swap: Some(SwapStep::Open),
            ..Question::new(ticket, start, strategy, match_seed)
        }
    }

    /// Asks whether the second player takes amber after the first move: see [`Answer::takes_amber`].
    /// The answer's cell is legal, but not thought about.
    pub fn swap(
        ticket: u64,
        position: &Position,
        strategy: &Strategy,
        match_seed: u64,
    ) -> Question {
        Question {
            swap: Some(SwapStep::Judge),
            ..Question::new(ticket, position, strategy, match_seed)
        }
    }

    /// Asks for best play in a puzzle, by whichever side is to move. The answer's one worth is that
    /// move's. It is exact, unless the move only keeps Blocky Blocks from being won in time.
    pub fn puzzle(ticket: u64, challenge: &Challenge) -> Question {
        Question {
            puzzle: Some((challenge.solver(), challenge.target())),
            ..Question::new(ticket, challenge.position(), &Strategy::default(), 0)
        }
    }

    /// Thinks. Unless `stop` cuts it short, the move depends only on position, strategy and seed.
    pub fn answer(&self, stop: &dyn Fn() -> bool) -> Answer {
        self.try_answer(stop)
            .unwrap_or_else(|error| Answer::failed(self.ticket, error.to_string()))
    }

    fn try_answer(&self, stop: &dyn Fn() -> bool) -> Result<Answer, Box<dyn std::error::Error>> {
        let chain_margin = self.chain_margin.unwrap_or(self.board.margin);
        let board = Board::with_chain_margin(self.board.clone(), chain_margin)?;
        let position = board
            .with_head_start(self.head_start)?
            .parse_position(&self.position)?;
        self.strategy.validate()?;
        let Survey { best, worths } = match (self.puzzle, self.proof_nodes, self.survey_nodes) {
            (Some((solver, target)), ..) => advise(&Challenge::to(solver, position, target)?)?,
            (None, Some(nodes), _) => self.prove(&position, nodes, stop),
            (None, None, Some(nodes)) => self.survey_moves(&position, nodes, stop),
            (None, None, None) => self.choose(&position, stop),
        };
        Ok(Answer {
            ticket: self.ticket,
            cell: Ok(best.ok_or(IllegalMove::GameOver)?),
            worths,
        })
    }

    fn prove(&self, position: &Position, nodes: u64, stop: &dyn Fn() -> bool) -> Survey {
        match (self.proves_every_move, self.may_be_swapped) {
            (false, false) => prove(position, nodes, stop),
            (false, true) => prove_opening(position, nodes, stop),
            (true, false) => prove_every_move(position, nodes, stop),
            (true, true) => with_swap_in_mind(prove_every_move(position, nodes, stop), position),
        }
    }

    fn survey_moves(&self, position: &Position, nodes: u64, stop: &dyn Fn() -> bool) -> Survey {
        let on = |scale| survey(position, &self.strategy, nodes, scale, stop);
        match self.may_be_swapped {
            true => with_swap_in_mind(on(Scale::Unbiased), position),
            false => on(Scale::Comparable(position.turn())),
        }
    }

    fn choose(&self, position: &Position, stop: &dyn Fn() -> bool) -> Survey {
        // With the match's seed alone, a tier would err on every move or on none.
        let seed = self
            .position
            .bytes()
            .map(u64::from)
            .fold(mix(0, self.match_seed), mix);
        let mut thinker = Thinker::new(seed);
        let mut worths = Vec::new();
        let best = match self.swap {
            None => {
                let player = Player::Tier(self.strategy.clone());
                thinker
                    .think(position, &player, Limits::default(), stop, &mut |_| {})
                    .best
            }
            Some(SwapStep::Open) => thinker.open_evenly(position, &self.strategy, stop),
            Some(SwapStep::Judge) => {
                let any = position.legal_moves().first().copied();
                let takes_amber = thinker.takes_amber(position, &self.strategy, stop);
                let azures_worth = Score::Estimate(if takes_amber { -1 } else { 1 });
                worths.extend(any.map(|cell| (cell, azures_worth)));
                any
            }
        };
        Survey { best, worths }
    }
}

fn advise(challenge: &Challenge) -> Result<Survey, Flaw> {
    // A proof only bounds what a wrong move is worth, and its exact worth may take longer.
    let advice = challenge.advise(&mut Prover::new(4 * PUZZLE_NODES))?;
    Ok(Survey {
        best: advice.map(|(cell, _)| cell),
        worths: Vec::from_iter(advice),
    })
}
