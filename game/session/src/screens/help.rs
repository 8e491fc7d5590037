//! The rule of the board on show, beside a demo that loops.

mod demo;

use super::{lesson::Lessons, prelude::*};
use crate::{notices::Topic, output::Output, wording::terrain_in_full};
use bloom_content::{guide::Guide, library::Entry, words::Message};
use bloom_rules::{Board, Played};
use bloom_view::motion::Aim;
use demo::DemoMove;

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
    /// The board whose rule is explained.
    board: Board,
    /// The game's guide that suits that board best.
    guide: Entry<Guide>,
    /// The demo's moves, each with a caption unless it has the guide's.
    demo_moves: Vec<(DemoMove, Option<Message>)>,
    next: Step,
    /// When the next step is due, once the board has stopped moving.
    due: f64,
    /// The index of the move whose caption is shown.
    caption: usize,
    /// How many loops have begun since the last input, so that a help left open rests too.
    loops: u32,
    woken_at: f64,
}

/// A move for each kind of terrain on `board`, and then those that show its rule.
fn demo_moves(guide: &Guide, board: &Board) -> Option<Vec<(DemoMove, Option<Message>)>> {
    let of_terrain = demo::terrain_moves(board).map(|(it, caption)| (it, Some(caption)));
    // The terrain is what a player on such a board has come to see.
    let mut moves = Vec::from_iter(of_terrain);
    moves.extend(rule_moves(guide, board)?);
    Some(moves)
}

/// A guide's demo, unless it shows what would not happen on `board`. Where neighbours are counted,
/// that depends on the grid too.
fn rule_moves(guide: &Guide, board: &Board) -> Option<Vec<(DemoMove, Option<Message>)>> {
    let is_true = guide.explains(board) && guide.board.grid == board.grid();
    if board.game().has_margin() && !is_true {
        let demo_moves = demo::demo_moves(board).into_iter();
        return Some(Vec::from_iter(
            demo_moves.map(|(it, caption)| (it, Some(caption))),
        ));
    }
    let (mut position, moves) = guide.demo().ok()?;
    let demo_move = |played: Played| {
        let before = std::mem::replace(&mut position, played.after.clone());
        (DemoMove { before, played }, None)
    };
    Some(moves.into_iter().map(demo_move).collect())
}

impl Help {
    /// The help for the board on show.
    pub fn new(context: &mut Context) -> Option<Self> {
        let board = context.board.position().board().clone();
        let (game, guides) = (board.game(), context.library.guides().iter());
        let misfit = |guide: &Guide| (!guide.explains(&board), guide.board.grid != board.grid());
        let guide = guides
            .filter(|guide| guide.value.game() == game)
            .min_by_key(|guide| misfit(&guide.value));
        let demo_moves = guide.and_then(|guide| demo_moves(&guide.value, &board));
        let Some((guide, demo_moves)) = guide.cloned().zip(demo_moves) else {
            context.report(Topic::Opening, context.say("help-missing"));
            context
                .outputs
                .push(Output::Log(format!("no .guide file explains {game}")));
            return None;
        };
        Some(Self {
            board,
            guide,
            demo_moves,
            next: Step::Open,
            due: 0.0,
            caption: 0,
            loops: 0,
            woken_at: context.clock.woken_at(),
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
        let mut stages =
            (self.demo_moves.iter()).flat_map(|(it, _)| [&it.before, &it.played.after]);
        if !stages.any(|stage| stage == context.board.position()) {
            self.next = Step::Open;
            self.due = 0.0;
            self.loops = 0;
        }
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        let (now, pause) = (
            context.clock.now(),
            f64::from(context.theme().motion.demo_pause),
        );
        if context.clock.woken_at() > self.woken_at {
            self.woken_at = context.clock.woken_at();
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
                board.open(&self.demo_moves[0].0.before, None);
                self.due = now + f64::from(board.theme().motion.entrance) * 2.0;
                self.caption = 0;
                self.loops += 1;
                Step::Aim(0)
            }
            Step::Aim(index) => {
                let DemoMove { before, played } = &self.demo_moves[index].0;
                if before != board.position() {
                    board.show(before, None);
                }
                board.marks.preview = Aim::at(before, played.cell);
                self.caption = index;
                Step::Play(index)
            }
            Step::Play(index) => {
                board.play(&self.demo_moves[index].0.played);
                board.silence();
                match index + 1 < self.demo_moves.len() {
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
        let rule = match guide.explains(&self.board) {
            true => self.text("rule", &guide.rule, panel),
            false => context.sentences(demo::rule(&self.board)),
        };
        let caption = match &self.demo_moves[self.caption] {
            (_, Some(caption)) => context.say(caption.clone()),
            (_, None) => {
                let index = self.caption - self.board.terrains().count();
                self.text(
                    &format!("caption-{}", index + 1),
                    &guide.moves[index].1,
                    panel,
                )
            }
        };
        panel.write(Text::GameName, self.text("name", &guide.name, panel));
        panel.write(Text::Rule, rule);
        let mut goal = vec![self.text("goal", &guide.goal, panel)];
        goal.extend(
            terrain_in_full(&self.board, context)
                .into_iter()
                .map(|it| context.say(it)),
        );
        panel.write(Text::Goal, goal.join(" "));
        panel.write(Text::Caption, caption);
        panel.offer(Button::Learn, Lessons::exist(guide.game(), context));
        panel.offer_main(Button::Back, true);
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        Some(match Button::of(control)? {
            Button::Learn if let Some(lessons) = Lessons::on_terrain(&self.board, context) => {
                Transition::push(lessons)
            }
            Button::Learn => Transition::push(Lessons::new(self.guide.value.game(), context)?),
            Button::Back => Transition::Pop,
        })
    }
}
