//! What the analysis board works on, and what of it is stored, shared and played on from.

use super::judgement::{Judgement, Wanted};
use super::tree::{NodeId, Tree};
use crate::{context::Context, panel::Chart};
use bloom_ai::Score;
use bloom_content::library::Library;
use bloom_matches::{Match, link};
use bloom_rules::Position;

/// The leads that the chart's scale may mark, in cells.
const SCALE: [i32; 8] = [2, 5, 10, 20, 40, 80, 160, 320];

#[derive(Debug)]
pub(super) struct Study {
    /// The match, which has no moves under a position that has been set up.
    pub subject: Match,
    pub tree: Tree,
    pub is_set_up: bool,
    /// The question that the computer was last asked.
    asked: Option<Wanted>,
}

impl Study {
    /// A match with the lines that have been tried in it, or a position that is `set_up` on its board.
    pub fn new(subject: &Match, set_up: Option<Position>) -> Self {
        let (is_set_up, start) = (set_up.is_some(), subject.position().board().start());
        let subject = if is_set_up {
            subject.branch(0, 0)
        } else {
            subject.clone()
        };
        let mut tree = Tree::new(set_up.unwrap_or(start), subject.moves());
        for line in &subject.notes.variations {
            tree.try_line(line);
        }
        Self {
            subject,
            tree,
            is_set_up,
            asked: None,
        }
    }

    pub fn judgement(&self) -> Judgement<'_> {
        Judgement {
            tree: &self.tree,
            subject: &self.subject,
        }
    }

    /// Takes the computer's answer, if it has come. Returns whether it had.
    pub fn learn(&mut self, context: &mut Context) -> bool {
        let answer = self.asked.zip(context.ai.take());
        answer
            .map(|((node, kind), finding)| self.tree.analysis_mut(node).learn(kind, finding))
            .is_some()
    }

    /// Asks the next question. One that is `urgent` doesn't wait for the answer to another.
    pub fn ask(&mut self, urgent: Option<Wanted>, context: &mut Context) {
        if urgent.is_some() && urgent != self.asked {
            context.stop_thinking();
        }
        if !context.ai.is_open()
            && let Some((node, kind)) = urgent.or_else(|| self.judgement().wanted_for_the_match())
        {
            let may_be_swapped = self.subject.options().has_swap_rule && node == 0;
            if kind.ask(&self.tree[node].position, may_be_swapped, context) {
                self.asked = Some((node, kind));
            }
        }
    }

    /// Stores the tried lines with the match, if that is stored and no other window has taken it on.
    pub fn save(&mut self, context: &mut Context) {
        let mut stored = self.subject.clone();
        context.saves.matches().catch_up(&mut stored);
        if stored.id.is_some()
            && stored.moves() == self.subject.moves()
            && stored.notes.add_variations(&self.tree.variations())
        {
            context.saves.save_match(&mut stored);
        }
    }

    /// The fragment of a URL that opens the analysis board at a position.
    pub fn fragment(&self, node: NodeId, library: &Library) -> String {
        let set_up = Some(&self.tree[0].position).filter(|_| self.is_set_up);
        link::analysis_fragment(&self.subject, set_up, &self.tree.variation(node), library)
    }

    /// A new match that has come to a position. A position that was set up can be no match's.
    pub fn branch(&self, node: NodeId, seed: u64) -> Option<Match> {
        let (fork, line) = self.tree.line_to(node);
        let mut branch = (!self.is_set_up).then(|| self.subject.branch(fork, seed))?;
        for tried in line {
            branch.play(self.tree.cell(tried)?).ok()?;
        }
        Some(branch)
    }

    /// The chart, with its cursor on the move that has led to `node`, if one is given.
    pub fn chart(&self, node: Option<NodeId>, context: &Context) -> Chart {
        let (judgement, tree) = (self.judgement(), &self.tree);
        let line = node.map(|it| tree.line_to(it).1).unwrap_or_default();
        let lead_of = |&it: &NodeId| Some((tree[it].depth - 1, judgement.ambers_lead(it)?));
        let mark = |cells: i32| {
            (
                Score::Estimate(100 * cells).lead(judgement.board()),
                format!("+{cells}"),
            )
        };
        let won = (!judgement.board().game().is_won_by_count())
            .then(|| (1.0, context.say("review-scale-win")));
        let mut leads = Vec::from_iter(tree.played().map(|it| judgement.ambers_lead(it)));
        leads.resize(node.map_or(0, |it| tree[it].depth).max(tree.end), None);
        Chart {
            marks: judgement.costliest().into_iter().map(|it| it - 1).collect(),
            shown: node
                .and_then(|it| tree[it].depth.checked_sub(1))
                .unwrap_or(leads.len()),
            tried: line.iter().filter_map(lead_of).collect(),
            forks: (0..tree.end)
                .filter(|&it| !tree[it].tried.is_empty())
                .collect(),
            scale: SCALE.into_iter().map(mark).chain(won).collect(),
            leads,
        }
    }
}
