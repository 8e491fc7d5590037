//! A board's rule in a sentence, and what is unusual about it in a few words.

use super::naming_side;
use crate::context::Context;
use bloom_content::words::Message;
use bloom_rules::{Board, Game, Side, Terrain};

/// The game's rule, true to the board's margins.
pub(crate) fn rule(board: &Board) -> Message {
    let id = match board.game() {
        Game::Blocks => "side-rule-blocks",
        Game::Bloom if board.margin() == board.chain_margin() => "side-rule-bloom",
        Game::Bloom => "side-rule-bloom-two-margins",
    };
    with_margins(id, board)
}

/// What is unusual about the board, each thing in a few words.
pub(crate) fn odd_rules(board: &Board, context: &Context) -> Vec<Message> {
    Vec::from_iter(
        odd_margins(board)
            .into_iter()
            .chain(terrain_in_brief(board, context)),
    )
}

/// The board's terrain and who takes a tie, each in a few words.
pub(crate) fn terrain_in_brief(board: &Board, context: &Context) -> Vec<Message> {
    terrain_messages(["terrain-brief", "tie-brief"], board, context)
}

/// The board's terrain and who takes a tie, each in a sentence.
pub(crate) fn terrain_in_full(board: &Board, context: &Context) -> Vec<Message> {
    terrain_messages(["terrain-rule", "tie-rule"], board, context)
}

fn terrain_messages(
    [of_terrain, of_ties]: [&'static str; 2],
    board: &Board,
    context: &Context,
) -> Vec<Message> {
    let terrain = board
        .terrains()
        .map(|kind| about_terrain(of_terrain, kind, board));
    let tie = board.can_tie().then(|| about_ties(of_ties, context));
    terrain.chain(tie).collect()
}

/// A message that names the side that takes a tie.
pub(crate) fn about_ties(id: &'static str, context: &Context) -> Message {
    naming_side(id, Side::TAKES_A_TIE, context)
}

/// A message about a kind of terrain. Its `$first` is the margin that flips such a cell in a move's
/// first wave on `board`.
pub(crate) fn about_terrain(id: &'static str, kind: Terrain, board: &Board) -> Message {
    let message = Message::new(id).with("kind", kind.to_string());
    message.with("first", kind.margin(board.margin()))
}

/// The board's margins, where they are not the usual ones.
fn odd_margins(board: &Board) -> Option<Message> {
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
