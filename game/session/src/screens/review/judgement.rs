//! What each move costs, played or tried: exactly where that can be proved, and else by estimate.

use super::tree::{NodeId, Tree};
use crate::analysis::{Analysis, AnalysisKind};
use bloom_ai::{Idea, Score};
use bloom_matches::Match;
use bloom_rules::{Board, Cell, Position, Side};

const MOST_MARKED: usize = 4;
/// A move that loses fewer hundredths of a cell is as good as the best.
pub(super) const LEAST_LOSS: i32 = 100;

/// An analysis to make, and of which position.
pub(super) type Wanted = (NodeId, AnalysisKind);

/// Judges the moves of a tree by what is known of its positions so far.
#[derive(Clone, Copy)]
pub(super) struct Judgement<'a> {
    pub tree: &'a Tree,
    /// The match whose players and terms apply.
    pub subject: &'a Match,
}

/// What the best choice and the move that was made are worth to the mover.
#[derive(Clone, Copy)]
pub(super) struct Worths {
    pub best: Score,
    pub played: Score,
}

impl<'a> Judgement<'a> {
    pub fn board(self) -> &'a Board {
        self.tree[0].position.board()
    }

    fn before(self, node: NodeId) -> &'a Position {
        &self.tree[self.tree.before(node)].position
    }

    fn choices(self, node: NodeId) -> &'a Analysis {
        &self.tree[self.tree.before(node)].analysis
    }

    /// The seat of a move's player, as they sit at the end.
    pub fn mover(self, node: NodeId) -> Side {
        match self.may_be_swapped(node) {
            true => self.subject.seat_of_move(0),
            false => self.before(node).turn(),
        }
    }

    /// What to find out about the match: the last move, which the summary has in view, then enough to
    /// draw the chart, and then the rest.
    pub fn wanted_for_the_match(self) -> Option<Wanted> {
        let mut from_the_last = self.tree.played().rev().map(|it| self.wanted_for(it));
        (from_the_last.next()?)
            .or_else(|| {
                self.tree
                    .played()
                    .find_map(|it| self.wanted_for_the_chart(it))
            })
            .or_else(|| from_the_last.flatten().next())
    }

    fn wanted_for_the_chart(self, node: NodeId) -> Option<Wanted> {
        self.lacks(self.tree.before(node), AnalysisKind::QuickSurvey)
    }

    /// What is still to find out before a position's best move and its worth are settled.
    pub fn wanted_at(self, node: NodeId) -> Option<Wanted> {
        let kinds = [AnalysisKind::QuickSurvey, AnalysisKind::BestMoveProof];
        kinds.into_iter().find_map(|kind| self.lacks(node, kind))
    }

    /// What is still to find out before a move is judged.
    pub fn wanted_for(self, node: NodeId) -> Option<Wanted> {
        let before = self.tree.before(node);
        // A quick survey blames no move by itself: the deep one must agree.
        let is_in_doubt = || self.exact(node).is_none() && self.loss(node) >= LEAST_LOSS;
        (self.lacks(node, AnalysisKind::QuickSurvey))
            .or_else(|| self.wanted_at(before))
            .or_else(|| self.wanted_at(node))
            .or_else(|| {
                self.lacks(before, AnalysisKind::DeepSurvey)
                    .filter(|_| is_in_doubt())
            })
    }

    fn lacks(self, node: NodeId, kind: AnalysisKind) -> Option<Wanted> {
        let is_open = self.tree[node].final_margin.is_none();
        (is_open && !self.tree[node].analysis.has(kind)).then_some((node, kind))
    }

    /// How far the analysis has come. Half of a move's share is for its point on the chart.
    pub fn percent_done(self) -> usize {
        let stages = |it| [self.wanted_for_the_chart(it), self.wanted_for(it)];
        let done = self.tree.played().flat_map(stages).filter(Option::is_none);
        (50 * done.count())
            .checked_div(self.tree.end)
            .unwrap_or(100)
    }

    /// Whether the other player could take this move over.
    fn may_be_swapped(self, node: NodeId) -> bool {
        self.subject.options().has_swap_rule && self.tree[node].depth == 1
    }

    /// What a position is worth to the side that is to move.
    pub fn worth(self, node: NodeId) -> Option<Score> {
        let (final_margin, analysis) = (self.tree[node].final_margin, &self.tree[node].analysis);
        match final_margin.or(analysis.proof().map(|(_, margin)| margin)) {
            Some(margin) => Some(Score::Exact(margin)),
            None => analysis.estimates().and_then(|it| it.worth(it.best)),
        }
    }

    /// Whether the best answer to a move is to take it over, as far as can be told.
    pub fn invites_swap(self, node: NodeId) -> bool {
        let goes_on = self.tree[node].final_margin.is_none();
        let favours_amber = |worth| matches!(worth, Score::Exact(..0) | Score::Estimate(..0));
        self.may_be_swapped(node) && goes_on && self.worth(node).is_some_and(favours_amber)
    }

    /// Whether a swap is proved to win where this move was made instead.
    pub fn misses_swap(self, node: NodeId) -> bool {
        let first = self.tree.before(node);
        let declines = self.may_be_swapped(first) && !self.subject.is_swapped();
        declines && matches!(self.worth(first), Some(Score::Exact(..0)))
    }

    fn exact(self, node: NodeId) -> Option<Worths> {
        let cell = self.tree.cell(node)?;
        // Where a win has no margin, no move beats one that is proved to win.
        let wins = matches!(self.worth(node), Some(Score::Exact(..0)));
        let is_unbeatable =
            wins && !self.invites_swap(node) && !self.board().game().is_won_by_count();
        let (best_move, best) = match is_unbeatable {
            true => (cell, 1),
            false => self.choices(node).proof()?,
        };
        let played = match self.worth(node) {
            _ if best_move == cell => best,
            Some(Score::Exact(margin)) if self.invites_swap(node) => margin,
            Some(Score::Exact(margin)) => -margin,
            _ => return None,
        };
        Some(Worths {
            best: Score::Exact(best),
            played: Score::Exact(played),
        })
    }

    pub fn worths(self, node: NodeId) -> Option<Worths> {
        let analysis = self.choices(node);
        let mut worths = self.exact(node).or_else(|| {
            let advice = analysis.estimates()?;
            Some(Worths {
                best: advice.worth(analysis.best()?)?,
                played: advice.worth(self.tree.cell(node)?)?,
            })
        })?;
        if self.misses_swap(node)
            && let Some(Score::Exact(azures)) = self.worth(self.tree.before(node))
        {
            worths.best = Score::Exact(-azures);
        }
        Some(worths)
    }

    /// How much worse a move is than the best, in hundredths of a cell.
    pub fn loss(self, node: NodeId) -> i32 {
        let game = self.board().game();
        let loss = |worths: Worths| worths.best.hundredths(game) - worths.played.hundredths(game);
        self.worths(node).map_or(0, loss)
    }

    pub fn is_mistake(self, node: NodeId) -> bool {
        self.wanted_for(node).is_none() && (self.loss(node) >= LEAST_LOSS || self.misses_swap(node))
    }

    /// Whether a move is proved to turn a win into a loss.
    pub fn throws_a_win(self, node: NodeId) -> bool {
        let wins = |margin| self.before(node).turn().wins_by(margin);
        matches!(self.worths(node), Some(Worths { best: Score::Exact(best), played: Score::Exact(played) }) if wins(best) && !wins(played))
    }

    /// The move that should have been made, once it is sure that there is one.
    pub fn better(self, node: NodeId) -> Option<Cell> {
        let best = self.choices(node).best();
        best.filter(|_| self.is_mistake(node) && !self.misses_swap(node))
    }

    /// The best answer to a mistake, unless that is a swap.
    pub fn reply(self, node: NodeId) -> Option<Cell> {
        let best = self.tree[node].analysis.best();
        best.filter(|_| self.is_mistake(node) && !self.invites_swap(node))
    }

    /// The idea that a mistake overlooks, if one explains it.
    pub fn overlooked(self, node: NodeId) -> Option<Idea> {
        Idea::overlooked(
            self.before(node),
            self.tree.cell(node)?,
            self.better(node)?,
            self.reply(node)?,
        )
    }

    /// Amber's lead after a move, from -1 to 1.
    pub fn ambers_lead(self, node: NodeId) -> Option<f32> {
        // The chart is of the sides, whoever a swap gives them to.
        let own = match self.may_be_swapped(node) || node > self.tree.end {
            true => -self.worth(node)?.lead(self.board()),
            false => self.worths(node)?.played.lead(self.board()),
        };
        Some(if self.before(node).turn() == Side::Amber {
            own
        } else {
            -own
        })
    }

    /// How much a move has done to change who is ahead. A win that is thrown away outweighs any other slip.
    pub fn cost(self, node: NodeId) -> f32 {
        let fall = |it: Worths| it.best.lead(self.board()) - it.played.lead(self.board());
        self.worths(node).map_or(0.0, fall) + 2.0 * f32::from(self.throws_a_win(node))
    }

    /// The match's costliest moves, in the order of play. The mistakes of the one person at this device
    /// matter most to them.
    pub fn costliest(self) -> Vec<NodeId> {
        let mut marked = Vec::from_iter(self.tree.played().filter(|&it| self.is_mistake(it)));
        let is_own = |&node: &NodeId| Some(self.mover(node)) == self.subject.seats().own_side();
        if marked.iter().any(is_own) {
            marked.retain(is_own);
        }
        marked.sort_by(|&a, &b| self.cost(b).total_cmp(&self.cost(a)));
        marked.truncate(MOST_MARKED);
        marked.sort_unstable();
        marked
    }
}
