//! A game's rule, beside a demo that loops.

use super::{lesson::Lessons, prelude::*};
use crate::{Output, motion::Aim, notices::Topic};
use bloom_content::{Entry, Guide};
use bloom_rules::{Played, Position};

widgets! {
    buttons: [Learn, Back],
    texts: [GameName, Rule, Goal, Caption],
}

/// What the demo does next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Open,
    Aim(usize),
    Play(usize),
}

#[derive(Debug)]
pub(crate) struct Help {
    guide: Entry<Guide>,
    start: Position,
    moves: Vec<Played>,
    next: Step,
    /// When that is due, once the board has stopped moving.
    due: f64,
    /// The move whose caption is shown.
    caption: usize,
    /// How many loops have begun since the player last stirred, so that a help left open rests too.
    loops: u32,
    stirred_at: f64,
}

impl Help {
    /// For the game on the board.
    pub fn new(context: &mut Context) -> Option<Self> {
        let game = context.board.position().board().game();
        let mut guides = context.library.guides().iter();
        let guide = guides.find(|guide| guide.value.game() == game).cloned();
        let Some((guide, Ok((start, moves)))) =
            guide.map(|guide| (guide.clone(), guide.value.demo()))
        else {
            context.report(Topic::Opening, context.say("help-missing"));
            context
                .outputs
                .push(Output::Log(format!("no .guide file explains {game}")));
            return None;
        };
        Some(Self {
            guide,
            start,
            moves,
            next: Step::Open,
            due: 0.0,
            caption: 0,
            loops: 0,
            stirred_at: context.clock.stirred_at,
        })
    }

    fn text(&self, field: &str, own: &str, panel: &Panel) -> String {
        panel.words.of_design(["guide", &self.guide.id, field], own)
    }
}

impl Controller for Help {
    fn screen(&self) -> Screen {
        Screen::Help
    }

    fn refresh(&mut self, context: &mut Context) {
        let mut stages = self
            .moves
            .iter()
            .map(|played| &played.after)
            .chain([&self.start]);
        if !stages.any(|stage| stage == context.board.position()) {
            self.next = Step::Open;
            self.due = 0.0;
            self.loops = 0;
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        let (now, pause) = (
            context.clock.now,
            f64::from(context.theme().motion.demo_pause),
        );
        if context.clock.stirred_at > self.stirred_at {
            self.stirred_at = context.clock.stirred_at;
            self.loops = u32::from(self.next != Step::Open);
        }
        if context.board.move_under_way().is_some() {
            self.due = now + pause;
        }
        if now < self.due || self.is_still(context) {
            return None;
        }
        self.due = now + pause;
        let board = &mut context.board;
        self.next = match self.next {
            Step::Open => {
                board.open(&self.start, None);
                self.due = now + f64::from(board.theme.motion.entrance) * 2.0;
                self.caption = 0;
                self.loops += 1;
                Step::Aim(0)
            }
            Step::Aim(index) => {
                board.marks.preview = Aim::at(board.position(), self.moves[index].cell);
                self.caption = index;
                Step::Play(index)
            }
            Step::Play(index) => {
                board.play(&self.moves[index]);
                board.hush();
                match index + 1 < self.moves.len() {
                    true => Step::Aim(index + 1),
                    false => Step::Open,
                }
            }
        };
        None
    }

    fn is_still(&self, context: &Context) -> bool {
        self.next == Step::Open && self.loops > context.theme().motion.demo_repeats
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let guide = &self.guide.value;
        let caption = (
            format!("caption-{}", self.caption + 1),
            &guide.moves[self.caption].1,
        );
        panel.write(Text::GameName, self.text("name", &guide.name, panel));
        panel.write(Text::Rule, self.text("rule", &guide.rule, panel));
        panel.write(Text::Goal, self.text("goal", &guide.goal, panel));
        panel.write(Text::Caption, self.text(&caption.0, caption.1, panel));
        panel.offer(Button::Learn, Lessons::exist(guide.game(), context));
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        Some(match Button::of(control)? {
            Button::Learn => Transition::push(Lessons::new(self.guide.value.game(), context)?),
            Button::Back => Transition::Pop,
        })
    }
}
