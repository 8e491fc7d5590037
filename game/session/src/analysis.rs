//! What the computer has found out about one position, for a hint or a review.

use crate::context::Context;
use bloom_ai::{Finding, PROOF_NODES, Strategy, Survey, Task};
use bloom_content::library::Library;
use bloom_rules::{Cell, Game, Position};

/// The tier that gives hints. It is chosen by id, since a rank is only a designer's claim.
const ADVISER: &str = "oracle";

/// What the computer is asked to find out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisKind {
    /// An estimate of every move, from a short search.
    QuickSurvey,
    /// The result under best play, if about a second finds it.
    BestMoveProof,
    /// An estimate of every move, from a search as deep as a hint's.
    DeepSurvey,
    /// The exact result of every move, once the best move's is proved.
    EveryMoveProof,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis([Option<Finding>; 4]);

fn budget(strategy: &Strategy) -> u64 {
    strategy.bloom.nodes.max(strategy.blocks.nodes)
}

/// The strategy that judges for hints and reviews, with only what it has learnt about `game`.
fn adviser(library: &Library, game: Game) -> Strategy {
    let tiers = library.tiers().iter();
    let tier = tiers.max_by_key(|tier| (tier.id == ADVISER, budget(&tier.value.plays_by())));
    tier.expect("a session's library has a tier")
        .value
        .plays_by()
        .only_for(game)
}

impl AnalysisKind {
    /// Asks for this analysis, unless another question is open. Returns whether it did. A first
    /// move under the swap rule `may_be_swapped`.
    pub fn ask(self, position: &Position, may_be_swapped: bool, context: &mut Context) -> bool {
        let strategy = || adviser(&context.library, position.board().game());
        let survey = |parts| Task::Survey {
            nodes: budget(&strategy()) / parts,
            strategy: strategy(),
            may_be_swapped,
        };
        let nodes = PROOF_NODES;
        let task = || match self {
            Self::QuickSurvey => survey(30),
            Self::BestMoveProof => Task::ProveBestMove {
                networks: strategy().networks,
                nodes,
                may_be_swapped,
            },
            Self::DeepSurvey => survey(5),
            Self::EveryMoveProof => Task::ProveEveryMove {
                networks: strategy().networks,
                nodes,
                may_be_swapped,
            },
        };
        context.ai.ask(position, task, &mut context.outputs)
    }
}

impl Analysis {
    pub fn learn(&mut self, kind: AnalysisKind, finding: Finding) {
        self.0[kind as usize] = Some(finding);
    }

    pub fn has(&self, kind: AnalysisKind) -> bool {
        self.0[kind as usize].is_some()
    }

    /// The worth of every move, if an analysis of this kind has found it.
    pub fn survey(&self, kind: AnalysisKind) -> Option<&Survey> {
        match &self.0[kind as usize] {
            Some(Finding::Survey(survey)) => Some(survey),
            _ => None,
        }
    }

    /// The best move and the mover's final margin after it, if they are proved.
    pub fn proof(&self) -> Option<(Cell, i32)> {
        match self.0[AnalysisKind::BestMoveProof as usize] {
            Some(Finding::Proof(proof)) => Some((proof.best, proof.margin)),
            _ => None,
        }
    }

    /// The exact worth of every move, if all are proved.
    pub fn proofs(&self) -> Option<&Survey> {
        self.survey(AnalysisKind::EveryMoveProof)
    }

    /// The deepest estimate of every move.
    pub fn estimates(&self) -> Option<&Survey> {
        self.survey(AnalysisKind::DeepSurvey)
            .or(self.survey(AnalysisKind::QuickSurvey))
    }

    /// The best move that is known.
    pub fn best(&self) -> Option<Cell> {
        let proved = self.proof().map(|(best, _)| best);
        proved.or(self.estimates().map(|advice| advice.best))
    }
}

/// How many of the opponent's cells a move takes.
pub(crate) fn captures(position: &Position, cell: Cell) -> usize {
    let enemy = position.turn().other();
    let after = position.play(cell).map(|played| played.after.count(enemy));
    after.map_or(0, |after| position.count(enemy).saturating_sub(after))
}
