//! Where the analysis board stands in its tree, and what it shows there.

use super::judgement::{Judgement, Wanted};
use super::tree::{NodeId, Tree};
use crate::board_in_play::Marks;
use bloom_rules::Cell;
use bloom_view::motion::Aim;

/// Which move the board previews, at one of the match's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum View {
    Played,
    Better,
    /// The answer that punishes the move that was played.
    Reply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cursor {
    /// The match as a whole, over its last position.
    Summary,
    /// One of the match's moves, previewed in the position before it.
    Played(NodeId, View),
    /// The position after a tried move, or one that has been set up.
    Tried(NodeId),
}

impl View {
    /// The move that the view previews, if there is one.
    pub fn cell(self, node: NodeId, judgement: Judgement) -> Option<Cell> {
        match self {
            Self::Played => judgement.tree.cell(node),
            Self::Better => judgement.better(node),
            Self::Reply => judgement.reply(node),
        }
    }
}

impl Cursor {
    /// The cursor that shows a position.
    pub fn on(node: NodeId, tree: &Tree) -> Self {
        match node {
            _ if node > tree.end || tree.end == 0 => Self::Tried(node),
            _ if node == tree.end => Self::Summary,
            _ => Self::Played(node + 1, View::Played),
        }
    }

    /// The position on the board, from which a press tries a move.
    pub fn position(self, tree: &Tree) -> NodeId {
        match self {
            Self::Summary => tree.end,
            Self::Played(node, View::Reply) | Self::Tried(node) => node,
            Self::Played(node, _) => node - 1,
        }
    }

    /// The move that the cursor is on.
    pub fn node(self) -> Option<NodeId> {
        match self {
            Self::Summary => None,
            Self::Played(node, _) | Self::Tried(node) => Some(node),
        }
    }

    /// The match's move that the cursor is on, or in whose place its line begins.
    pub fn played(self, tree: &Tree) -> Option<NodeId> {
        match self {
            Self::Summary => None,
            Self::Played(node, _) => Some(node),
            Self::Tried(node) => Some(tree.line_to(node).0 + 1).filter(|&it| it <= tree.end),
        }
    }

    /// The step back. The summary lies both before the match's first move and after its last.
    pub fn previous(self, tree: &Tree) -> Option<Self> {
        Some(match self {
            Self::Summary => Self::Played(tree.end, View::Played),
            Self::Played(1, _) => Self::Summary,
            Self::Played(node, _) => Self::Played(node - 1, View::Played),
            Self::Tried(node) => Self::on(tree[node].origin?.0, tree),
        })
    }

    /// The step on: through the match, or along the line that was visited last.
    pub fn next(self, tree: &Tree) -> Option<Self> {
        match self {
            Self::Summary => Some(Self::on(0, tree)),
            Self::Played(node, _) => (node < tree.end).then(|| Self::on(node, tree)),
            Self::Tried(node) => tree[node].tried.last().copied().map(Self::Tried),
        }
    }

    /// What is still to find out about what the cursor is on.
    pub fn wanted(self, judgement: Judgement) -> Option<Wanted> {
        let node = self.node()?;
        let replaced = self
            .played(judgement.tree)
            .filter(|&it| judgement.tree[node].depth == it);
        judgement
            .wanted_for(node)
            .or_else(|| judgement.wanted_for(replaced?))
    }

    /// The last move to mark, and what else to point out. `hides_better` keeps a question open.
    pub fn marks(self, judgement: Judgement, hides_better: bool) -> (Option<Cell>, Marks) {
        let (tree, mut marks) = (judgement.tree, Marks::default());
        let shown = self.position(tree);
        let last_move = match self {
            Self::Summary => tree.cell(shown),
            Self::Played(node, view) => {
                marks.preview = view
                    .cell(node, judgement)
                    .and_then(|cell| Aim::at(&tree[shown].position, cell));
                marks.recommended = judgement
                    .better(node)
                    .filter(|_| view != View::Reply && !hides_better);
                tree.cell(node).filter(|_| view != View::Played)
            }
            Self::Tried(node) => {
                let numbered = |it| Some((tree.cell(it)?, tree[it].position.turn().other()));
                marks.line = tree
                    .line_to(node)
                    .1
                    .into_iter()
                    .filter_map(numbered)
                    .collect();
                marks.recommended = tree[node].analysis.best();
                tree.cell(node)
            }
        };
        (last_move, marks)
    }
}
