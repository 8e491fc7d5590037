//! The positions on the analysis board: a match's own, and a tree of those that have been tried.

use crate::analysis::Analysis;
use bloom_matches::Variation;
use bloom_rules::{Cell, Position};
use std::ops::{Index, RangeInclusive};

/// A position in a [`Tree`], which also stands for the move that led to it. The start is 0, and the
/// match's own positions follow it in order.
pub(super) type NodeId = usize;

#[derive(Debug)]
pub(super) struct Node {
    pub position: Position,
    /// The position's final margin, which is slow to find and is asked for each move of the chart.
    pub final_margin: Option<i32>,
    pub analysis: Analysis,
    /// How many moves have been made.
    pub depth: usize,
    /// The position before, and the move from it. The start has neither.
    pub origin: Option<(NodeId, Cell)>,
    /// The moves that have been tried here, the one visited last at the end.
    pub tried: Vec<NodeId>,
}

#[derive(Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The match's last position, which is also its number of moves.
    pub end: NodeId,
}

impl Tree {
    /// The tree of a match's `moves` from `start`.
    pub fn new(start: Position, moves: &[Cell]) -> Self {
        let mut tree = Self {
            nodes: vec![Node::new(start, 0, None)],
            end: 0,
        };
        for &cell in moves {
            tree.end = tree.add(tree.end, cell).unwrap_or(tree.end);
        }
        tree
    }

    /// The match's own moves.
    pub fn played(&self) -> RangeInclusive<NodeId> {
        1..=self.end
    }

    pub fn analysis_mut(&mut self, node: NodeId) -> &mut Analysis {
        &mut self.nodes[node].analysis
    }

    /// Tries a move, or visits it again. The match's own move, tried, begins a line like any other.
    pub fn try_move(&mut self, from: NodeId, cell: Cell) -> Option<NodeId> {
        let known = self[from]
            .tried
            .iter()
            .copied()
            .find(|&it| self[it].origin == Some((from, cell)));
        let node = known.or_else(|| self.add(from, cell))?;
        self.nodes[from].tried.retain(|&it| it != node);
        self.nodes[from].tried.push(node);
        Some(node)
    }

    /// Tries a whole line, and returns its end unless a move of it is illegal.
    pub fn try_line(&mut self, line: &Variation) -> Option<NodeId> {
        let fork = Some(line.after).filter(|&after| after <= self.end)?;
        line.moves.iter().try_fold(fork, |from, name| {
            self.try_move(from, self[from].position.board().parse_cell(name).ok()?)
        })
    }

    /// The match's position that a node's line leaves, and the tried moves from there to the node.
    pub fn line_to(&self, node: NodeId) -> (NodeId, Vec<NodeId>) {
        let (mut fork, mut line) = (node, Vec::new());
        while let Some((before, _)) = self[fork].origin.filter(|_| fork > self.end) {
            line.push(std::mem::replace(&mut fork, before));
        }
        line.reverse();
        (fork, line)
    }

    pub fn variation(&self, node: NodeId) -> Variation {
        let (after, line) = self.line_to(node);
        Variation {
            after,
            moves: line.into_iter().map(|it| self.name(it)).collect(),
        }
    }

    /// Every tried line that no other goes on from.
    pub fn variations(&self) -> Vec<Variation> {
        let leaves = (self.end + 1..self.nodes.len()).filter(|&it| self[it].tried.is_empty());
        leaves.map(|leaf| self.variation(leaf)).collect()
    }

    /// The position before a move, or the start itself.
    pub fn before(&self, node: NodeId) -> NodeId {
        self[node].origin.map_or(node, |(before, _)| before)
    }

    pub fn cell(&self, node: NodeId) -> Option<Cell> {
        Some(self[node].origin?.1)
    }

    /// The name of a move's cell.
    pub fn name(&self, node: NodeId) -> String {
        let name = |cell| self[node].position.board().cell_name(cell);
        self.cell(node).map(name).unwrap_or_default()
    }

    fn add(&mut self, from: NodeId, cell: Cell) -> Option<NodeId> {
        let after = self[from].position.play(cell).ok()?.after;
        self.nodes
            .push(Node::new(after, self[from].depth + 1, Some((from, cell))));
        Some(self.nodes.len() - 1)
    }
}

impl Node {
    fn new(position: Position, depth: usize, origin: Option<(NodeId, Cell)>) -> Self {
        Self {
            final_margin: position.final_margin(),
            position,
            analysis: Analysis::default(),
            depth,
            origin,
            tried: Vec::new(),
        }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }
}
