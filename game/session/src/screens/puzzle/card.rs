//! What stands beside the board: the goal, the verdict with its reason, and the ways on.

use super::{Button, Hint, Path, Solving, Stage, Text, assignment::Source, solved_in};
use crate::{Panel, context::Context, host::date_of};
use bloom_ai::Verdict;
use bloom_content::Message;
use bloom_rules::{Cell, Side};

impl Solving {
    pub(super) fn describe_card(&self, panel: &mut Panel, context: &Context) {
        let look = context.board.look();
        panel.write(Text::AmberScore, look.count(Side::Amber));
        panel.write(Text::AzureScore, look.count(Side::Azure));
        panel.shares = look.shares;
        panel.in_focus = Some(self.attempt.challenge.solver());
        panel.say(Text::PuzzleStep, self.step(context));
        panel.say(Text::Goal, self.goal());
        panel.write(Text::PuzzleText, self.text(context));
        panel.offer_all([Button::Back, Button::Help]);
        let can_share = self.assignment.day().is_some() && self.assignment.effort(context).solved;
        match self.attempt.stage {
            Stage::Solved => {
                panel.say(Text::Right, "puzzle-solved");
                panel.offer_main(Button::NextPuzzle, true);
            }
            Stage::Refuted(_, verdict) => {
                panel.say(Text::Wrong, "lesson-wrong");
                if matches!(verdict, Verdict::Short(_)) {
                    let has_more_to_show = !self.attempt.is_over() && !self.is_playing_out;
                    panel.offer(Button::PlayOut, has_more_to_show);
                }
                return panel.offer_main(Button::Retry, true);
            }
            stage => {
                if stage == Stage::Choosing && self.attempt.length() > 0 {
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

    fn step(&self, context: &Context) -> Message {
        match &self.assignment.source {
            Source::Path(place, chapter) => Message::new("puzzle-step-path")
                .with("chapter", place.chapter + 1)
                .with("number", place.index + 1)
                .with("puzzles", chapter.puzzles),
            Source::Daily(day) => {
                Message::new("puzzle-step-daily").with("date", context.say(date_of(*day)))
            }
            Source::Own(set, index) => {
                let (own, words) = (&set[*index], context.library.words());
                let name = match words.of_design(["puzzle", &own.id, "name"], &own.name) {
                    name if name.is_empty() => context.say(self.level()),
                    name => name,
                };
                let step = Message::new("puzzle-step-own").with("number", index + 1);
                step.with("puzzles", set.len()).with("name", name)
            }
            Source::Level => self.level(),
        }
    }

    fn level(&self) -> Message {
        Message::new("puzzle-step-level").with("level", self.assignment.puzzle.grade.level())
    }

    pub(super) fn goal(&self) -> Message {
        let puzzle = &self.assignment.puzzle;
        match puzzle.game().is_won_by_count() {
            true => Message::new("puzzle-goal-cells").with("cells", puzzle.challenge.target()),
            false => Message::new("puzzle-goal-moves").with("moves", puzzle.challenge.target()),
        }
    }

    pub(super) fn text(&self, context: &Context) -> String {
        let about_the_defender =
            |id| context.naming_side(id, self.attempt.challenge.solver().other());
        let last_reply = self.attempt.length().checked_sub(1);
        let sentences = match (self.attempt.stage, self.hint) {
            (Stage::Solved, _) => self.praise(context),
            (Stage::Refuted(wrong, verdict), _) => {
                let reply = self.reply(wrong + 1, context);
                reply.into_iter().chain([self.reason(verdict)]).collect()
            }
            (Stage::Defending, _) => vec![about_the_defender("puzzle-defending")],
            (_, Hint::Move(cell)) => {
                vec![Message::new("puzzle-hint").with("cell", self.name(cell))]
            }
            (_, Hint::Nudge) => {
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
        match &self.assignment.source {
            Source::Path(_, chapter) => chapter.teaches.clone(),
            Source::Own(set, index) if !set[*index].task.is_empty() => {
                let (own, words) = (&set[*index], context.library.words());
                words.of_design(["puzzle", &own.id, "task"], &own.task)
            }
            Source::Daily(_) if self.is_replay => {
                context.sentences([Message::new("puzzle-solved-before"), streak(context)])
            }
            _ => context.say(context.naming_side("puzzle-task", solver)),
        }
    }

    fn reply(&self, index: usize, context: &Context) -> Option<Message> {
        let (cell, taken) = (self.attempt.cell(index)?, self.attempt.recall(index)?.taken);
        let reply = context.naming_side("puzzle-reply", self.attempt.challenge.solver().other());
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
                .with("cells", end.count(solver))
                .with("others", end.count(solver.other())),
            false => Message::new("puzzle-won"),
        };
        let brought = match &self.assignment.source {
            Source::Path(place, _) => {
                let path = Path::new(context);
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
            Source::Own(set, _) => match solved_in(set, context) {
                solved if solved == set.len() => Message::new("puzzle-set-done"),
                solved => Message::new("puzzle-set-so-far")
                    .with("solved", solved)
                    .with("puzzles", set.len()),
            },
            Source::Daily(_) => streak(context),
            Source::Level => Message::new("puzzle-level-now")
                .with("level", context.puzzle_progress().level(game)),
        };
        vec![achieved, brought]
    }

    fn name(&self, cell: Cell) -> String {
        self.attempt.position().board().cell_name(cell)
    }
}

fn streak(context: &Context) -> Message {
    let days = context.puzzle_progress().streak(context.today());
    Message::new("puzzle-streak").with("streak", days)
}
