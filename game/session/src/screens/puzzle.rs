//! One puzzle, against a defender that resists as long as it can and refutes a wrong move.

mod assignment;
mod attempt;
mod card;
mod path;
mod sharing;

pub(super) use assignment::{Assignment, solved_in};
pub(super) use path::Path;

use super::{Help, prelude::*};
use crate::{
    Output,
    ai_request::Advice,
    board_in_play::{Access, Marks},
    link::Exercise,
    motion::{Aim, Timeline, choreography},
    notices::Topic,
};
use attempt::{Attempt, Stage};
use bloom_ai::Question;
use bloom_content::{Action, Deed};
use bloom_rules::Cell;

widgets! {
    buttons: [Back, Help, Hint, Skip, PlayOut, Retry, Share, NextPuzzle],
    texts: [PuzzleStep, Goal, PuzzleText, Right, Wrong, AmberScore, AzureScore],
}

/// How much help the player has asked for on this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hint {
    None,
    /// The idea, in words.
    Nudge,
    Wanted,
    Move(Cell),
}

#[derive(Debug)]
pub(crate) struct Solving {
    assignment: Assignment,
    attempt: Attempt,
    hint: Hint,
    /// Whether it had been solved before it was opened.
    is_replay: bool,
    /// Whether both sides are playing on to the end of a refutation.
    is_playing_out: bool,
    /// When the board was last seen moving.
    settled_at: f64,
}

impl Solving {
    pub fn new(assignment: Assignment, context: &mut Context) -> Self {
        let new = Self {
            attempt: Attempt::new(assignment.puzzle.challenge.clone()),
            hint: Hint::None,
            is_replay: assignment.effort(context).solved,
            is_playing_out: false,
            settled_at: context.clock.now,
            assignment,
        };
        context.board.open(new.attempt.position(), None);
        context.announce(format!(
            "{}. {}",
            context.say(new.goal()),
            new.text(context)
        ));
        new
    }

    /// Whether the computer makes the next move.
    fn is_waiting(&self) -> bool {
        self.attempt.stage == Stage::Defending || self.is_playing_out && !self.attempt.is_over()
    }

    /// Makes a move, and takes note of where it leaves the player.
    fn play(&mut self, cell: Cell, advice: Option<&Advice>, context: &mut Context) -> Option<()> {
        let before = self.attempt.stage;
        let worth = advice.and_then(|advice| advice.worth(cell));
        let verdict = worth.map(|worth| self.attempt.challenge.verdict(worth));
        let played = self.attempt.play(cell, verdict)?;
        let (stage, theme) = (self.attempt.stage, context.theme());
        let (deed, signal) = match stage {
            _ if stage == before => (None, None),
            Stage::Solved => (Some(Deed::Solved), Some((cell, true))),
            Stage::Refuted(wrong, _) => (
                Some(Deed::Missed),
                self.attempt.cell(wrong).zip(Some(false)),
            ),
            Stage::Choosing | Stage::Defending => (None, None),
        };
        let signal = signal.map(|(cell, is_right)| choreography::verdict(cell, is_right, theme));
        context
            .board
            .play_then(&played, signal.unwrap_or(Timeline::wait(0.0)));
        if let Some(deed) = deed {
            self.assignment.note(deed, context);
        }
        self.changed(stage != before && stage != Stage::Defending, context);
        Some(())
    }

    fn go_back(&mut self, step: impl FnOnce(&mut Attempt), context: &mut Context) {
        if self.attempt.length() > 0 {
            step(&mut self.attempt);
            self.is_playing_out = false;
            context.board.stand_still();
            self.changed(true, context);
        }
    }

    /// Everything that follows from a new position.
    fn changed(&mut self, is_news: bool, context: &mut Context) {
        context.stop_thinking();
        context.notices.clear(Topic::Thinking);
        self.hint = Hint::None;
        self.settled_at = context.clock.now;
        self.refresh(context);
        if is_news {
            context.announce(self.text(context));
        }
    }

    /// The idea comes first where there is one to tell, and then the move.
    fn ask_for_a_hint(&mut self, context: &mut Context) {
        if self.can_hint() {
            self.assignment.note(Deed::Hinted, context);
            let has_a_nudge = self.attempt.length() == 0 && self.assignment.puzzle.idea().is_some();
            if self.hint == Hint::None && has_a_nudge {
                self.hint = Hint::Nudge;
                context.announce(self.text(context));
            } else {
                self.hint = Hint::Wanted;
            }
        }
    }

    fn can_hint(&self) -> bool {
        self.attempt.stage == Stage::Choosing && matches!(self.hint, Hint::None | Hint::Nudge)
    }

    fn can_skip(&self) -> bool {
        self.attempt.stage != Stage::Solved && self.assignment.day().is_none()
    }

    fn go_on(&self, context: &mut Context) -> Transition {
        match self.assignment.next(self.is_replay, context) {
            Some(next) => Transition::Replace(Box::new(Self::new(next, context))),
            None => Transition::Pop,
        }
    }
}

impl Controller for Solving {
    fn screen(&self) -> Screen {
        Screen::Puzzle
    }

    fn refresh(&mut self, context: &mut Context) {
        context.suggest_theme(self.assignment.own().map(|own| own.theme.clone()));
        let (board, attempt) = (&mut context.board, &self.attempt);
        let last = attempt.length().checked_sub(1);
        board.show(attempt.position(), last.and_then(|last| attempt.cell(last)));
        board.marks = Marks::default();
        board.access = match attempt.stage {
            Stage::Choosing => Access::Open,
            Stage::Defending => Access::Waiting,
            Stage::Refuted(..) | Stage::Solved => Access::Shown,
        };
        if attempt.challenge.is_solvers_turn() && !attempt.is_over() {
            board.marks.answering = last.and_then(|last| attempt.recall(last));
        }
        if let Hint::Move(cell) = self.hint {
            board.marks.recommended = Some(cell);
            board.marks.preview = Aim::at(attempt.position(), cell);
        }
    }

    /// The computer thinks during an animation, and moves once that has been seen.
    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        if !self.is_waiting() && self.hint != Hint::Wanted {
            return None;
        }
        let question = |ticket| Question::puzzle(ticket, &self.attempt.challenge);
        context.ai.ask(&mut context.outputs, question);
        if context.board.is_busy() {
            self.settled_at = context.clock.now;
        }
        let pause = f64::from(context.theme().motion.computer_pause);
        if self.hint == Hint::Wanted {
            self.hint = Hint::Move(context.ai.take()?.best);
            self.refresh(context);
            context.announce(self.text(context));
        } else if !context.board.is_busy() && context.clock.now - self.settled_at >= pause {
            let advice = context.ai.take()?;
            if self.play(advice.best, Some(&advice), context).is_none() {
                context.ai.fail();
                context.report(Topic::Thinking, context.say("computer-misplayed"));
            }
        }
        None
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        self.play(cell, None, context);
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        self.describe_card(panel, context);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if control == Control::Restart {
            self.go_back(|attempt| attempt.go_back_to(0), context);
        }
        match Button::of(control)? {
            Button::Back => return Some(Transition::Pop),
            Button::Help => return Some(Transition::push(Help::new(context)?)),
            Button::Hint => self.ask_for_a_hint(context),
            Button::Retry => self.go_back(Attempt::take_back, context),
            Button::PlayOut => self.is_playing_out = true,
            Button::Share => {
                let result = sharing::result(&self.assignment, context)?;
                context.outputs.push(Output::ShareResult(result));
            }
            Button::Skip => {
                self.assignment.note(Deed::Skipped, context);
                return Some(self.go_on(context));
            }
            Button::NextPuzzle => return Some(self.go_on(context)),
        }
        None
    }

    fn exercise(&self) -> Option<Exercise> {
        Some(self.assignment.address())
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Undo => Some(Button::Retry.into()),
            Action::Restart => Some(Control::Restart),
            Action::Hint => Some(Button::Hint.into()),
            Action::Copy => Some(Button::Share.into()),
            _ => None,
        }
    }
}
