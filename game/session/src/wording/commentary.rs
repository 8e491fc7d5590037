//! The headline and the remark above a board in play, here or online.

use super::Wording;
use crate::context::Context;
use crate::wording::{naming_side, side_word};
use bloom_content::words::Message;
use bloom_matches::{Match, seats::Participant};
use bloom_rules::{Game, Side, Terrain};

/// Comments on a match as the board shows it.
#[derive(Clone, Copy)]
pub(crate) struct Commentary<'a>(Wording<'a>);

impl<'a> Commentary<'a> {
    pub fn new(subject: &'a Match, context: &'a Context) -> Self {
        Self(Wording::new(subject, context))
    }

    /// The headline, and the side that it is about. During a cascade it tells only what the board
    /// has shown.
    pub fn headline(self) -> (Side, Message) {
        let (open, board) = (self.0.subject, &self.0.context.board);
        let look = board.look();
        let winner = open.outcome().map(|outcome| outcome.winner);
        let unfolding = board
            .move_under_way()
            .filter(|last| last.waves > 1 || winner.is_some());
        match (
            look.winner.or(winner.filter(|_| unfolding.is_none())),
            unfolding,
        ) {
            (Some(winner), _) => (winner, self.0.about("wins", winner)),
            (None, Some(last)) => {
                let message = match last.enemies.saturating_sub(look.count(last.side.other())) {
                    0 => self
                        .0
                        .about("plays", last.side)
                        .with("cell", look.board.cell_name(last.cell)),
                    cells => self.0.about("takes", last.side).with("cells", cells),
                };
                (last.side, message)
            }
            (None, None) => {
                let turn = open.position().turn();
                (turn, self.0.about("turn", turn))
            }
        }
    }

    /// A remark on the swap, on the terrain in aim, on what the opponent has just taken, or on how the match is played.
    pub fn remark(self) -> Option<Message> {
        let taken = self.0.context.board.taken().len();
        let taker = self.0.subject.position().turn().other();
        let took = (taken > 0).then(|| self.0.about("took", taker).with("cells", taken));
        self.swap_line()
            .or_else(|| self.terrain_in_aim())
            .or(took)
            .or_else(|| self.term_of_the_round())
    }

    /// What is new or unusual about this match, one thing in each of its first rounds. A swap or a
    /// stage's text takes the very first.
    fn term_of_the_round(self) -> Option<Message> {
        let is_first_taken =
            self.0.subject.options().has_swap_rule || self.0.subject.notes.stage.is_some();
        let round = (self.0.subject.moves().len() / 2).checked_sub(is_first_taken.into())?;
        let is_unsaid = self.0.context.stage.places().lacks_odd_rule;
        let odd_rules = super::odd_rules(self.0.subject.position().board(), self.0.context);
        let terms = [self.rule_for_a_newcomer(), self.0.head_start("head-start")];
        let unsaid = odd_rules.into_iter().filter(|_| is_unsaid);
        terms.into_iter().flatten().chain(unsaid).nth(round)
    }

    /// What the terrain does to the move that is being aimed, if it does anything.
    fn terrain_in_aim(self) -> Option<Message> {
        let look = self.0.context.board.look();
        let (aim, board) = (look.aim.as_ref()?, &look.board);
        let swayed = aim
            .contests
            .iter()
            .filter(|contest| contest.terrain_bonus != 0);
        let won = aim.changed.iter().chain([&aim.cell]).copied();
        let rich = won.filter(|&cell| board.terrain(cell) == Terrain::Rich);
        let cell = swayed.map(|contest| contest.cell).chain(rich).next()?;
        Some(super::about_terrain(
            "terrain-rule",
            board.terrain(cell),
            board,
        ))
    }

    /// The rule of Blocky Blocks, for a player who has neither finished a match of it nor seen its
    /// lessons. The first screen leads only to Bloom's.
    fn rule_for_a_newcomer(self) -> Option<Message> {
        let game = self.0.subject.position().board().game();
        let is_new = !self.0.context.settings().offered_lessons.contains(&game);
        (game == Game::Blocks && is_new).then(|| Message::new("side-rule-blocks-first"))
    }

    /// The swap rule, in one line, at each point where it bears on the player.
    pub fn swap_line(self) -> Option<Message> {
        let (open, context) = (self.0.subject, self.0.context);
        let is_own_turn = open.mover() == Some(&Participant::Local);
        if open.awaits_even_opening() && is_own_turn {
            Some(self.0.about("swap-first", Side::Azure))
        } else if open.can_swap() && is_own_turn {
            Some(naming_side("swap-offer", Side::Amber, context))
        } else if open.is_swapped() && open.moves().len() == 1 {
            Some(match open.seats().own_side() {
                Some(own) => self
                    .0
                    .about("swap-taken", Side::Amber)
                    .with("side-word", side_word(own, context)),
                None => naming_side("swap-taken-between-two", Side::Azure, context),
            })
        } else {
            None
        }
    }
}
