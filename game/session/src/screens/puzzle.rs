//! One puzzle, against a defender that resists as long as it can and refutes a wrong move.

mod assignment;
mod attempt;
mod card;
mod path;
mod sharing;

pub(super) use assignment::{Assignment, solved_in};
pub(super) use path::PuzzlePath;

use super::{Help, enter_stage, prelude::*};
use crate::board_in_play::{Access, Marks};
use crate::campaign::{self, CampaignStage};
use crate::notices::Topic;
use crate::output::{Output, Shared};
use attempt::{Attempt, AttemptState};
use bloom_ai::{Finding, Task, Verdict};
use bloom_content::keys::Action;
use bloom_rules::{Cell, Side};
use bloom_storage::progress::PuzzleEvent;
use bloom_storage::stars::Stars;
use bloom_view::motion::{Aim, Timeline, choreography};
use card::Card;

widgets! {
    buttons: [Back, Help, Hint, Skip, PlayOut, Retry, Share, NextPuzzle],
    texts: [PuzzleStep, Goal, PuzzleText, Right, Wrong, AmberScore, AzureScore],
}

/// How much help the player has asked for on this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintLevel {
    None,
    /// The puzzle's idea, in words.
    Nudge,
    Wanted,
    Move(Cell),
}

#[derive(Debug)]
pub(crate) struct PuzzleScreen {
    assignment: Assignment,
    attempt: Attempt,
    hint: HintLevel,
    /// Whether the puzzle had been solved before it was opened.
    is_replay: bool,
    /// Whether both sides are playing on to the end of a refutation.
    is_playing_out: bool,
    /// When the board was last seen moving.
    settled_at: f64,
}

impl PuzzleScreen {
    pub fn new(assignment: Assignment, context: &mut Context) -> Self {
        let new = Self {
            attempt: Attempt::new(assignment.puzzle.challenge.clone()),
            hint: HintLevel::None,
            is_replay: assignment.effort(context).solved,
            is_playing_out: false,
            settled_at: context.clock.now(),
            assignment,
        };
        context.board.open(new.attempt.position(), None);
        context.announce(format!(
            "{}. {}",
            context.say(new.card().goal()),
            new.card().text(context)
        ));
        new
    }

    fn card(&self) -> Card<'_> {
        Card {
            assignment: &self.assignment,
            attempt: &self.attempt,
            hint: self.hint,
            is_replay: self.is_replay,
        }
    }

    /// Whether the computer makes the next move.
    fn is_waiting(&self) -> bool {
        self.attempt.state == AttemptState::Defending
            || self.is_playing_out && !self.attempt.is_over()
    }

    /// Makes a move, and takes note of where it leaves the player.
    fn play(&mut self, cell: Cell, verdict: Option<Verdict>, context: &mut Context) -> Option<()> {
        let before = self.attempt.state;

        let played = self.attempt.play(cell, verdict)?;
        let (state, theme) = (self.attempt.state, context.theme());
        let (event, signal) = match state {
            _ if state == before => (None, None),
            AttemptState::Solved => (Some(PuzzleEvent::Solved), Some((cell, true))),
            AttemptState::Refuted(wrong, _) => (
                Some(PuzzleEvent::Missed),
                self.attempt.cell(wrong).zip(Some(false)),
            ),
            AttemptState::Choosing | AttemptState::Defending => (None, None),
        };
        let signal = signal.map(|(cell, is_right)| choreography::verdict(cell, is_right, theme));
        context
            .board
            .play_then(&played, signal.unwrap_or(Timeline::wait(0.0)));
        if let Some(stage) = self
            .assignment
            .stage()
            .filter(|_| state == AttemptState::Solved)
        {
            campaign::award(stage, Stars::WON, context);
        }
        if let Some(event) = event {
            self.assignment.note(event, context);
        }
        self.changed(state != before && state != AttemptState::Defending, context);
        Some(())
    }

    fn go_back(&mut self, step: impl FnOnce(&mut Attempt), context: &mut Context) {
        if self.attempt.length() > 0 {
            step(&mut self.attempt);
            self.is_playing_out = false;
            context.board.skip_animation();
            self.changed(true, context);
        }
    }

    /// Shows a new position, and announces it if it `is_news`.
    fn changed(&mut self, is_news: bool, context: &mut Context) {
        context.stop_thinking();
        context.notices.clear(Topic::Thinking);
        self.hint = HintLevel::None;
        self.settled_at = context.clock.now();
        self.refresh(context);
        if is_news {
            context.announce(self.card().text(context));
        }
    }

    /// Gives the puzzle's idea first where it has one, and then the move.
    fn ask_for_a_hint(&mut self, context: &mut Context) {
        if self.can_hint() {
            self.assignment.note(PuzzleEvent::Hinted, context);
            let has_a_nudge = self.attempt.length() == 0 && self.assignment.puzzle.idea().is_some();
            if self.hint == HintLevel::None && has_a_nudge {
                self.hint = HintLevel::Nudge;
                context.announce(self.card().text(context));
            } else {
                self.hint = HintLevel::Wanted;
            }
        }
    }

    fn can_hint(&self) -> bool {
        self.attempt.state == AttemptState::Choosing
            && matches!(self.hint, HintLevel::None | HintLevel::Nudge)
    }

    fn can_skip(&self) -> bool {
        self.attempt.state != AttemptState::Solved
            && self.assignment.day().is_none()
            && self.assignment.stage().is_none()
    }

    fn go_on(&self, context: &mut Context) -> Transition {
        match self.assignment.next(self.is_replay, context) {
            Some(next) => Transition::replace(Self::new(next, context)),
            None => Transition::Pop,
        }
    }
}

/// The computer's move, with its verdict on the player's last one if it is the defender's.
fn take_move(context: &mut Context) -> Option<(Cell, Option<Verdict>)> {
    match context.ai.take()? {
        Finding::Move(cell) => Some((cell, None)),
        Finding::Defence(cell, verdict) => Some((cell, Some(verdict))),
        _ => None,
    }
}

impl Controller for PuzzleScreen {
    fn screen(&self) -> Screen {
        Screen::Puzzle
    }

    fn refresh(&mut self, context: &mut Context) {
        let stage = self
            .assignment
            .stage()
            .and_then(|id| CampaignStage::find(id, &context.library));
        let own = self.assignment.own().map(|own| own.theme.clone());
        context.suggest_theme(stage.map_or(own, CampaignStage::theme));
        let (board, attempt) = (&mut context.board, &self.attempt);
        let last = attempt.length().checked_sub(1);
        board.show(attempt.position(), last.and_then(|last| attempt.cell(last)));
        board.marks = Marks::default();
        board.access = match attempt.state {
            AttemptState::Choosing => Access::Open,
            AttemptState::Defending => Access::Waiting,
            AttemptState::Refuted(..) | AttemptState::Solved => Access::Shown,
        };
        if attempt.challenge.is_solvers_turn() && !attempt.is_over() {
            board.marks.answering = last.and_then(|last| attempt.recall(last));
        }
        if let HintLevel::Move(cell) = self.hint {
            board.marks.recommended = Some(cell);
            board.marks.preview = Aim::at(attempt.position(), cell);
        }
    }

    /// The computer thinks during an animation, and moves once that has been seen.
    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        if !self.is_waiting() && self.hint != HintLevel::Wanted {
            return None;
        }
        let task = || Task::puzzle(&self.attempt.challenge);
        context
            .ai
            .ask(self.attempt.position(), task, &mut context.outputs);
        if context.board.is_busy() {
            self.settled_at = context.clock.now();
        }
        let pause = f64::from(context.theme().motion.computer_pause);
        if self.hint == HintLevel::Wanted {
            self.hint = HintLevel::Move(take_move(context)?.0);
            self.refresh(context);
            context.announce(self.card().text(context));
        } else if !context.board.is_busy() && context.clock.now() - self.settled_at >= pause {
            let (cell, verdict) = take_move(context)?;
            if self.play(cell, verdict, context).is_none() {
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
        let look = context.board.look();
        panel.write(Text::AmberScore, look.score(Side::Amber));
        panel.write(Text::AzureScore, look.score(Side::Azure));
        panel.shares = look.shares;
        panel.in_focus = Some(self.attempt.challenge.solver());
        panel.say(Text::PuzzleStep, self.card().step(context));
        panel.say(Text::Goal, self.card().goal());
        panel.write(Text::PuzzleText, self.card().text(context));
        panel.offer_all([Button::Back, Button::Help]);
        let can_share = self.assignment.day().is_some() && self.assignment.effort(context).solved;
        match self.attempt.state {
            AttemptState::Solved => {
                panel.say(Text::Right, "puzzle-solved");
                panel.offer_main(Button::NextPuzzle, true);
            }
            AttemptState::Refuted(_, verdict) => {
                panel.say(Text::Wrong, "lesson-wrong");
                if matches!(verdict, Verdict::Short(_)) {
                    let has_more_to_show = !self.attempt.is_over() && !self.is_playing_out;
                    panel.offer(Button::PlayOut, has_more_to_show);
                }
                return panel.offer_main(Button::Retry, true);
            }
            state => {
                if state == AttemptState::Choosing && self.attempt.length() > 0 {
                    panel.say(Text::Right, "lesson-right");
                }
                panel.offer(Button::Hint, self.can_hint());
            }
        }
        if self.can_skip() {
            panel.offer(Button::Skip, true);
        } else if can_share {
            panel.offer(Button::Share, true);
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        if control == Control::RESTART {
            self.go_back(|attempt| attempt.go_back_to(0), context);
        }
        match Button::of(control)? {
            Button::Back | Button::NextPuzzle if let Some(stage) = self.assignment.stage() => {
                return Some(enter_stage::leave(
                    stage,
                    self.attempt.state == AttemptState::Solved,
                    context,
                ));
            }
            Button::Back => return Some(Transition::Pop),
            Button::Help => return Some(Transition::push(Help::new(context)?)),
            Button::Hint => self.ask_for_a_hint(context),
            Button::Retry => self.go_back(Attempt::take_back, context),
            Button::PlayOut => self.is_playing_out = true,
            Button::Share => {
                let result = sharing::result(&self.assignment, context)?;
                context
                    .outputs
                    .push(Output::Share(Shared::PuzzleResult, result));
            }
            Button::Skip => {
                self.assignment.note(PuzzleEvent::Skipped, context);
                return Some(self.go_on(context));
            }
            Button::NextPuzzle => return Some(self.go_on(context)),
        }
        None
    }

    fn address(&self) -> Option<String> {
        Some(self.assignment.address())
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Undo => Some(Button::Retry.into()),
            Action::Restart => Some(Control::RESTART),
            Action::Hint => Some(Button::Hint.into()),
            Action::Copy => Some(Button::Share.into()),
            _ => None,
        }
    }
}
