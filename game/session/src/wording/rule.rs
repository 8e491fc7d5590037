//! A board's rule in a sentence, and what is unusual about it in a few words.

use bloom_content::words::Message;
use bloom_rules::{Board, Game};

/// The game's rule, true to the board's margins.
pub(crate) fn rule(board: &Board) -> Message {
    let id = match board.game() {
        Game::Blocks => "side-rule-blocks",
        Game::Bloom if board.margin() == board.chain_margin() => "side-rule-bloom",
        Game::Bloom => "side-rule-bloom-two-margins",
    };
    with_margins(id, board)
}

/// The board's margins, where they are not the usual ones.
pub(crate) fn odd_rule(board: &Board) -> Option<Message> {
    let id = match (board.margin(), board.chain_margin()) {
        _ if !board.game().has_margin() => return None,
        (1, 1) => return None,
        (1, 0) => "margins-ties-chain",
        (_, 0) => "margins-lead-then-ties",
        (first, later) if first == later => "margins-lead",
        _ => "margins-two-leads",
    };
    Some(with_margins(id, board))
}

fn with_margins(id: &'static str, board: &Board) -> Message {
    Message::new(id)
        .with("first", usize::from(board.margin()))
        .with("later", usize::from(board.chain_margin()))
}
