//! The match on the board, and all that changes it: a move, the swap, Undo and Redo, the computer,
//! playing out a proved ending, and another window.

use super::{computer::ComputerPlayer, hint::Hint, make_current, save_after_step};
use crate::board_in_play::{Access, LastMove};
use crate::wording::{Commentary, Wording};
use crate::{analysis::AnalysisKind, context::Context, notices::Topic, output::Output};
use bloom_ai::{Finding, can_offer_play_out, with_turn_passed};
use bloom_matches::{Match, seats::Participant};
use bloom_rules::{Cell, Played};
use bloom_view::motion::Threats;

#[derive(Debug)]
pub(super) struct LiveMatch {
    open: Match,
    hint: Hint,
    pub computer: ComputerPlayer,
    is_playing_out: bool,
    /// What to read out once the last move has been seen, since it names the winner.
    final_narration: Option<String>,
}

impl LiveMatch {
    pub fn new(open: Match) -> Self {
        Self {
            open,
            hint: Hint::default(),
            computer: ComputerPlayer::default(),
            is_playing_out: false,
            final_narration: None,
        }
    }

    pub fn open(&self) -> &Match {
        &self.open
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn is_playing_out(&self) -> bool {
        self.is_playing_out
    }

    /// Whether someone at this device is to move.
    pub fn is_own_turn(&self) -> bool {
        self.open.mover() == Some(&Participant::Local)
    }

    pub fn can_swap(&self) -> bool {
        self.open.can_swap() && self.is_own_turn()
    }

    /// The mover's proved final margin, while the rest can be played out. A friend's moves are
    /// theirs to make, and Redo has the first claim on the button's place.
    pub fn play_out_margin(&self) -> Option<i32> {
        let is_here = self.is_own_turn() && self.open.seats().friend().is_none();
        let margin = self
            .hint
            .proved_margin()
            .filter(|_| is_here && !self.open.can_redo());
        margin.filter(|_| can_offer_play_out(self.open.position()))
    }

    /// Lets the computer or the hint go on. Returns whether the match is over, and has been seen.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        match self.open.mover().cloned() {
            None if context.board.is_busy() => {}
            None => {
                context
                    .outputs
                    .extend(self.final_narration.take().map(Output::Announce));
                return true;
            }
            Some(_) if self.is_playing_out => self.play_out(context),
            Some(Participant::Computer(tier)) => self.play_for_computer(&tier, context),
            Some(_) => {
                if self.hint.advance(&self.open, context) {
                    self.show(context);
                }
            }
        }
        false
    }

    /// Makes the player's move, unless another window has left that board behind.
    pub fn choose(&mut self, cell: Cell, context: &mut Context) {
        if !self.catch_up(context) {
            self.play(cell, context);
        }
    }

    pub fn swap(&mut self, context: &mut Context) {
        if !self.catch_up(context) && self.open.swap() {
            context.save_played(&mut self.open);
            context.board.reopen();
            self.after_change(false, context);
        }
    }

    /// Takes a turn back or makes it again, by [`Match::undo`] or [`Match::redo`].
    pub fn undo_or_redo(&mut self, step: fn(&mut Match), context: &mut Context) {
        if !self.catch_up(context) {
            step(&mut self.open);
            context.save_played(&mut self.open);
            context.board.skip_animation();
            self.after_change(false, context);
        }
    }

    pub fn request_hint(&mut self, context: &mut Context) {
        self.hint.request(context);
        if self.hint.is_on()
            && !self.catch_up(context)
            && !std::mem::replace(&mut self.open.notes.assisted, true)
        {
            context.save_played(&mut self.open);
        }
        self.show(context);
    }

    pub fn begin_playing_out(&mut self, context: &mut Context) {
        context.stop_thinking();
        context.board.skip_animation();
        self.hint = Hint::default();
        self.is_playing_out = true;
        self.show(context);
    }

    /// Applies what another window has done to the match. Returns whether it had done anything.
    pub fn catch_up(&mut self, context: &mut Context) -> bool {
        if !context.saves.matches().catch_up(&mut self.open) {
            return false;
        }
        context.board.access = Access::Waiting;
        let played = context.board.animate_last_move(&self.open);
        self.after_change(played.is_some(), context);
        true
    }

    /// Puts the position and any hint on the board.
    pub fn show(&self, context: &mut Context) {
        let shows_threats = context.shows_threats(&self.open);
        let board = &mut context.board;
        board.show_match(&self.open);
        board.marks = self.hint.marks(self.open.position());
        board.access = match self.open.mover() {
            Some(Participant::Local) if !self.is_playing_out => Access::Open,
            Some(Participant::Friend) => Access::Shown,
            _ => Access::Waiting,
        };
        if board.access == Access::Open {
            board.marks.answering = LastMove::of(&self.open);
            board.marks.threats =
                shows_threats.then(|| Threats::of(&with_turn_passed(self.open.position())));
        }
    }

    pub fn announce_swap(&self, context: &mut Context) {
        if let Some(line) = Commentary::new(&self.open, context).swap_line() {
            context.announce(context.say(line));
        }
    }

    /// Returns whether the move was legal.
    fn play(&mut self, cell: Cell, context: &mut Context) -> bool {
        let played = self.open.play(cell);
        played
            .map(|played| self.after_move(&played, context))
            .is_ok()
    }

    fn play_for_computer(&mut self, tier: &str, context: &mut Context) {
        match self.computer.decide(tier, &self.open, context) {
            None => {}
            Some(_) if self.catch_up(context) => {}
            Some(Finding::Swap(true)) => self.swap(context),
            Some(Finding::Swap(false)) => {
                self.computer.decline_swap();
                self.play_for_computer(tier, context);
            }
            Some(Finding::Move(cell)) if self.play(cell, context) => {}
            Some(_) => {
                context.ai.fail();
                context.report(Topic::Thinking, context.say("computer-misplayed"));
            }
        }
    }

    /// Makes the next move of the ending, once that is proved. Only the last is animated.
    fn play_out(&mut self, context: &mut Context) {
        if let Some(finding) = context.ai.take()
            && !self.catch_up(context)
        {
            let played = match finding {
                Finding::Proof(proof) => self.open.play_out(proof.best).ok(),
                _ => None,
            };
            match played {
                Some(played) if self.open.outcome().is_some() => self.after_move(&played, context),
                Some(_) => {
                    context.save_played(&mut self.open);
                    make_current(&self.open, context);
                    self.show(context);
                }
                None => {
                    self.after_change(false, context);
                    context.tip(context.say("play-out-stopped"));
                }
            }
        }
        if self.is_playing_out {
            AnalysisKind::BestMoveProof.ask(self.open.position(), false, context);
        }
    }

    /// Animates and saves the move that has just been made.
    fn after_move(&mut self, played: &Played, context: &mut Context) {
        context.board.play(played);
        context.notices.clear(Topic::Opening);
        save_after_step(&mut self.open, context);
        let game = played.after.board().game();
        if self.open.outcome().is_some() && !context.settings().offered_lessons.contains(&game) {
            context.change_settings(move |settings| settings.note_lessons_offered(game));
        }
        self.after_change(true, context);
    }

    /// Shows and announces a new position, however it came about.
    fn after_change(&mut self, has_moved: bool, context: &mut Context) {
        context.stop_thinking();
        self.hint = Hint::default();
        self.is_playing_out = false;
        self.computer.reset(context.clock.now());
        make_current(&self.open, context);
        let narration = Wording::new(&self.open, context).narration(has_moved);
        match self.open.outcome() {
            Some(_) => self.final_narration = Some(narration),
            None => context.announce(narration),
        }
        self.announce_swap(context);
        self.show(context);
    }
}
