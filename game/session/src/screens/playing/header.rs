//! What stands above the board: the score, whose turn it is, and a line of advice.

use super::{Playing, Text};
use crate::{Panel, context::Context};
use bloom_content::{Message, Participant};
use bloom_rules::{Board, Side};

impl Playing {
    pub(super) fn describe_header(&self, panel: &mut Panel, context: &Context) {
        let names = [Text::AmberName, Text::AzureName].map(Into::into);
        let scores = [Text::AmberScore, Text::AzureScore].map(Into::into);
        context
            .wording(&self.open)
            .show_score(panel, [names, scores]);
        let (side, headline) = self.headline(context);
        panel.in_focus = Some(side);
        panel.say(
            Text::Turn,
            self.hint.headline(self.open.position()).unwrap_or(headline),
        );
        // Even with nothing to say it keeps its room, so that the board stays where it is.
        panel.write(Text::Advice, context.sentences(self.advice(context)));
    }

    /// While a cascade or the last move runs, this tells only of what the board has shown.
    fn headline(&self, context: &Context) -> (Side, Message) {
        let (wording, look) = (context.wording(&self.open), context.board.look());
        let under_way = context.board.move_under_way();
        let unfolding = under_way.filter(|last| last.waves > 1 || self.open.outcome().is_some());
        match (look.winner, unfolding) {
            (Some(winner), _) => (winner, wording.about("wins", winner)),
            (None, Some(last)) => {
                let message = match last.enemies.saturating_sub(look.count(last.side.other())) {
                    0 => wording
                        .about("plays", last.side)
                        .with("cell", look.board.cell_name(last.cell)),
                    cells => wording.about("takes", last.side).with("cells", cells),
                };
                (last.side, message)
            }
            (None, None) => {
                let turn = self.open.position().turn();
                (turn, wording.about("turn", turn))
            }
        }
    }

    fn advice(&self, context: &Context) -> Option<Message> {
        let (wording, taken) = (context.wording(&self.open), context.board.taken().len());
        let taker = self.open.position().turn().other();
        let took = (taken > 0).then(|| wording.about("took", taker).with("cells", taken));
        let term = self.term_of_the_round(context).filter(|_| took.is_none());
        let first_word = self.swap_line(context).or(term);
        if let Some(friend) = self.open.seats().friend() {
            let id = match self.open.mover() {
                Some(Participant::Friend) => "by-link-waiting",
                _ => "by-link-side",
            };
            return first_word
                .or(took)
                .or(Some(context.naming_side(id, friend.other())));
        }
        let is_kept = self.can_go_back().then(|| Message::new("last-match-kept"));
        let is_proved = self.can_play_out().then(|| Message::new("play-out-offer"));
        let remarks = [
            self.hint.reason(wording),
            first_word,
            took,
            is_proved,
            is_kept,
        ];
        remarks.into_iter().flatten().next()
    }

    /// What is unusual about this match, one thing in each of its first rounds after any swap.
    fn term_of_the_round(&self, context: &Context) -> Option<Message> {
        let for_the_swap = usize::from(self.open.options().has_swap_rule);
        let round = (self.open.moves().len() / 2).checked_sub(for_the_swap)?;
        let head_start = context.wording(&self.open).head_start("head-start");
        let terms = [head_start, margins(self.open.position().board())];
        terms.into_iter().flatten().nth(round)
    }

    /// The swap rule, in one line, at each point where it bears on the player.
    fn swap_line(&self, context: &Context) -> Option<Message> {
        let (wording, is_own_turn) = (
            context.wording(&self.open),
            self.open.mover() == Some(&Participant::Local),
        );
        if self.open.awaits_even_opening() && is_own_turn {
            Some(wording.about("swap-first", Side::Azure))
        } else if self.can_swap() {
            Some(context.naming_side("swap-offer", Side::Amber))
        } else if self.open.is_swapped() && self.open.moves().len() == 1 {
            Some(match self.open.seats().own_side() {
                Some(own) => wording
                    .about("swap-taken", Side::Amber)
                    .with("side-word", context.side_word(own)),
                None => context.naming_side("swap-taken-between-two", Side::Azure),
            })
        } else {
            None
        }
    }

    pub(super) fn announce_swap(&self, context: &mut Context) {
        if let Some(line) = self.swap_line(context) {
            context.announce(context.say(line));
        }
    }
}

/// What a flip takes on a board where that is not what the help says.
fn margins(board: &Board) -> Option<Message> {
    let id = match (board.margin(), board.chain_margin()) {
        (1, 1) => return None,
        (1, 0) => "margins-ties-chain",
        (_, 0) => "margins-lead-then-ties",
        (first, later) if first == later => "margins-lead",
        _ => "margins-two-leads",
    };
    let lead = |margin: u8| usize::from(margin);
    Some(
        Message::new(id)
            .with("first", lead(board.margin()))
            .with("later", lead(board.chain_margin())),
    )
}
