//! Steps through a finished match, with what the computer makes of each move.

use crate::{
    Control, Label, Panel,
    context::Context,
    inquiry::{self, Advice, Inquiry},
    motion::{Aim, BoardLook},
    panel::Chart,
    table::{History, colour},
};
use bloom_ai::{Answer, Score};
use bloom_rules::{Cell, Game, Position};

/// Each position has a thirtieth of the strongest tier's budget.
const BUDGET_PARTS: u64 = 30;
const MOST_MARKED: usize = 4;
/// A move that loses fewer hundredths of a cell is as good as the best.
const LEAST_LOSS: i32 = 100;

#[derive(Clone, Debug)]
struct Step {
    before: Position,
    played: Cell,
    advice: Option<Advice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// One for each move, and never none.
    steps: Vec<Step>,
    shown: usize,
    /// The step that the inquiry is about.
    asked: usize,
    inquiry: Inquiry,
}

impl Step {
    fn loss(&self) -> i32 {
        self.advice.as_ref().map_or(0, |advice| {
            advice.loss(self.played, self.before.board().game())
        })
    }

    /// The mover's lead, from -1 to 1, after a move.
    fn lead(&self, cell: impl Fn(&Advice) -> Cell) -> Option<f32> {
        let advice = self.advice.as_ref()?;
        Some(advice.worth(cell(advice))?.lead(self.before.board()))
    }

    fn better(&self) -> Option<Cell> {
        self.advice
            .as_ref()
            .map(|advice| advice.best)
            .filter(|_| self.loss() >= LEAST_LOSS)
    }

    fn verdict(&self) -> String {
        let (board, mover) = (self.before.board(), self.before.turn());
        let Some(advice) = &self.advice else {
            return "Weighing it up...".into();
        };
        let cells = (self.loss() + 50) / 100;
        let quality = match (
            self.better().map(|cell| board.cell_name(cell)),
            advice.worth(self.played),
            board.game(),
        ) {
            (None, ..) if self.loss() == 0 => "A best move.".into(),
            (None, ..) => "A sound move.".into(),
            (Some(better), Some(Score::Exact(_)), Game::Bloom) => {
                format!("{better} was better, by {cells}.")
            }
            (Some(better), _, Game::Bloom) => format!("{better} was better, by about {cells}."),
            (Some(better), _, Game::Blocks) => format!("{better} was better."),
        };
        let Some(Score::Exact(margin)) = advice.worth(self.played) else {
            return quality;
        };
        let by = if board.game() == Game::Bloom {
            format!(" by {}", margin.abs())
        } else {
            String::new()
        };
        format!(
            "{quality} Exact: with best play {} now wins{by}.",
            if margin > 0 { mover } else { mover.other() }
        )
    }
}

impl Review {
    pub fn new(history: &History) -> Option<Self> {
        let step = |(before, played): (&Position, Cell)| Step {
            before: before.clone(),
            played,
            advice: None,
        };
        let steps: Vec<_> = history.steps().map(step).collect();
        (!steps.is_empty()).then_some(Self {
            steps,
            shown: 0,
            asked: 0,
            inquiry: Inquiry::Idle,
        })
    }

    /// How many moves have been made in the position that is shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Asks about one position after another, the one in view first.
    pub fn advance(&mut self, context: &mut Context) {
        let unknown = (self.shown..self.steps.len())
            .chain(0..self.shown)
            .find(|&index| self.steps[index].advice.is_none());
        if let (Some(index), Inquiry::Idle) = (unknown, &self.inquiry) {
            let (position, library) = (&self.steps[index].before, context.library);
            self.asked = index;
            self.inquiry.ask(context, |ticket| {
                inquiry::survey(ticket, position, library, BUDGET_PARTS)
            });
        }
    }

    pub fn pause(&mut self, context: &mut Context) {
        self.inquiry.stop(context);
    }

    pub fn hear(&mut self, answer: &Answer) -> Result<(), String> {
        self.inquiry.hear(answer)?;
        if let Some(advice) = self.inquiry.advice().cloned() {
            (self.steps[self.asked].advice, self.inquiry) = (Some(advice), Inquiry::Idle);
        }
        Ok(())
    }

    pub fn is_still(&self) -> bool {
        !self.inquiry.is_waiting()
    }

    /// The moves that did the most to change who was ahead, in the order of play.
    fn costliest(&self) -> Vec<usize> {
        let cost = |step: &Step| {
            step.lead(|advice| advice.best)
                .zip(step.lead(|_| step.played))
                .map_or(0.0, |(best, own)| best - own)
        };
        let mut marked: Vec<_> = (0..self.steps.len())
            .filter(|&index| self.steps[index].better().is_some())
            .collect();
        marked.sort_by(|&a, &b| cost(&self.steps[b]).total_cmp(&cost(&self.steps[a])));
        marked.truncate(MOST_MARKED);
        marked.sort_unstable();
        marked
    }

    pub fn choose(&mut self, control: Control) {
        self.shown = match control {
            Control::PreviousMove => self.shown.saturating_sub(1),
            Control::NextMove => (self.shown + 1).min(self.steps.len() - 1),
            Control::NextMistake => {
                let marked = self.costliest();
                *marked
                    .iter()
                    .find(|&&index| index > self.shown)
                    .or(marked.first())
                    .unwrap_or(&self.shown)
            }
            _ => self.shown,
        };
    }

    /// Goes to the move this far along the chart, from 0 to 1.
    pub fn scrub(&mut self, share: f32) {
        self.shown = (share.clamp(0.0, 1.0) * (self.steps.len() - 1) as f32).round() as usize;
    }

    pub fn look(&self) -> BoardLook {
        let step = &self.steps[self.shown];
        let mut look = BoardLook::still(&step.before, None);
        (look.aim, look.recommended) = (Aim::at(&step.before, step.played), step.better());
        look
    }

    /// The move in view and what the computer makes of it.
    pub fn words(&self) -> [String; 2] {
        let step = &self.steps[self.shown];
        let (mover, cell) = (
            colour(step.before.turn()),
            step.before.board().cell_name(step.played),
        );
        [format!("{mover} plays {cell}"), step.verdict()]
    }

    pub fn describe(&self, panel: &mut Panel) {
        let (count, marks, [title, verdict]) = (self.steps.len(), self.costliest(), self.words());
        let known = self
            .steps
            .iter()
            .filter(|step| step.advice.is_some())
            .count();
        let progress = if known < count {
            format!(", {}% weighed", 100 * known / count)
        } else {
            String::new()
        };
        panel.say(Label::MoveName, title);
        panel.say(
            Label::MoveLine,
            format!("Move {} of {count}{progress}", self.shown + 1),
        );
        panel.say(Label::Verdict, verdict);
        panel.in_focus = Some(self.steps[self.shown].before.turn());
        panel.offer(Control::PreviousMove, self.shown > 0);
        panel.offer(Control::NextMove, self.shown + 1 < count);
        panel.offer(Control::NextMistake, !marks.is_empty());
        for control in [Control::Chart, Control::PlayFromHere, Control::Back] {
            panel.offer(control, true);
        }
        let for_amber = |step: &Step| {
            step.lead(|_| step.played)
                .map(|lead| lead * [1.0, -1.0][step.before.turn().index()])
        };
        panel.chart = Chart {
            leads: self.steps.iter().map(for_amber).collect(),
            marks,
            shown: self.shown,
        };
    }
}
