//! What is said above a board in play, wherever its players are.

use super::Wording;
use bloom_content::{Message, Participant};
use bloom_rules::{Board, Side};

impl Wording<'_> {
    /// While a cascade or the last move runs, this tells only of what the board has shown.
    pub fn headline(self) -> (Side, Message) {
        let (open, board) = (self.subject, &self.context.board);
        let look = board.look();
        let winner = open.outcome().map(|outcome| outcome.winner);
        let unfolding = board
            .move_under_way()
            .filter(|last| last.waves > 1 || winner.is_some());
        match (
            look.winner.or(winner.filter(|_| unfolding.is_none())),
            unfolding,
        ) {
            (Some(winner), _) => (winner, self.about("wins", winner)),
            (None, Some(last)) => {
                let message = match last.enemies.saturating_sub(look.count(last.side.other())) {
                    0 => self
                        .about("plays", last.side)
                        .with("cell", look.board.cell_name(last.cell)),
                    cells => self.about("takes", last.side).with("cells", cells),
                };
                (last.side, message)
            }
            (None, None) => {
                let turn = open.position().turn();
                (turn, self.about("turn", turn))
            }
        }
    }

    /// What the position calls for: the swap, what the opponent has just taken, or an unusual rule.
    pub fn remark(self) -> Option<Message> {
        let taken = self.context.board.taken().len();
        let taker = self.subject.position().turn().other();
        let took = (taken > 0).then(|| self.about("took", taker).with("cells", taken));
        self.swap_line()
            .or(took)
            .or_else(|| self.term_of_the_round())
    }

    /// What is unusual about this match, one thing in each of its first rounds after any swap.
    fn term_of_the_round(self) -> Option<Message> {
        let for_the_swap = usize::from(self.subject.options().has_swap_rule);
        let round = (self.subject.moves().len() / 2).checked_sub(for_the_swap)?;
        let terms = [
            self.head_start("head-start"),
            margins(self.subject.position().board()),
        ];
        terms.into_iter().flatten().nth(round)
    }

    /// The swap rule, in one line, at each point where it bears on the player.
    pub fn swap_line(self) -> Option<Message> {
        let (open, context) = (self.subject, self.context);
        let is_own_turn = open.mover() == Some(&Participant::Local);
        if open.awaits_even_opening() && is_own_turn {
            Some(self.about("swap-first", Side::Azure))
        } else if open.can_swap() && is_own_turn {
            Some(context.naming_side("swap-offer", Side::Amber))
        } else if open.is_swapped() && open.moves().len() == 1 {
            Some(match open.seats().own_side() {
                Some(own) => self
                    .about("swap-taken", Side::Amber)
                    .with("side-word", context.side_word(own)),
                None => context.naming_side("swap-taken-between-two", Side::Azure),
            })
        } else {
            None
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
