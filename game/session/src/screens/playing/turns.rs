//! What changes the position: a move, Undo and Redo, and another window.

use super::{Hint, Pace, Playing, move_made, tell_host};
use crate::{
    board_in_play::{Access, LastMove},
    choices::tier_or_usual,
    context::Context,
    notices::Topic,
};
use bloom_ai::Question;
use bloom_content::{Match, Participant};
use bloom_rules::{Cell, Played};

impl Playing {
    pub(super) fn play(&mut self, cell: Cell, context: &mut Context) -> Option<()> {
        let played = self.open.play(cell).ok()?;
        self.show_move(&played, context);
        Some(())
    }

    /// Everything that follows from the move that has just been made.
    pub(super) fn show_move(&mut self, played: &Played, context: &mut Context) {
        context.board.play(played);
        context.outputs.push(move_made(played));
        context.notices.clear(Topic::Opening);
        context.keep_after_step(&mut self.open);
        if self.open.outcome().is_some() {
            let game = played.after.board().game();
            if !context.preferences.settings.offered_lessons.contains(&game) {
                context.change_settings(move |settings| settings.note_lessons_offered(game));
            }
        }
        self.changed(true, context);
    }

    pub(super) fn swap(&mut self, context: &mut Context) {
        if !self.catch_up(context) && self.open.swap() {
            context.keep(&mut self.open);
            context.board.reopen();
            self.changed(false, context);
        }
    }

    pub(super) fn travel(&mut self, step: fn(&mut Match), context: &mut Context) {
        if !self.catch_up(context) {
            step(&mut self.open);
            context.keep(&mut self.open);
            context.board.stand_still();
            self.changed(false, context);
        }
    }

    /// Takes up what another window has done to the match. Returns whether it had done anything.
    pub(super) fn catch_up(&mut self, context: &mut Context) -> bool {
        if !context.store.catch_up(&mut self.open) {
            return false;
        }
        context.board.access = Access::Waiting;
        let played = context.board.lead_to(&self.open);
        self.changed(played.is_some(), context);
        true
    }

    /// Everything that follows from a new position, however it came about.
    pub(super) fn changed(&mut self, has_moved: bool, context: &mut Context) {
        context.stop_thinking();
        self.hint = Hint::default();
        self.has_declined_swap = false;
        self.is_playing_out = false;
        self.settled_at = context.clock.now;
        tell_host(&self.open, context);
        let narration = context.wording(&self.open).narration(has_moved);
        match self.open.outcome() {
            Some(_) => self.ending = Some(narration),
            None => context.announce(narration),
        }
        self.announce_swap(context);
        self.set_out(context);
    }

    pub(super) fn set_out(&self, context: &mut Context) {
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
        }
    }

    /// Lets the computer think during the animation, and move once that has been seen.
    pub(super) fn play_for_the_computer(&mut self, id: &str, context: &mut Context) {
        let now = context.clock.now;
        if context.board.is_busy() {
            self.settled_at = now;
        }
        let strategy = &tier_or_usual(&context.library, id).value.strategy;
        let (position, seed) = (self.open.position(), self.open.options().seed);
        let judges_swap = self.open.can_swap() && !self.has_declined_swap;
        let question = if judges_swap {
            Question::swap
        } else if self.open.awaits_even_opening() {
            Question::opening
        } else {
            Question::new
        };
        context.ai.ask(&mut context.outputs, |ticket| {
            question(ticket, position, strategy, seed)
        });
        let has_waited = now - self.settled_at >= f64::from(self.pause_seconds(context));
        if has_waited
            && !context.board.is_busy()
            && let Some(advice) = context.ai.take()
            && !self.catch_up(context)
        {
            if judges_swap && advice.takes_amber() {
                self.swap(context);
            } else if judges_swap {
                self.has_declined_swap = true;
                self.play_for_the_computer(id, context);
            } else if self.play(advice.best, context).is_none() {
                context.ai.fail();
                context.report(Topic::Thinking, context.say("computer-misplayed"));
            }
        }
    }

    fn pause_seconds(&self, context: &Context) -> f32 {
        let motion = &context.theme().motion;
        match self.pace {
            Pace::Slow => motion.slow_pause,
            Pace::Normal => motion.computer_pause,
            Pace::Fast => motion.fast_pause,
        }
    }
}
