//! A daily puzzle's result as text for a chat. It names no cell, and no idea.

use super::Assignment;
use crate::{context::Context, host::date_of};
use bloom_content::words::Message;

/// More marks of one kind than this would wrap, and the words give the count.
const MOST_MARKS: u32 = 5;

/// The result to share, if the puzzle is a daily one that has been solved.
pub(super) fn result(assignment: &Assignment, context: &Context) -> Option<String> {
    let effort = assignment.effort(context);
    let day = assignment.day().filter(|_| effort.solved)?;
    let marks = [
        ("puzzle-mark-miss", effort.misses),
        ("puzzle-mark-hint", effort.hints),
        ("puzzle-mark-solved", 1),
    ];
    let marks = marks.map(|(id, count)| context.say(id).repeat(count.min(MOST_MARKS) as usize));
    let result = Message::new("puzzle-result")
        .with("date", context.say(date_of(day)))
        .with("level", assignment.puzzle.grade.level())
        .with("marks", marks.concat())
        .with("misses", effort.misses)
        .with("hints", effort.hints)
        .with(
            "streak",
            context
                .saves
                .puzzle_progress()
                .streak(context.host.date.day()),
        );
    let mut lines = vec![context.say(result)];
    lines.extend(context.library.site_address().map(str::to_owned));
    Some(lines.join("\n"))
}
