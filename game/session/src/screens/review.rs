//! Steps through a finished match, with what the computer makes of each move.

mod judgement;

use super::{enter_match, prelude::*};
use super::{scrolling::Scrolling, side_panel, side_panel::MoveList};
use crate::{analysis::AnalysisKind, board_in_play::Marks, panel::Chart, wording::Wording};
use bloom_content::{keys::Action, words::Message};
use bloom_matches::Match;
use bloom_rules::Cell;
use bloom_view::{Vec2, layout::Rect, motion::Aim};
use judgement::Judgement;

widgets! {
    buttons: [
        Chart, PreviousMove, NextMove, ShowPlayed, ShowBetter, ShowReply, NextMistake, PlayFromHere,
        Back, List, Row1,
    ],
    texts: [MoveName, MoveLine, Verdict, BoardName, Rule, NoMoves, MoveNumber, AmberMove, AzureMove],
    optional: [
        ShowPlayed, ShowBetter, ShowReply, BoardName, Rule, List, Row1, NoMoves, MoveNumber, AmberMove,
        AzureMove,
    ],
}

/// Which move the board previews.
#[derive(Clone, Copy, Debug, PartialEq)]
enum View {
    Played,
    Better,
    /// The answer that punishes the move that was played.
    Reply,
}

#[derive(Debug)]
pub(crate) struct Review {
    finished: Match,
    judgement: Judgement,
    moves: MoveList,
    shown: usize,
    view: View,
    /// The open question: the index of a move, and the analysis of the position before it.
    asked: Option<(usize, AnalysisKind)>,
    /// Whether the board has yet to show the move, the view or a new finding.
    is_stale: bool,
}

impl Review {
    pub fn new(finished: &Match) -> Option<Self> {
        finished.moves().first()?;
        Some(Self {
            finished: finished.clone(),
            judgement: Judgement::new(finished),
            moves: MoveList::pressable(),
            shown: 0,
            view: View::Played,
            asked: None,
            is_stale: true,
        })
    }

    fn count(&self) -> usize {
        self.finished.moves().len()
    }

    fn go_to(&mut self, index: usize) {
        self.shown = index.min(self.count() - 1);
        self.view = View::Played;
        self.is_stale = true;
    }

    fn move_in(&self, view: View) -> Option<Cell> {
        match view {
            View::Played => Some(self.finished.moves()[self.shown]),
            View::Better => self.judgement.better(self.shown),
            View::Reply => self.judgement.reply(self.shown),
        }
    }

    fn title(&self, context: &Context) -> Message {
        let before = self.judgement.before(self.shown);
        let cell = before.board().cell_name(self.finished.moves()[self.shown]);
        let wording = Wording::new(&self.finished, context);
        wording
            .about("plays", self.finished.seat_of_move(self.shown))
            .with("cell", cell)
    }

    fn verdict(&self, context: &Context) -> String {
        context.sentences(
            self.judgement
                .verdict(self.shown, Wording::new(&self.finished, context)),
        )
    }
}

impl Controller for Review {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn refresh(&mut self, context: &mut Context) {
        self.is_stale = false;
        self.moves.show(self.count(), Some(self.shown));
        let (played, better) = (self.move_in(View::Played), self.move_in(View::Better));
        let (position, last_move, recommended) = match self.view {
            View::Played => (self.judgement.before(self.shown), None, better),
            View::Better => (self.judgement.before(self.shown), played, better),
            View::Reply => (self.judgement.before(self.shown + 1), played, None),
        };
        context.board.show(position, last_move);
        context.board.marks = Marks {
            preview: self
                .move_in(self.view)
                .and_then(|cell| Aim::at(position, cell)),
            recommended,
            ..Marks::default()
        };
    }

    fn advance(&mut self, context: &mut Context) -> Option<Transition> {
        if let Some(((index, kind), advice)) = self.asked.zip(context.ai.take()) {
            self.judgement.learn(index, kind, advice);
            self.is_stale = true;
        }
        if self.is_stale {
            self.refresh(context);
        }
        if !context.ai.is_open()
            && let Some((index, kind)) = self.judgement.wanted(self.shown)
            && self.judgement.ask(index, kind, context)
        {
            self.asked = Some((index, kind));
        }
        None
    }

    fn describe(&self, panel: &mut Panel, context: &Context) {
        let (count, marks) = (self.count(), self.judgement.costliest());
        let line = match self.judgement.percent_done() {
            100 => Message::new("review-move"),
            percent => Message::new("review-move-weighing").with("percent", percent),
        };
        panel.say(Text::MoveName, self.title(context));
        panel.say(
            Text::MoveLine,
            line.with("number", self.shown + 1).with("moves", count),
        );
        panel.write(Text::Verdict, self.verdict(context));
        panel.in_focus = Some(self.judgement.before(self.shown).turn());
        side_panel::describe_board(&self.finished, panel, context);
        self.moves.describe(&self.finished, panel, context);
        panel.offer(Button::PreviousMove, self.shown > 0);
        panel.offer(Button::NextMove, self.shown + 1 < count);
        for (button, view) in [
            (Button::ShowPlayed, View::Played),
            (Button::ShowBetter, View::Better),
            (Button::ShowReply, View::Reply),
        ] {
            panel.offer_choice(button, view == self.view).enabled = self.move_in(view).is_some();
        }
        panel.offer_main(Button::NextMistake, !marks.is_empty());
        panel.offer(Button::Chart, true).is_area = true;
        panel.offer(Button::PlayFromHere, true);
        panel.offer(Button::Back, true);
        panel.chart = Chart {
            leads: (0..count)
                .map(|index| self.judgement.ambers_lead(index))
                .collect(),
            marks,
            shown: self.shown,
        };
    }

    fn press(&mut self, control: Control, context: &mut Context) -> Option<Transition> {
        // Rows after the first are copies, which have no button of their own.
        match Button::of(control).unwrap_or(Button::Row1) {
            Button::PreviousMove => self.go_to(self.shown.saturating_sub(1)),
            Button::NextMove => self.go_to(self.shown + 1),
            Button::NextMistake => {
                let marks = self.judgement.costliest();
                let later = marks.iter().find(|&&index| index > self.shown);
                self.go_to(*later.or(marks.first())?);
            }
            Button::ShowPlayed => self.view = View::Played,
            Button::ShowBetter => self.view = View::Better,
            Button::ShowReply => self.view = View::Reply,
            Button::Chart => {}
            Button::List | Button::Row1 => {
                let pressed = self.moves.press(control)?;
                self.go_to(pressed);
            }
            Button::PlayFromHere => {
                let branch = self.finished.branch(self.shown, context.next_seed());
                return Some(enter_match::try_out(branch, context));
            }
            Button::Back => return Some(Transition::Pop),
        }
        self.is_stale = true;
        let title = context.say(self.title(context));
        context.announce(title);
        context.announce(self.verdict(context));
        None
    }

    fn list(&mut self) -> Option<&mut Scrolling> {
        Some(&mut self.moves.scrolling)
    }

    fn drag(&mut self, control: Control, place: Rect, from: Vec2, at: Vec2) -> bool {
        if control == Button::Chart.into() {
            let share = ((at.x - place.corner.x) / place.size.x.max(1.0)).clamp(0.0, 1.0);
            self.go_to((share * (self.count() - 1) as f32).round() as usize);
        }
        self.moves.drag(control, place, from, at)
    }

    fn subject(&self) -> Option<&Match> {
        Some(&self.finished)
    }

    fn scroll(&mut self, notches: i32) {
        self.go_to(self.shown.saturating_add_signed(notches as isize));
    }

    fn shortcut(&self, action: Action) -> Option<Control> {
        match action {
            Action::Left => Some(Button::PreviousMove.into()),
            Action::Right => Some(Button::NextMove.into()),
            _ => None,
        }
    }
}
