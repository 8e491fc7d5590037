//! What the computer has found out about one position, for a hint or a review.

use crate::{ai_request::Advice, context::Context};
use bloom_ai::{PROOF_NODES, Question, Strategy};
use bloom_content::Library;
use bloom_rules::{Cell, Position};

/// The tier that advises. A rank is only a designer's claim, so it has no say in this.
const ADVISER: &str = "oracle";

/// A way to look at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    /// Every move, briefly.
    Glance,
    /// The result under best play, if about a second finds it.
    Proof,
    /// Every move, as deep as a hint looks.
    Survey,
    /// The result of every move, for a position whose own is proved.
    Proofs,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis([Option<Advice>; 4]);

fn budget(strategy: &Strategy) -> u64 {
    strategy.bloom.nodes.max(strategy.blocks.nodes)
}

fn adviser(library: &Library) -> &Strategy {
    let tiers = library.tiers().iter();
    let tier = tiers.max_by_key(|tier| (tier.id == ADVISER, budget(&tier.value.strategy)));
    &tier.expect("a session's library has a tier").value.strategy
}

impl Study {
    /// Asks for it, unless another question is open. Returns whether it did. A first move under
    /// the swap rule `may_be_swapped`.
    pub fn ask(self, position: &Position, may_be_swapped: bool, context: &mut Context) -> bool {
        let strategy = adviser(&context.library);
        let survey =
            |ticket, parts| Question::survey(ticket, position, strategy, budget(strategy) / parts);
        let question = |ticket| match self {
            Self::Glance => survey(ticket, 30),
            Self::Proof => Question::proof(ticket, position, PROOF_NODES),
            Self::Survey => survey(ticket, 5),
            Self::Proofs => Question::proofs(ticket, position, PROOF_NODES),
        };
        context.ai.ask(&mut context.outputs, |ticket| {
            question(ticket).before_a_swap(may_be_swapped)
        })
    }
}

impl Analysis {
    pub fn learn(&mut self, study: Study, advice: Advice) {
        self.0[study as usize] = Some(advice);
    }

    pub fn of(&self, study: Study) -> Option<&Advice> {
        self.0[study as usize].as_ref()
    }

    /// The best move and the mover's final margin after it, if they are proved.
    pub fn proof(&self) -> Option<(Cell, i32)> {
        let proof = self.of(Study::Proof)?;
        Some((proof.best, proof.certain_margin()?))
    }

    /// The exact worth of every move, if all are proved.
    pub fn proofs(&self) -> Option<&Advice> {
        let proofs = self.of(Study::Proofs);
        proofs.filter(|proofs| !proofs.worths.is_empty())
    }

    /// The deepest look at every move.
    pub fn estimates(&self) -> Option<&Advice> {
        self.of(Study::Survey).or(self.of(Study::Glance))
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
