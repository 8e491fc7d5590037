//! What stands beside the board of a match, its result and its review.

mod move_list;

pub(super) use move_list::MoveList;

use crate::panel::{Label, Panel};
use crate::{context::Context, wording, wording::Wording};
use bloom_matches::Match;

const BOARD_NAME: Label = Label::named("BoardName");
const RULE: Label = Label::named("Rule");
const ODD_RULE: Label = Label::named("OddRule");

/// Shows the board's name with its terms, and its rule.
pub(super) fn describe_board(shown: &Match, panel: &mut Panel, context: &Context) {
    panel.write(BOARD_NAME, Wording::new(shown, context).board());
    let board = shown.position().board();
    let rules =
        std::iter::once(wording::rule(board)).chain(wording::terrain_in_brief(board, context));
    panel.write(RULE, context.sentences(rules));
}

/// Shows what is unusual about the board's rule, if anything is.
pub(super) fn describe_odd_rule(shown: &Match, panel: &mut Panel, context: &Context) {
    let odd_rules = wording::odd_rules(shown.position().board(), context);
    if !odd_rules.is_empty() {
        panel.write(ODD_RULE, context.sentences(odd_rules));
    }
}
