//! The ways into lessons and puzzles: by a designer's set, and by an address.

use super::puzzle::{Assignment, PuzzleScreen};
use super::{Controller, Transition, lesson::Lessons, puzzles::Puzzles};
use crate::context::Context;
use bloom_content::lesson::Lesson;
use bloom_content::library::{Entry, Exercises, OwnSet};
use bloom_matches::link::Exercise;
use bloom_rules::Game;

/// Opens a set at `index`, or else where the player has got to.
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
            Box::new(PuzzleScreen::new(assignment, context))
        }
    })
}

/// The steps from anywhere to an address, over the screen that Back would lead to. `is_own` says
/// that the address is this player's own, whose daily puzzle stays that of its day.
pub(crate) fn way_to(
    wanted: &Exercise,
    is_own: bool,
    context: &mut Context,
) -> Option<[Transition; 2]> {
    let is_it = |lesson: &Entry<Lesson>| wanted.is(&Exercise::Lesson(lesson.id.clone()));
    for game in Game::ALL {
        let place = context.library.beginners_lessons(game).position(is_it);
        if let Some(index) = place {
            let lessons = Lessons::for_beginners(game, index, context)?;
            return Some([Transition::HOME, Transition::push(lessons)]);
        }
    }
    let on_terrain = context.library.terrain_lessons().to_vec();
    if let Some(index) = on_terrain.iter().position(is_it) {
        let lessons = Lessons::own(&on_terrain, index, context)?;
        return Some([Transition::HOME, Transition::push(lessons)]);
    }
    let in_set = |set: &OwnSet| match &set.exercises {
        Exercises::Lessons(all) => Some((all.iter().position(is_it)?, set.clone())),
        Exercises::Puzzles(_) => None,
    };
    let screen = match context.library.own_sets().iter().find_map(in_set) {
        Some((index, set)) => open(&set, Some(index), context)?,
        None => Box::new(PuzzleScreen::new(
            Assignment::at(wanted, is_own, context)?,
            context,
        )),
    };
    let below = Transition::reset(Puzzles::default());
    Some([below, Transition::Push(screen)])
}
