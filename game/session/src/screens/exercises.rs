//! The way into a designer's set of lessons or puzzles.

use super::puzzle::{Assignment, Solving};
use super::{Controller, lesson::Lessons};
use crate::context::Context;
use bloom_content::{Exercises, OwnSet};

/// At a place in the set, or else where the player has got to.
pub(crate) fn open(
    set: &OwnSet,
    index: Option<usize>,
    context: &mut Context,
) -> Option<Box<dyn Controller>> {
    Some(match &set.exercises {
        Exercises::Lessons(lessons) => {
            Box::new(Lessons::own(lessons, index.unwrap_or(0), context)?)
        }
        Exercises::Puzzles(puzzles) => {
            let assignment = Assignment::in_own_set(puzzles, index, context)?;
            Box::new(Solving::new(assignment, context))
        }
    })
}
