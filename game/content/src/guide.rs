//! The `.guide` file: one game's name, rule and help demo.

use crate::text::{check_label, check_name};
use crate::{board::BoardFile, diagnostic::FieldError, schema::Schema};
use bloom_rules::{Board, Game, Played, Position};
use serde::{Deserialize, Serialize};

/// One game's name, rule and help demo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    pub version: u32,
    pub name: String,
    /// What a move does.
    pub rule: String,
    /// How to win.
    pub goal: String,
    /// The demo's board, which also says which game and which margins this explains.
    pub board: BoardFile,
    /// The position that the demo starts from.
    pub position: String,
    /// The demo's moves, each a cell and its caption.
    pub moves: Vec<(String, String)>,
}

impl Guide {
    pub fn game(&self) -> Game {
        self.board.game
    }

    /// Whether the guide's rule holds on a board, which needs the same game and the same margins.
    pub fn explains(&self, board: &Board) -> bool {
        let own = &self.board;
        own.game == board.game()
            && own.margin == board.margin()
            && own.chain_margin.unwrap_or(own.margin) == board.chain_margin()
    }

    /// The demo's first position, and its moves as the resolver plays them.
    pub fn demo(&self) -> Result<(Position, Vec<Played>), FieldError> {
        let start = self.board.position(&self.position)?;
        let names = self.moves.iter().map(|(name, _)| name);
        let played = start.replay(names).map_err(|error| {
            let field = format!("moves[{}]", error.number - 1);
            FieldError::new(field, format!("move {}: {}", error.number, error.cause))
        })?;
        if played.is_empty() {
            return Err(FieldError::new("moves", "the demo needs at least one move"));
        }
        Ok((start, played))
    }
}

impl Schema for Guide {
    const EXTENSION: &str = "guide";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check_name(&self.name)?;
        check_label("rule", &self.rule, 400)?;
        check_label("goal", &self.goal, 200)?;
        for (index, (_, caption)) in self.moves.iter().enumerate() {
            check_label(&format!("moves[{index}]"), caption, 80)?;
        }
        self.demo().map(drop)
    }
}
