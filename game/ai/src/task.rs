//! What the game can ask about a position, and what comes back.

use std::error::Error;

use bloom_rules::{Cell, IllegalMove, Position, Side};
use serde::{Deserialize, Serialize};

use crate::hash::mix;
use crate::proof::{prove, prove_every_move, prove_opening};
use crate::search::Scale;
use crate::strategy::validate_networks;
use crate::survey::survey;
use crate::swap::under_swap_rule;
use crate::{
    Challenge, Limits, Network, PUZZLE_NODES, Player, Proof, Prover, Strategy, Survey, Thinker,
    Verdict,
};

/// Something to work out about a position.
///
/// `may_be_swapped` values first moves under the swap rule: each is worth what its player is left
/// with once the other has chosen a side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Finds the [`Finding::Move`] of a tier, given the match's seed.
    Move(Strategy, u64),
    /// Finds a tier's even first [`Finding::Move`] under the swap rule, given the match's seed.
    EvenOpening(Strategy, u64),
    /// Finds a tier's [`Finding::Swap`] decision after the first move, given the match's seed.
    Swap(Strategy, u64),
    /// Finds a [`Finding::Survey`], with all moves searched equally deep within `nodes`. Only the
    /// weights, patterns and networks of `strategy` count.
    Survey {
        strategy: Strategy,
        nodes: u64,
        may_be_swapped: bool,
    },
    /// Finds a [`Finding::Proof`] within `nodes`, or else [`Finding::Unproved`]: at once, where the
    /// end is plainly too far off. `networks` only make it quicker.
    ProveBestMove {
        networks: Vec<Network>,
        nodes: u64,
        may_be_swapped: bool,
    },
    /// Finds a [`Finding::Survey`] of exact worths within a few times `nodes`, or else
    /// [`Finding::Unproved`].
    ProveEveryMove {
        networks: Vec<Network>,
        nodes: u64,
        may_be_swapped: bool,
    },
    /// Finds best play in a puzzle: a [`Finding::Move`] for the solver, or a [`Finding::Defence`].
    Puzzle { solver: Side, target: u32 },
}

/// What a [`Task`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Move(Cell),
    /// Whether the second player takes amber.
    Swap(bool),
    Survey(Survey),
    Proof(Proof),
    /// The proof ran out of nodes, or was stopped.
    Unproved,
    /// The defender's move in a puzzle, and its verdict on the solver's last move.
    Defence(Cell, Verdict),
}

impl Task {
    /// The task of playing on in `challenge`. Run it on the challenge's position.
    pub fn puzzle(challenge: &Challenge) -> Task {
        Task::Puzzle {
            solver: challenge.solver(),
            target: challenge.target(),
        }
    }

    /// Runs the task on this thread. Unless `stop` cuts it short, the finding depends only on the
    /// task and the position. Fails on a finished game, an invalid strategy or an unsound puzzle.
    pub fn run(&self, position: &Position, stop: &dyn Fn() -> bool) -> Result<Finding, String> {
        (self.try_run(position, stop)).map_err(|error| error.to_string())
    }

    fn try_run(
        &self,
        position: &Position,
        stop: &dyn Fn() -> bool,
    ) -> Result<Finding, Box<dyn Error>> {
        if position.winner().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let play = |cell: Option<Cell>| Finding::Move(cell.expect("the game is not over"));
        Ok(match *self {
            Task::Move(ref strategy, seed) => {
                strategy.validate()?;
                let (player, limits) = (Player::Tier(strategy.clone()), Limits::default());
                let mut thinker = thinker(position, seed);
                let chosen = thinker.think(position, &player, limits, stop, &mut |_| {});
                play(chosen.best)
            }
            Task::EvenOpening(ref strategy, seed) => {
                strategy.validate()?;
                play(thinker(position, seed).open_evenly(position, strategy, stop))
            }
            Task::Swap(ref strategy, seed) => {
                strategy.validate()?;
                Finding::Swap(thinker(position, seed).takes_amber(position, strategy, stop))
            }
            Task::Survey {
                ref strategy,
                nodes,
                may_be_swapped,
            } => {
                strategy.validate()?;
                let on = |scale| survey(position, strategy, nodes, scale, stop);
                Finding::Survey(match may_be_swapped {
                    true => under_swap_rule(on(Scale::Unbiased), position),
                    false => on(Scale::Comparable(position.turn())),
                })
            }
            Task::ProveBestMove {
                ref networks,
                nodes,
                may_be_swapped,
            } => {
                validate_networks(networks)?;
                let prove = if may_be_swapped { prove_opening } else { prove };
                prove(position, networks, nodes, stop).map_or(Finding::Unproved, Finding::Proof)
            }
            Task::ProveEveryMove {
                ref networks,
                nodes,
                may_be_swapped,
            } => {
                validate_networks(networks)?;
                match prove_every_move(position, networks, nodes, stop) {
                    Some(all) if may_be_swapped => Finding::Survey(under_swap_rule(all, position)),
                    Some(all) => Finding::Survey(all),
                    None => Finding::Unproved,
                }
            }
            Task::Puzzle { solver, target } => {
                let challenge = Challenge::to(solver, position.clone(), target)?;
                // A proof only bounds what a wrong move is worth; its exact worth may take longer.
                challenge.best_play(&mut Prover::new(4 * PUZZLE_NODES))?
            }
        })
    }
}

/// A thinker for one turn. With the match's seed alone, a tier would err on every move or on none.
fn thinker(position: &Position, match_seed: u64) -> Thinker {
    let notation = position.to_string();
    Thinker::new((notation.bytes().map(u64::from)).fold(mix(0, match_seed), mix))
}
