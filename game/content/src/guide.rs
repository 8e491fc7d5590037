//! The `.guide` file: one game's name, rule and help demo.

use crate::text::{check_label, check_name};
use crate::{BoardFile, Fault, Schema};
use bloom_rules::{Game, Played, Position};
use serde::{Deserialize, Serialize};

/// One game's name, rule and help demo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    /// The format's version.
    pub version: u32,
    /// The game's name.
    pub name: String,
    /// What a move does.
    pub rule: String,
    /// How to win.
    pub goal: String,
    /// The demo's board, which also says which game this is.
    pub board: BoardFile,
    /// The position that the demo starts from.
    pub position: String,
    /// The demo's moves, each a cell and its caption.
    pub moves: Vec<(String, String)>,
}

impl Guide {
    /// The game that this guide explains.
    pub fn game(&self) -> Game {
        self.board.game
    }

    /// The demo's first position, and its moves as the resolver plays them.
    pub fn demo(&self) -> Result<(Position, Vec<Played>), Fault> {
        let start = self.board.position(&self.position)?;
        let board = start.board();
        let mut played: Vec<Played> = Vec::new();
        for (name, _) in &self.moves {
            let number = played.len() + 1;
            let field = format!("moves[{}]", played.len());
            let fault = |cause: String| Fault::new(&field, format!("move {number}: {cause}"));
            let cell = board
                .parse_cell(name)
                .map_err(|error| fault(error.to_string()))?;
            let before = played.last().map_or(&start, |last| &last.after);
            played.push(
                before
                    .play(cell)
                    .map_err(|error| fault(error.to_string()))?,
            );
        }
        if played.is_empty() {
            return Err(Fault::new("moves", "the demo needs at least one move"));
        }
        Ok((start, played))
    }
}

impl Schema for Guide {
    const EXTENSION: &str = "guide";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_label("rule", &self.rule, 400)?;
        check_label("goal", &self.goal, 200)?;
        for (index, (_, caption)) in self.moves.iter().enumerate() {
            check_label(&format!("moves[{index}]"), caption, 80)?;
        }
        self.demo().map(drop)
    }
}
