//! A friend's challenge, on the lessons' screen: find the move that flips this many cells.

use super::{Button, Text, describe_verdict, show_attempt};
use crate::screens::{enter_stage, prelude::*};
use crate::{analysis::captures, campaign, wording::naming_side};
use bloom_content::{keys::Action, library::Library, words::Message};
use bloom_matches::{Match, link};
use bloom_rules::{Cell, Played, Position};
use bloom_view::motion::choreography;

/// After this many wrong moves, the right one is marked.
const TRIES: u32 = 3;

#[derive(Debug)]
pub(crate) struct FindTheMove {
    start: Position,
    cells: usize,
    answer: Cell,
    attempt: Option<Played>,
    misses: u32,
    address: String,
}

impl FindTheMove {
    /// The challenge at the end of a match's moves, unless no move there flips that many `cells`.
    pub fn new(before: &Match, cells: usize, library: &Library) -> Option<Self> {
        let start = before.position().clone();
        let answer = start
            .legal_moves()
            .into_iter()
            .find(|&it| captures(&start, it) >= cells.max(1))?;
        let address = link::find_fragment(before, before.moves().len(), cells, library);
        Some(Self {
            start,
            cells,
            answer,
            attempt: None,
            misses: 0,
            address,
        })
    }

    fn flipped(&self) -> Option<usize> {
        Some(captures(&self.start, self.attempt.as_ref()?.cell))
    }

    fn is_right(&self) -> Option<bool> {
        Some(self.flipped()? >= self.cells)
    }

    fn text(&self, context: &Context) -> String {
        let message = match self.flipped() {
            Some(flipped) if flipped >= self.cells => {
                Message::new("find-right").with("flipped", flipped)
            }
            Some(flipped) => Message::new("find-wrong").with("flipped", flipped),
            None if self.misses >= TRIES => {
                Message::new("puzzle-hint").with("cell", self.start.board().cell_name(self.answer))
            }
            None => naming_side("find-task", self.start.turn(), context),
        };
        context.say(message.with("cells", self.cells))
    }
}

impl Controller for FindTheMove {
    fn screen(&self) -> Screen {
        Screen::Lesson
    }

    fn refresh(&mut self, context: &mut Context) {
        show_attempt(
            &self.start,
            self.attempt.as_ref(),
            self.is_right() == Some(true),
            context,
        );
        // A preview would tell what each move flips.
        if self.attempt.is_none() {
            context.board.access = crate::board_in_play::Access::Editing;
        }
        context.announce(self.text(context));
    }

    fn choose(&mut self, cell: Cell, context: &mut Context) {
        self.attempt = self.start.play(cell).ok();
        if let Some((played, is_right)) = self.attempt.as_ref().zip(self.is_right()) {
            self.misses += u32::from(!is_right);
            let verdict = choreography::verdict(cell, is_right, context.theme());
            context.board.play_then(played, verdict);
            self.refresh(context);
        }
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        panel.say(Text::LessonStep, "find-step");
        panel.say(Text::LessonName, "find-name");
        panel.write(Text::LessonText, self.text(context));
        panel.in_focus = Some(self.start.turn());
        describe_verdict(self.is_right(), panel);
        if self.is_right() == Some(true) {
            panel.offer(Button::Finish, true);
            panel.offer_main(Button::FirstMatch, true);
            panel.say(Text::FirstMatchName, "menu-play");
        } else {
            panel.offer(Button::Leave, true);
            panel.offer_main(Button::Retry, self.attempt.is_some());
        }
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        match Button::of(control)? {
            Button::Retry => {
                self.attempt = None;
                self.refresh(context);
                None
            }
            Button::FirstMatch => {
                enter_stage::next(&campaign::featured(context)?.id.clone(), context)
            }
            Button::Leave | Button::Finish | Button::NextLesson => Some(Transition::Pop),
        }
    }

    fn address(&self) -> Option<String> {
        Some(self.address.clone())
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        matches!(action, Action::Undo | Action::Restart).then_some(Button::Retry.into())
    }
}
