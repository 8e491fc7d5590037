//! The flags that make a match more even.

use crate::failure::Failure;
use bloom_rules::Board;

#[derive(clap::Args)]
pub struct FairnessFlags {
    /// Let the second player take amber after the first move
    #[arg(long)]
    pub swap: bool,
    /// Add an even number to azure's count, or to amber's if negative. Bloom only
    #[arg(
        long,
        default_value_t = 0,
        value_name = "N",
        allow_negative_numbers = true
    )]
    head_start: i32,
}

impl FairnessFlags {
    pub fn with_head_start(&self, board: &Board) -> Result<Board, Failure> {
        let board = board.with_head_start(self.head_start);
        board.map_err(|error| Failure::Usage(format!("--head-start: {error}")))
    }
}
