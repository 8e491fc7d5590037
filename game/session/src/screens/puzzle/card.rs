//! The words beside a puzzle: its place, its goal, and the verdict with its reason.

use super::{
    Assignment, Attempt, AttemptState, HintLevel, PuzzlePath, assignment::Origin, solved_in,
};
use crate::{campaign::CampaignStage, context::Context, host::date_of, wording::naming_side};
use bloom_ai::Verdict;
use bloom_content::words::Message;
use bloom_rules::Cell;

/// The words of a puzzle as it stands.
pub(super) struct Card<'a> {
    pub assignment: &'a Assignment,
    pub attempt: &'a Attempt,
    pub hint: HintLevel,
    /// Whether the puzzle had been solved before it was opened.
    pub is_replay: bool,
}

impl Card<'_> {
    pub fn step(&self, context: &Context) -> Message {
        match &self.assignment.origin {
            Origin::Path(place, chapter) => Message::new("puzzle-step-path")
                .with("chapter", place.chapter + 1)
                .with("number", place.index + 1)
                .with("puzzles", chapter.puzzles),
            Origin::Daily(day) => {
                Message::new("puzzle-step-daily").with("date", context.say(date_of(*day)))
            }
            Origin::Own(set, index) => {
                let (own, words) = (&set[*index], context.library.words());
                let name = match words.of_design(["puzzle", &own.id, "name"], &own.name) {
                    name if name.is_empty() => context.say(self.level()),
                    name => name,
                };
                let step = Message::new("puzzle-step-own").with("number", index + 1);
                step.with("puzzles", set.len()).with("name", name)
            }
            Origin::Level => self.level(),
            Origin::Stage(id, _) => {
                CampaignStage::find(id, &context.library).map_or(self.level(), CampaignStage::step)
            }
        }
    }

    fn level(&self) -> Message {
        Message::new("puzzle-step-level").with("level", self.assignment.puzzle.grade.level())
    }

    pub fn goal(&self) -> Message {
        let puzzle = &self.assignment.puzzle;
        let (target, board) = (puzzle.challenge.target(), self.attempt.position().board());
        if !puzzle.game().is_won_by_count() {
            return Message::new("puzzle-goal-moves").with("moves", target);
        }
        // A designer's goal may be only to lose by little.
        let others = board.points().saturating_sub(target as usize);
        let is_win = puzzle
            .challenge
            .solver()
            .wins_by(target as i32 - others as i32)
            && board.head_start() == 0;
        let outcome = match is_win {
            true => "won",
            false if board.points() > board.cell_count() => "points",
            false => "other",
        };
        Message::new("puzzle-goal-cells")
            .with("outcome", outcome)
            .with("cells", target)
            .with("others", others)
    }

    pub fn text(&self, context: &Context) -> String {
        let about_the_defender =
            |id| naming_side(id, self.attempt.challenge.solver().other(), context);
        let last_reply = self.attempt.length().checked_sub(1);
        let sentences = match (self.attempt.state, self.hint) {
            (AttemptState::Solved, _) => self.praise(context),
            (AttemptState::Refuted(wrong, verdict), _) => {
                let reply = self.reply(wrong + 1, context);
                reply.into_iter().chain([self.reason(verdict)]).collect()
            }
            (AttemptState::Defending, _) => vec![about_the_defender("puzzle-defending")],
            (_, HintLevel::Move(cell)) => {
                vec![Message::new("puzzle-hint").with("cell", self.name(cell))]
            }
            (_, HintLevel::Nudge) => {
                let idea = self.assignment.puzzle.idea().map(|idea| idea.id());
                vec![about_the_defender("puzzle-nudge").with("idea", idea.unwrap_or_default())]
            }
            _ => match last_reply.and_then(|last| self.reply(last, context)) {
                Some(reply) => vec![reply, self.what_is_left()],
                None => return self.introduction(context),
            },
        };
        context.sentences(sentences)
    }

    fn introduction(&self, context: &Context) -> String {
        let solver = self.attempt.challenge.solver();
        match &self.assignment.origin {
            Origin::Path(_, chapter) => chapter.teaches.clone(),
            Origin::Own(set, index) if !set[*index].task.is_empty() => {
                let (own, words) = (&set[*index], context.library.words());
                words.of_design(["puzzle", &own.id, "task"], &own.task)
            }
            Origin::Stage(_, own) if !own.task.is_empty() => context
                .library
                .words()
                .of_design(["puzzle", &own.id, "task"], &own.task),
            Origin::Stage(id, _)
                if let Some(text) =
                    CampaignStage::find(id, &context.library).map(CampaignStage::text)
                    && !text.is_empty() =>
            {
                text
            }
            Origin::Daily(_) if self.is_replay => {
                context.sentences([Message::new("puzzle-solved-before"), streak(context)])
            }
            _ => context.say(naming_side("puzzle-task", solver, context)),
        }
    }

    fn reply(&self, index: usize, context: &Context) -> Option<Message> {
        let (cell, taken) = (self.attempt.cell(index)?, self.attempt.recall(index)?.taken);
        let reply = naming_side(
            "puzzle-reply",
            self.attempt.challenge.solver().other(),
            context,
        );
        Some(
            reply
                .with("cell", self.name(cell))
                .with("cells", taken.len()),
        )
    }

    fn what_is_left(&self) -> Message {
        match self.assignment.puzzle.game().is_won_by_count() {
            true => Message::new("puzzle-go-on"),
            false => {
                Message::new("puzzle-moves-left").with("moves", self.attempt.challenge.target())
            }
        }
    }

    fn reason(&self, verdict: Verdict) -> Message {
        let target = self.attempt.challenge.target();
        match verdict {
            Verdict::Short(cells) => Message::new("puzzle-short")
                .with("cells", cells)
                .with("target", target),
            Verdict::Lost => Message::new("puzzle-lost"),
            Verdict::TooSlow | Verdict::Right => {
                Message::new("puzzle-too-slow").with("moves", target)
            }
        }
    }

    /// What was achieved, and what that has brought.
    fn praise(&self, context: &Context) -> Vec<Message> {
        let (game, end) = (self.assignment.puzzle.game(), self.attempt.position());
        let solver = self.attempt.challenge.solver();
        let achieved = match game.is_won_by_count() {
            true => Message::new("puzzle-reached")
                .with("cells", end.points(solver))
                .with("others", end.points(solver.other())),
            false => Message::new("puzzle-won"),
        };
        let brought = match &self.assignment.origin {
            Origin::Path(place, _) => {
                let path = PuzzlePath::new(context);
                let (solved, puzzles) = path.solved_in(place.chapter);
                let id = match path.is_finished() {
                    true => "puzzle-path-done",
                    false if solved == puzzles => "puzzle-chapter-done",
                    false => "puzzle-chapter-so-far",
                };
                Message::new(id)
                    .with("solved", solved)
                    .with("puzzles", puzzles)
            }
            Origin::Own(set, _) => match solved_in(set, context) {
                solved if solved == set.len() => Message::new("puzzle-set-done"),
                solved => Message::new("puzzle-set-so-far")
                    .with("solved", solved)
                    .with("puzzles", set.len()),
            },
            Origin::Daily(_) => streak(context),
            Origin::Stage(..) => return vec![achieved],
            Origin::Level => Message::new("puzzle-level-now")
                .with("level", context.saves.puzzle_progress().level(game)),
        };
        vec![achieved, brought]
    }

    fn name(&self, cell: Cell) -> String {
        self.attempt.position().board().cell_name(cell)
    }
}

fn streak(context: &Context) -> Message {
    let days = context
        .saves
        .puzzle_progress()
        .streak(context.host.date.day());
    Message::new("puzzle-streak").with("streak", days)
}
